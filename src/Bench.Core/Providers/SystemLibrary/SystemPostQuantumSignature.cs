using System.Collections.Concurrent;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>ML-DSA (FIPS 204) or SLH-DSA (FIPS 205) from CNG or OpenSSL, pure and hedged.</summary>
/// <param name="className">.NET's class for the scheme.</param>
internal sealed class SystemPostQuantumSignature(string className, ParameterSet set, bool bySize)
    : PostQuantumSignatureScheme(Primitives.Provider.System, set, bySize)
{
    private static readonly ConcurrentDictionary<string, SignatureApi> Apis = new();

    private SignatureApi Api => Apis.GetOrAdd(className, name => new(PostQuantumClass.Find(name), name));

    public override string? GetUnavailableReason() =>
        PostQuantumClass.Find(className).GetUnavailableReason()
        ?? SystemKeySupport.GetUnsupportedReason(() =>
            Api.ImportPublicKey(Api.Algorithm(Set), TestKeys.First().GetBytes("publicKey")).Dispose()
        );

    protected override ISignatureKey LoadKey(Vector key) => Load(key, context: []);

    protected override ISignatureKey LoadKeyForKnownAnswer(Vector vector) => Load(vector, ContextOf(vector));

    protected override bool HasDeterministicSignature(Vector vector) => false;

    protected override byte[] DerivePublicKey(Vector vector)
    {
        UnsupportedVectorException.ThrowIf(
            vector.Has("seed") && className == SignatureApi.SlhDsa,
            ".NET cannot make an SLH-DSA key from a seed"
        );
        using var pair = Api.LoadPrivateKey(Api.Algorithm(Set), vector)!;
        return Api.ExportPublicKey(pair);
    }

    protected override Workload PrepareKeygen()
    {
        var api = Api;
        var algorithm = api.Algorithm(Set);
        return KeygenWorkload(
            () => api.GenerateKey(algorithm),
            pair => api.ExportPublicKey(pair).Length == Set.PublicKeyBytes,
            pair => new Key(api, algorithm, pair, api.ExportPublicKey(pair), context: [])
        );
    }

    private Key Load(Vector key, byte[] context)
    {
        var algorithm = Api.Algorithm(Set);
        return new(Api, algorithm, Api.LoadPrivateKey(algorithm, key), key.GetBytes("publicKey"), context);
    }

    private sealed class Key(
        SignatureApi api,
        object algorithm,
        IDisposable? privateKey,
        byte[] encoded,
        byte[] context
    ) : ISignatureKey
    {
        private readonly IDisposable publicKey = api.ImportPublicKey(algorithm, encoded);

        public byte[] Sign(byte[] input) => api.Sign(privateKey!, input, context);

        public bool Verify(byte[] input, byte[] signature) => api.Verify(publicKey, input, signature, context);

        public bool VerifyWithFreshKey(byte[] input, byte[] signature)
        {
            using var fresh = api.ImportPublicKey(algorithm, encoded);
            return api.Verify(fresh, input, signature, context);
        }

        public void Dispose()
        {
            privateKey?.Dispose();
            publicKey.Dispose();
        }
    }
}
