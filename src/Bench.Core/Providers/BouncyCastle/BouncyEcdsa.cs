using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;

namespace Bench.Core.Providers.BouncyCastle;

internal sealed class BouncyEcdsa(EllipticCurve curve, Hashing hashing)
    : EcdsaScheme(Primitives.Provider.BouncyCastle, curve, hashing)
{
    private const string TablesRemark =
        "verify reuses tables that BouncyCastle keeps with each public key; the first use of a key costs more.";

    public override string Remark =>
        BouncyCurveKeys.HasGenericArithmetic(Curve)
            ? $"{BouncyCurveKeys.GenericArithmeticRemark} {TablesRemark}"
            : TablesRemark;

    protected override ISignatureKey Open(Vector key, Hashing hashing, byte[]? nonce) =>
        Use(
            new(
                BouncyCurveKeys.PublicKey(Curve, key.Bytes("publicKey")),
                new ECPrivateKeyParameters(key.Number("key"), Curve.Domain)
            ),
            hashing,
            nonce
        );

    protected override bool Reproduces(Vector vector) => vector.Has("k");

    protected override Workload PrepareKeygen() =>
        Generating(
            BouncyCurveKeys.Generator(Curve).GenerateKeyPair,
            pair =>
                pair.Public is ECPublicKeyParameters key
                && key.Q.GetEncoded(compressed: false).Length == Curve.PointBytes,
            pair => Use(pair, Hashing.BareDigest, nonce: null)
        );

    private static BouncySignatureKey Use(AsymmetricCipherKeyPair pair, Hashing hashing, byte[]? nonce) =>
        BouncySignatureKey.WithNonces(nonces => new ECDsaSigner(nonces), pair, hashing, nonce);
}
