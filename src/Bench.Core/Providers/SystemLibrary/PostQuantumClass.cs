using System.Linq.Expressions;
using System.Reflection;
using System.Security.Cryptography;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>
/// One of .NET's classes <c>MLKem</c>, <c>MLDsa</c> and <c>SlhDsa</c>. It is bound by name, because a program built for
/// .NET 8 links to the copy in Microsoft.Bcl.Cryptography, which reaches only CNG. The runtime's own, from .NET 10 on,
/// reaches OpenSSL too.
/// </summary>
internal sealed class PostQuantumClass(Type type)
{
    private const string Namespace = "System.Security.Cryptography";

    public bool IsSupported => (bool)type.GetProperty("IsSupported")!.GetValue(null)!;

    public static PostQuantumClass Find(string name) =>
        typeof(RSA).Assembly.GetType($"{Namespace}.{name}") is { } own ? new(own) : FromPackage(name);

    public static PostQuantumClass FromPackage(string name) =>
        new(Type.GetType($"{Namespace}.{name}, Microsoft.Bcl.Cryptography", throwOnError: true)!);

    public string? GetUnavailableReason() =>
        IsSupported
            ? null
            : "this system's library lacks it; it takes OpenSSL 3.5 under .NET 10, or a Windows whose CNG has it; "
                + "use provider bc";

    /// <summary>The object that names a parameter set to the class.</summary>
    public object Algorithm(ParameterSet set) =>
        type.GetProperty("Algorithm")!
            .PropertyType.GetProperties(BindingFlags.Public | BindingFlags.Static)
            .Single(property => Spelling.Normalise(property.Name) == Spelling.Normalise(set.Id))
            .GetValue(null)!;

    /// <summary>Compiles a direct call. For an instance method, the delegate takes the key first.</summary>
    public TDelegate Bind<TDelegate>(string name)
        where TDelegate : Delegate
    {
        var given = Array.ConvertAll(typeof(TDelegate).GetMethod("Invoke")!.GetParameters(), parameter =>
            Expression.Parameter(parameter.ParameterType)
        );
        var method = type.GetMethods().Single(candidate => candidate.Name == name && Takes(candidate, given));
        Expression[] arguments = [.. given.Zip(ArgumentTypes(method), Cast)];
        var call = method.IsStatic
            ? Expression.Call(method, arguments)
            : Expression.Call(arguments[0], method, arguments[1..]);
        return Expression.Lambda<TDelegate>(call, given).Compile();
    }

    private static Expression Cast(ParameterExpression parameter, Type wanted) =>
        wanted.IsByRef ? parameter : Expression.Convert(parameter, wanted);

    private bool Takes(MethodInfo method, ParameterExpression[] given)
    {
        var wanted = ArgumentTypes(method);
        return wanted.Length == given.Length
            && given
                .Zip(wanted)
                .All(pair => pair.First.IsByRef ? pair.Second.IsByRef : pair.First.Type.IsAssignableFrom(pair.Second));
    }

    private Type[] ArgumentTypes(MethodInfo method)
    {
        var parameters = method.GetParameters().Select(parameter => parameter.ParameterType);
        return [.. method.IsStatic ? parameters : parameters.Prepend(type)];
    }
}
