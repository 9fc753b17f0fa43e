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

    protected override ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce)
    {
        var keys = SystemCurveKeys.For(Curve);
        var point = key.GetBytes("publicKey");
        var ecdsa = ECDsa.Create(keys.Parameters(point, key.Has("key") ? key.GetBytes("key") : null));
        return new Key(ecdsa, keys.Parameters(point, privateKey: null), hashing, 2 * Curve.OrderBytes);
    }

    protected override Workload PrepareKeygen()
    {
        var keys = SystemCurveKeys.For(Curve);
        return KeygenWorkload(
            () =>
            {
                var ecdsa = ECDsa.Create(keys.Named);
                keys.PublicKey(ecdsa);
                return ecdsa;
            },
            ecdsa => keys.PublicKey(ecdsa).Length == Curve.PointBytes,
            ecdsa => new Key(
                ecdsa,
                ecdsa.ExportParameters(includePrivateParameters: false),
                SignatureHashing.Prehashed,
                2 * Curve.OrderBytes
            )
        );
    }

    private sealed class Key(ECDsa ecdsa, ECParameters publicKey, SignatureHashing hashing, int signatureBytes)
        : ISignatureKey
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

        public bool Verify(byte[] input, byte[] signature) => Verify(ecdsa, input, signature);

        public bool VerifyWithFreshKey(byte[] input, byte[] signature)
        {
            using var fresh = ECDsa.Create(publicKey);
            return Verify(fresh, input, signature);
        }

        public void Dispose() => ecdsa.Dispose();

        private bool Verify(ECDsa key, byte[] input, byte[] signature) =>
            signature.Length == signatureBytes
            && (
                hashing.IsTimed
                    ? key.VerifyData(input, Resize(signature, systemBytes), hashing.Hash.SystemName)
                    : key.VerifyHash(input, Resize(signature, systemBytes))
            );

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
