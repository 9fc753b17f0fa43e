using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>ML-KEM (FIPS 203) from CNG or OpenSSL.</summary>
internal sealed class SystemMLKem(ParameterSet set) : KemScheme(Primitives.Provider.System, set.Id)
{
    public const string ClassName = "MLKem";

    private static readonly Lazy<KemApi> Api = new(() => new(PostQuantumClass.Find(ClassName)));

    public override IReadOnlyDictionary<string, int> Footprint => set.Footprint("ciphertext");

    protected override bool TakesRandomness => false;

    public override string? GetUnavailableReason() =>
        PostQuantumClass.Find(ClassName).GetUnavailableReason()
        ?? SystemKeySupport.GetUnsupportedReason(() => Api.Value.GenerateKey(Api.Value.Algorithm(set)).Dispose());

    protected override IKemKey LoadKey(Vector key, byte[]? randomness)
    {
        var api = Api.Value;
        var algorithm = api.Algorithm(set);
        var privateKey = api.LoadPrivateKey(algorithm, key);
        var publicKey =
            privateKey is null || key.Has("publicKey")
                ? api.ImportPublicKey(algorithm, key.GetBytes("publicKey"))
                : privateKey;
        return new Key(api, algorithm, privateKey, publicKey);
    }

    protected override Func<IKemKey> Generator()
    {
        var api = Api.Value;
        var algorithm = api.Algorithm(set);
        return () =>
        {
            var pair = api.GenerateKey(algorithm);
            return new Key(api, algorithm, pair, pair);
        };
    }

    private sealed class Key(KemApi api, object algorithm, IDisposable? privateKey, IDisposable publicKey)
        : IKemKey,
            IDisposable
    {
        private byte[]? encoded;

        public byte[] PublicKey => encoded ??= api.ExportPublicKey(publicKey);

        public (byte[] Ciphertext, byte[] Secret) Encapsulate() => Encapsulate(publicKey);

        public (byte[] Ciphertext, byte[] Secret) EncapsulateWithFreshKey()
        {
            using var fresh = api.ImportPublicKey(algorithm, PublicKey);
            return Encapsulate(fresh);
        }

        public byte[] Decapsulate(byte[] ciphertext) => api.Decapsulate(privateKey!, ciphertext);

        public void Dispose()
        {
            privateKey?.Dispose();
            publicKey.Dispose();
        }

        private (byte[] Ciphertext, byte[] Secret) Encapsulate(IDisposable key)
        {
            api.Encapsulate(key, out var ciphertext, out var secret);
            return (ciphertext, secret);
        }
    }
}
