using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;

namespace Bench.Core.Providers.BouncyCastle;

internal sealed class BouncyCastleEcdsa(EllipticCurve curve, SignatureHashing hashing)
    : EcdsaScheme(Primitives.Provider.BouncyCastle, curve, hashing)
{
    private const string TablesRemark =
        "verify reuses tables that BouncyCastle keeps with each public key; the first use of a key costs more.";

    public override string Remark =>
        BouncyCastleCurveKeys.HasGenericArithmetic(Curve)
            ? $"{BouncyCastleCurveKeys.GenericArithmeticRemark} {TablesRemark}"
            : TablesRemark;

    protected override ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce) =>
        Use(
            new(
                BouncyCastleCurveKeys.PublicKey(Curve, key.GetBytes("publicKey")),
                new ECPrivateKeyParameters(key.GetBigInteger("key"), Curve.Domain)
            ),
            hashing,
            nonce
        );

    protected override bool HasDeterministicSignature(Vector vector) => vector.Has("k");

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            BouncyCastleCurveKeys.Generator(Curve).GenerateKeyPair,
            pair =>
                pair.Public is ECPublicKeyParameters key
                && key.Q.GetEncoded(compressed: false).Length == Curve.PointBytes,
            pair => Use(pair, SignatureHashing.Prehashed, nonce: null)
        );

    private static BouncyCastleSignatureKey Use(
        AsymmetricCipherKeyPair pair,
        SignatureHashing hashing,
        byte[]? nonce
    ) => BouncyCastleSignatureKey.WithNonces(nonces => new ECDsaSigner(nonces), pair, hashing, nonce);
}
