using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

internal sealed class SystemEcdsa(EllipticCurve curve, SignatureHashing hashing)
    : EcdsaScheme(Primitives.Provider.System, curve, hashing)
{
    public override string? Remark =>
        Operations.Contains(Keygen)
            ? "keygen includes creating the system's key object, its checks, and exporting the public point."
            : null;

    protected override string? GetUnsupportedReason(Action attempt) => SystemKeySupport.GetUnsupportedReason(attempt);

    protected override bool HasDeterministicSignature(Vector vector) => false;

    protected override ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce) =>
        new Key(
            ECDsa.Create(SystemCurveKeys.Parameters(Curve, key.GetBytes("publicKey"), key.GetBytes("key"))),
            hashing,
            2 * Curve.OrderBytes
        );

    protected override Workload PrepareKeygen()
    {
        var named = SystemCurveKeys.Named(Curve);
        return KeygenWorkload(
            () =>
            {
                var ecdsa = ECDsa.Create(named);
                SystemCurveKeys.PublicKey(Curve, ecdsa);
                return ecdsa;
            },
            ecdsa => SystemCurveKeys.PublicKey(Curve, ecdsa).Length == Curve.PointBytes,
            ecdsa => new Key(ecdsa, SignatureHashing.Prehashed, 2 * Curve.OrderBytes)
        );
    }

    private sealed class Key(ECDsa ecdsa, SignatureHashing hashing, int signatureBytes) : ISignatureKey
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
                    .. UnsignedInteger.ToFixedWidth(signature.AsSpan(0, signature.Length / 2), bytes / 2),
                    .. UnsignedInteger.ToFixedWidth(signature.AsSpan(signature.Length / 2), bytes / 2),
                ];
    }
}
