using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.Platform;

internal sealed class PlatformEcdsa(EllipticCurve curve, Hashing hashing)
    : EcdsaScheme(Primitives.Provider.System, curve, hashing)
{
    public override string? Remark =>
        Operations.Contains(Keygen)
            ? "keygen includes creating the system's key object, its checks, and exporting the public point."
            : null;

    protected override string? FindRefusal(Action attempt) => KeyRefusal.Find(attempt);

    protected override bool Reproduces(Vector vector) => false;

    protected override ISignatureKey Open(Vector key, Hashing hashing, byte[]? nonce) =>
        new Key(
            ECDsa.Create(PlatformCurveKeys.Parameters(Curve, key.Bytes("publicKey"), key.Bytes("key"))),
            hashing,
            2 * Curve.OrderBytes
        );

    protected override Workload PrepareKeygen()
    {
        var named = PlatformCurveKeys.Named(Curve);
        return Generating(
            () =>
            {
                var ecdsa = ECDsa.Create(named);
                PlatformCurveKeys.PublicKey(Curve, ecdsa);
                return ecdsa;
            },
            ecdsa => PlatformCurveKeys.PublicKey(Curve, ecdsa).Length == Curve.PointBytes,
            ecdsa => new Key(ecdsa, Hashing.BareDigest, 2 * Curve.OrderBytes)
        );
    }

    private sealed class Key(ECDsa ecdsa, Hashing hashing, int signatureBytes) : ISignatureKey
    {
        // Some versions of .NET make r and s as wide as the field, which on a few curves is not the width of the order.
        private readonly int systemBytes = ecdsa.GetMaxSignatureSize(
            DSASignatureFormat.IeeeP1363FixedFieldConcatenation
        );

        public byte[] Sign(byte[] input) =>
            Resize(
                hashing.IsTimed ? ecdsa.SignData(input, hashing.Hash.SystemName) : ecdsa.SignHash(input),
                signatureBytes
            );

        public bool Verify(byte[] input, byte[] signature) =>
            signature.Length == signatureBytes
            && (
                hashing.IsTimed
                    ? ecdsa.VerifyData(input, Resize(signature, systemBytes), hashing.Hash.SystemName)
                    : ecdsa.VerifyHash(input, Resize(signature, systemBytes))
            );

        public void Dispose() => ecdsa.Dispose();

        private static byte[] Resize(byte[] signature, int bytes) =>
            signature.Length == bytes
                ? signature
                :
                [
                    .. Unsigned.Fit(signature.AsSpan(0, signature.Length / 2), bytes / 2),
                    .. Unsigned.Fit(signature.AsSpan(signature.Length / 2), bytes / 2),
                ];
    }
}
