using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Agreement;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Math.EC;

namespace Bench.Core.Providers.BouncyCastle;

/// <param name="byCofactor">The form of SP 800-56A, which differs on the binary curves.</param>
internal sealed class BouncyEcdh(EllipticCurve curve, bool byCofactor)
    : EcdhScheme(Primitives.Provider.BouncyCastle, curve, byCofactor ? "cofactor=yes" : "")
{
    private const string CofactorOutput = "cofactorOutput";

    public override string? Remark =>
        BouncyCurveKeys.HasGenericArithmetic(Curve) ? BouncyCurveKeys.GenericArithmeticRemark : null;

    public override bool Accepts(Vector vector) => base.Accepts(vector) && (!byCofactor || vector.Has(CofactorOutput));

    protected override byte[] Secret(Vector vector) => byCofactor ? vector.Bytes(CofactorOutput) : vector.Output;

    protected override IAgreementKey Open(Vector key) =>
        Use(new ECPrivateKeyParameters(key.Number("key"), Curve.Domain), Curve.Domain.G.Multiply(key.Number("key")));

    protected override Func<IAgreementKey> Generator()
    {
        var generator = BouncyCurveKeys.Generator(Curve);
        return () =>
        {
            var pair = generator.GenerateKeyPair();
            return Use(pair.Private, ((ECPublicKeyParameters)pair.Public).Q);
        };
    }

    private BouncyAgreementKey Use(AsymmetricKeyParameter privateKey, ECPoint publicKey)
    {
        IBasicAgreement agreement = byCofactor ? new ECDHCBasicAgreement() : new ECDHBasicAgreement();
        agreement.Init(privateKey);
        return new(publicKey.GetEncoded(compressed: false), peer =>
            Unsigned.Fit(agreement.CalculateAgreement(BouncyCurveKeys.PublicKey(Curve, peer)), Curve.FieldBytes)
        );
    }
}
