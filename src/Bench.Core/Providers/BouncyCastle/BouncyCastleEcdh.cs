using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Agreement;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Math.EC;

namespace Bench.Core.Providers.BouncyCastle;

/// <param name="byCofactor">The form of SP 800-56A, which differs on the binary curves.</param>
internal sealed class BouncyCastleEcdh(EllipticCurve curve, bool byCofactor)
    : EcdhScheme(Primitives.Provider.BouncyCastle, curve, byCofactor ? "cofactor=yes" : "")
{
    private const string CofactorOutput = "cofactorOutput";

    public override string? Remark =>
        BouncyCastleCurveKeys.HasGenericArithmetic(Curve) ? BouncyCastleCurveKeys.GenericArithmeticRemark : null;

    public override bool Accepts(Vector vector) => base.Accepts(vector) && (!byCofactor || vector.Has(CofactorOutput));

    protected override byte[] Secret(Vector vector) => byCofactor ? vector.GetBytes(CofactorOutput) : vector.Output;

    protected override IKeyAgreementKey LoadKey(Vector key) =>
        Use(
            new ECPrivateKeyParameters(key.GetBigInteger("key"), Curve.Domain),
            Curve.Domain.G.Multiply(key.GetBigInteger("key"))
        );

    protected override Func<IKeyAgreementKey> Generator()
    {
        var generator = BouncyCastleCurveKeys.Generator(Curve);
        return () =>
        {
            var pair = generator.GenerateKeyPair();
            return Use(pair.Private, ((ECPublicKeyParameters)pair.Public).Q);
        };
    }

    private BouncyCastleKeyAgreementKey<ECPublicKeyParameters> Use(AsymmetricKeyParameter privateKey, ECPoint publicKey)
    {
        IBasicAgreement agreement = byCofactor ? new ECDHCBasicAgreement() : new ECDHBasicAgreement();
        agreement.Init(privateKey);
        return new(
            publicKey.GetEncoded(compressed: false),
            peer => BouncyCastleCurveKeys.PublicKey(Curve, peer),
            peer => UnsignedInteger.ToFixedWidth(agreement.CalculateAgreement(peer), Curve.FieldBytes)
        );
    }
}
