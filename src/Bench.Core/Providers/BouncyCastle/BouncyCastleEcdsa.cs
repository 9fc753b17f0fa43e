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
        "verify reuses tables that BouncyCastle keeps with each public key; key=fresh times the first use of a key.";

    public override string? Remark =>
        (BouncyCastleCurveKeys.HasGenericArithmetic(Curve), KeyVariant) switch
        {
            (true, null) => $"{BouncyCastleCurveKeys.GenericArithmeticRemark} {TablesRemark}",
            (true, _) => BouncyCastleCurveKeys.GenericArithmeticRemark,
            (false, null) => TablesRemark,
            _ => null,
        };

    protected override ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce)
    {
        var point = key.GetBytes("publicKey");
        return Use(
            key.Has("key") ? new ECPrivateKeyParameters(key.GetBigInteger("key"), Curve.Domain) : null,
            () => BouncyCastleCurveKeys.PublicKey(Curve, point),
            hashing,
            nonce
        );
    }

    protected override bool HasDeterministicSignature(Vector vector) => vector.Has("k");

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            BouncyCastleCurveKeys.Generator(Curve).GenerateKeyPair,
            pair =>
                pair.Public is ECPublicKeyParameters key
                && key.Q.GetEncoded(compressed: false).Length == Curve.PointBytes,
            pair => Use(pair.Private, () => pair.Public, SignatureHashing.Prehashed, nonce: null)
        );

    private static BouncyCastleSignatureKey Use(
        ICipherParameters? privateKey,
        Func<ICipherParameters> decodePublicKey,
        SignatureHashing hashing,
        byte[]? nonce
    ) =>
        BouncyCastleSignatureKey.WithNonces(
            nonces => new ECDsaSigner(nonces),
            privateKey,
            decodePublicKey,
            hashing,
            nonce
        );
}
