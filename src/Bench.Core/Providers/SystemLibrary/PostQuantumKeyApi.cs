using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>Makes, imports and exports the keys of a <see cref="PostQuantumClass"/>.</summary>
/// <param name="publicName">What the class calls a public key in its methods' names.</param>
/// <param name="privateName">The same for a private key.</param>
/// <param name="seedName">The same for a seed; null if it imports none.</param>
internal abstract class PostQuantumKeyApi(PostQuantumClass api, string publicName, string privateName, string? seedName)
{
    private readonly Func<object, byte[], IDisposable> importPrivateKey = Import(api, privateName);
    private readonly Func<object, byte[], IDisposable>? importSeed = seedName is null ? null : Import(api, seedName);
    private readonly Func<IDisposable, byte[]> exportPrivateKey = Export(api, privateName);

    public Func<object, IDisposable> GenerateKey { get; } = api.Bind<Func<object, IDisposable>>("GenerateKey");

    public Func<object, byte[], IDisposable> ImportPublicKey { get; } = Import(api, publicName);

    public Func<IDisposable, byte[]> ExportPublicKey { get; } = Export(api, publicName);

    public object Algorithm(ParameterSet set) => api.Algorithm(set);

    /// <summary>The vector's private key, held to its seed where it has both; null if it has neither.</summary>
    public IDisposable? LoadPrivateKey(object algorithm, Vector key)
    {
        if (importSeed is null || !key.Has("seed"))
        {
            return key.Has("key") ? importPrivateKey(algorithm, key.GetBytes("key")) : null;
        }

        var expanded = importSeed(algorithm, key.GetBytes("seed"));
        if (key.Has("key"))
        {
            WrongAnswerException.ThrowIfDifferent(
                "the key made from the seed",
                key.GetBytes("key"),
                exportPrivateKey(expanded)
            );
        }

        return expanded;
    }

    private static Func<object, byte[], IDisposable> Import(PostQuantumClass api, string name) =>
        api.Bind<Func<object, byte[], IDisposable>>($"Import{name}");

    private static Func<IDisposable, byte[]> Export(PostQuantumClass api, string name) =>
        api.Bind<Func<IDisposable, byte[]>>($"Export{name}");
}

/// <summary>The methods of <c>MLKem</c>.</summary>
internal sealed class KemApi(PostQuantumClass api)
    : PostQuantumKeyApi(api, "EncapsulationKey", "DecapsulationKey", "PrivateSeed")
{
    public delegate void Encapsulation(IDisposable key, out byte[] ciphertext, out byte[] secret);

    public Encapsulation Encapsulate { get; } = api.Bind<Encapsulation>("Encapsulate");

    public Func<IDisposable, byte[], byte[]> Decapsulate { get; } =
        api.Bind<Func<IDisposable, byte[], byte[]>>("Decapsulate");
}

/// <summary>The methods of <c>MLDsa</c> or <c>SlhDsa</c>.</summary>
internal sealed class SignatureApi(PostQuantumClass api, string name)
    : PostQuantumKeyApi(api, $"{name}PublicKey", $"{name}PrivateKey", name == MLDsa ? $"{name}PrivateSeed" : null)
{
    public const string MLDsa = "MLDsa";
    public const string SlhDsa = "SlhDsa";

    public delegate byte[] Signing(IDisposable key, byte[] message, byte[] context);

    public delegate bool Verifying(IDisposable key, byte[] message, byte[] signature, byte[] context);

    public Signing Sign { get; } = api.Bind<Signing>("SignData");

    public Verifying Verify { get; } = api.Bind<Verifying>("VerifyData");
}
