using System.Reflection;

namespace Bench.Energy.Tests;

/// <summary>
/// Other people's code compiles against the package, so its public interface changes only on purpose.
/// </summary>
public sealed class PublicInterfaceTests
{
    private const BindingFlags Declared =
        BindingFlags.Public
        | BindingFlags.NonPublic
        | BindingFlags.Instance
        | BindingFlags.Static
        | BindingFlags.DeclaredOnly;

    [Fact]
    public void The_public_interface_is_the_recorded_one()
    {
        var recorded = File.ReadAllLines(Path.Combine(Repository.Root, "src", "Bench.Energy", "PublicInterface.txt"));
        string[] built =
        [
            .. typeof(Joulemeter)
                .Assembly.GetExportedTypes()
                .OrderBy(type => type.FullName, StringComparer.Ordinal)
                .SelectMany(Describe),
        ];

        Assert.True(
            recorded.SequenceEqual(built),
            $"If the change is meant, put this in PublicInterface.txt:\n{string.Join('\n', built)}\n"
        );
    }

    private static IEnumerable<string> Describe(Type type) =>
        type.GetMembers(Declared)
            .Select(member =>
                member switch
                {
                    MethodBase method when method.IsPublic || method.IsFamily || method.IsFamilyOrAssembly => Describe(
                        method
                    ),
                    FieldInfo field when field.IsPublic || field.IsFamily || field.IsFamilyOrAssembly =>
                        $"  {field.FieldType} {field.Name}",
                    _ => null,
                }
            )
            .OfType<string>()
            .Order(StringComparer.Ordinal)
            .Prepend(
                $"{(type.IsAbstract ? "abstract " : "")}{(type.IsSealed ? "sealed " : "")}{type} : {string.Join(", ", type.GetInterfaces().Except(type.BaseType?.GetInterfaces() ?? []).Prepend(type.BaseType))}"
            );

    private static string Describe(MethodBase method)
    {
        var result = method is MethodInfo { ReturnParameter: var returned } ? Describe(returned) : "";
        return $"  {(method.IsStatic ? "static " : "")}{result}{method.Name}({string.Join(", ", method.GetParameters().Select(Describe))})";
    }

    private static string Describe(ParameterInfo parameter)
    {
        var mayBeNull = new NullabilityInfoContext().Create(parameter).ReadState == NullabilityState.Nullable;
        var fallback = parameter.IsOptional
            ? FormattableString.Invariant($" = {parameter.DefaultValue ?? "default"}")
            : "";
        return $"{parameter.ParameterType}{(mayBeNull ? "?" : "")} {parameter.Name}{fallback}";
    }
}
