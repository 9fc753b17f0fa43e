using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.Platform;

internal sealed class PlatformDsa(FieldSize size, Hashing hashing, bool searchesParameters = false)
    : DsaScheme(Primitives.Provider.System, size, hashing, searchesParameters)
{
    public override string? Remark =>
        SearchesParameters
            ? Size.Bits > 1024
                ? "The system chooses the length of q: 224 or 256 bits."
                : null
            : Operations.Contains(Sign)
                ? "keygen is under parameters=searched: .NET cannot make a key in an existing group."
                : null;

    protected override IReadOnlyList<Operation> ShortOperations =>
        SearchesParameters ? base.ShortOperations : [Sign, Verify];

    // Trying would be a prime search, too slow for a listing.
    public override string? GetUnavailableReason() =>
        SearchesParameters && OperatingSystem.IsMacOS()
            ? "macOS cannot generate DSA keys; use provider bc"
            : base.GetUnavailableReason();

    protected override string? FindRefusal(Action attempt) => KeyRefusal.Find(attempt);

    protected override bool Reproduces(Vector vector) => false;

    protected override ISignatureKey Open(Vector key, Hashing hashing, byte[]? nonce)
    {
        var orderBytes = Unsigned.ByteLength(key.Number("q"));
        var parameters = new DSAParameters
        {
            P = Unsigned.Fit(key.Bytes("p"), Size.Bytes),
            G = Unsigned.Fit(key.Bytes("g"), Size.Bytes),
            Y = Unsigned.Fit(key.Bytes("publicKey"), Size.Bytes),
            Q = Unsigned.Fit(key.Bytes("q"), orderBytes),
            X = Unsigned.Fit(key.Bytes("key"), orderBytes),
        };
        try
        {
            return new Key(DSA.Create(parameters), hashing);
        }
        catch (ArgumentException refusal)
        {
            // This is how CNG turns down a length of q.
            throw new CryptographicException(refusal.Message, refusal);
        }
    }

    protected override Workload PrepareKeygen() =>
        Generating(
            () =>
            {
                // Creating the object makes no key; its first use does.
                var dsa = DSA.Create(Size.Bits);
                dsa.ExportParameters(includePrivateParameters: false);
                return dsa;
            },
            dsa => Unsigned.BitLength(dsa.ExportParameters(includePrivateParameters: false).P!) == Size.Bits,
            dsa => new Key(dsa, Hashing.BareDigest)
        );

    private sealed class Key(DSA dsa, Hashing hashing) : ISignatureKey
    {
        public byte[] Sign(byte[] input) =>
            hashing.IsTimed ? dsa.SignData(input, hashing.Hash.SystemName) : dsa.CreateSignature(input);

        public bool Verify(byte[] input, byte[] signature) =>
            hashing.IsTimed
                ? dsa.VerifyData(input, signature, hashing.Hash.SystemName)
                : dsa.VerifySignature(input, signature);

        public void Dispose() => dsa.Dispose();
    }
}
