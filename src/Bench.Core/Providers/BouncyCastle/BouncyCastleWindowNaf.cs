using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.Math.EC;
using Org.BouncyCastle.Math.EC.Multiplier;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>
/// Point multiplication by the windowed non-adjacent form, on Koblitz curves too, where the library would choose
/// τ-adic.
/// </summary>
/// <param name="reusesPoint">The table of odd multiples is kept between calls.</param>
internal sealed class BouncyCastleWindowNaf(EllipticCurve curve, bool reusesPoint)
    : PointMultiplication(Primitives.Provider.BouncyCastle, curve, reusesPoint ? "point=reused" : "")
{
    private readonly bool hasGenericArithmetic = BouncyCastleCurveKeys.HasGenericArithmetic(curve);
    private Multiplier? multiplier;

    public override string? Remark => hasGenericArithmetic ? BouncyCastleCurveKeys.GenericArithmeticRemark : null;

    protected override ECFieldElement MultiplyToX(ECPoint point, BigInteger scalar)
    {
        // The library keeps the table inside the point, so only a new object is a new point.
        var operand = reusesPoint
            ? point
            : point.Curve.CreatePoint(point.AffineXCoord.ToBigInteger(), point.AffineYCoord.ToBigInteger());
        return (multiplier ??= new()).Multiply(operand, scalar).Normalize().AffineXCoord;
    }

    private sealed class Multiplier : WNafL2RMultiplier;
}
