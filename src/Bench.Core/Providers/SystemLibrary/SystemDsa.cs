using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

internal sealed class SystemDsa(ModulusSize size, SignatureHashing hashing, bool searchesParameters = false)
    : DsaScheme(Primitives.Provider.System, size, hashing, searchesParameters)
{
    public bool IsCng { get; init; } = OperatingSystem.IsWindows();

    public override string? Remark =>
        IsCng && !SearchesParameters
            ? $"On Windows, .NET exports the key in every sign and verify. {KeygenRemark}".TrimEnd()
            : KeygenRemark;

    private string? KeygenRemark =>
        SearchesParameters
            ? Size.Bits > 1024
                ? "The system chooses the length of q: 224 or 256 bits."
                : null
            : Operations.Contains(Sign)
                ? "keygen is under parameters=searched: .NET cannot make a key in an existing group."
                : null;

    protected override IReadOnlyList<Operation> FixedSizeOperations =>
        SearchesParameters ? base.FixedSizeOperations : [Sign, Verify];

    // Trying would be a prime search, too slow for a listing.
    public override string? GetUnavailableReason() =>
        SearchesParameters && OperatingSystem.IsMacOS()
            ? "macOS cannot generate DSA keys; use provider bc"
            : base.GetUnavailableReason();

    protected override string? GetUnsupportedReason(Action attempt) => SystemKeySupport.GetUnsupportedReason(attempt);

    protected override bool HasDeterministicSignature(Vector vector) => false;

    protected override ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce)
    {
        var orderBytes = UnsignedInteger.ByteLength(key.GetBigInteger("q"));
        var parameters = new DSAParameters
        {
            P = UnsignedInteger.ToFixedWidth(key.GetBytes("p"), Size.Bytes),
            G = UnsignedInteger.ToFixedWidth(key.GetBytes("g"), Size.Bytes),
            Y = UnsignedInteger.ToFixedWidth(key.GetBytes("publicKey"), Size.Bytes),
            Q = UnsignedInteger.ToFixedWidth(key.GetBytes("q"), orderBytes),
            X = key.Has("key") ? UnsignedInteger.ToFixedWidth(key.GetBytes("key"), orderBytes) : null,
        };
        try
        {
            return new Key(DSA.Create(parameters), parameters with { X = null }, hashing);
        }
        catch (ArgumentException refusal)
        {
            // This is how CNG turns down a length of q.
            throw new CryptographicException(refusal.Message, refusal);
        }
    }

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            () =>
            {
                // Creating the object makes no key; its first use does.
                var dsa = DSA.Create(Size.Bits);
                dsa.ExportParameters(includePrivateParameters: false);
                return dsa;
            },
            dsa => UnsignedInteger.BitLength(dsa.ExportParameters(includePrivateParameters: false).P!) == Size.Bits,
            dsa => new Key(dsa, dsa.ExportParameters(includePrivateParameters: false), SignatureHashing.Prehashed)
        );

    private sealed class Key(DSA dsa, DSAParameters publicKey, SignatureHashing hashing) : ISignatureKey
    {
        public byte[] Sign(byte[] input) =>
            hashing.IsTimed ? dsa.SignData(input, hashing.Hash.SystemName) : dsa.CreateSignature(input);

        public bool Verify(byte[] input, byte[] signature) => Verify(dsa, input, signature);

        public bool VerifyWithFreshKey(byte[] input, byte[] signature)
        {
            using var fresh = DSA.Create(publicKey);
            return Verify(fresh, input, signature);
        }

        public void Dispose() => dsa.Dispose();

        private bool Verify(DSA key, byte[] input, byte[] signature) =>
            hashing.IsTimed
                ? key.VerifyData(input, signature, hashing.Hash.SystemName)
                : key.VerifySignature(input, signature);
    }
}
