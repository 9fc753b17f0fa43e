using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.Math.EC;

namespace Bench.Core.Providers.Builtin;

/// <summary>
/// Point multiplication by Montgomery's ladder on x-coordinates alone, with no table. It keeps kP and (k + 1)P as X /
/// Z, and their difference is always P. The formulas are López and Dahab's (1999) on binary curves, Brier and Joye's
/// (2002) on prime ones.
/// </summary>
internal sealed class MontgomeryLadder(EllipticCurve curve)
    : PointMultiplication(Primitives.Provider.Builtin, curve, "method=ladder")
{
    private readonly bool isBinary = curve.IsBinary;

    public override string Remark =>
        "The ladder is ours, on BouncyCastle's field arithmetic. It does not recover y, and is not constant-time.";

    protected override ECFieldElement MultiplyToX(ECPoint point, BigInteger scalar)
    {
        var (x, a, b) = (point.AffineXCoord, point.Curve.A, point.Curve.B);
        var fourB = Twice(Twice(b));
        var low = new ProjectiveX(x, point.Curve.FromBigInteger(BigInteger.One));
        var high = Double(low);
        for (var bit = scalar.BitLength - 2; bit >= 0; bit--)
        {
            var sum = isBinary ? AddBinary(low, high, x) : AddPrime(low, high, x, a, fourB);
            (low, high) = scalar.TestBit(bit) ? (sum, Double(high)) : (Double(low), sum);
        }

        return low.X.Divide(low.Z);

        ProjectiveX Double(ProjectiveX p) => isBinary ? DoubleBinary(p, b) : DoublePrime(p, a, fourB);
    }

    private static ProjectiveX AddBinary(ProjectiveX p, ProjectiveX q, ECFieldElement difference)
    {
        var (left, right) = (p.X.Multiply(q.Z), q.X.Multiply(p.Z));
        var z = left.Add(right).Square();
        return new(difference.MultiplyPlusProduct(z, left, right), z);
    }

    private static ProjectiveX DoubleBinary(ProjectiveX p, ECFieldElement b)
    {
        var (xx, zz) = (p.X.Square(), p.Z.Square());
        return new(b.IsOne ? xx.Add(zz).Square() : xx.SquarePlusProduct(b, zz.Square()), xx.Multiply(zz));
    }

    // x(P + Q) + x(P - Q) = (2 (xp + xq)(xp xq + a) + 4b) / (xp - xq)²
    private static ProjectiveX AddPrime(
        ProjectiveX p,
        ProjectiveX q,
        ECFieldElement difference,
        ECFieldElement a,
        ECFieldElement fourB
    )
    {
        var (left, right, zz) = (p.X.Multiply(q.Z), q.X.Multiply(p.Z), p.Z.Multiply(q.Z));
        var z = left.Subtract(right).Square();
        var total = Twice(left.Add(right)).MultiplyPlusProduct(p.X.MultiplyPlusProduct(q.X, a, zz), fourB, zz.Square());
        return new(total.Subtract(difference.Multiply(z)), z);
    }

    // x(2P) = ((x² - a)² - 8bx) / 4(x³ + ax + b)
    private static ProjectiveX DoublePrime(ProjectiveX p, ECFieldElement a, ECFieldElement fourB)
    {
        var (xx, zz, twiceXz) = (p.X.Square(), p.Z.Square(), Twice(p.X.Multiply(p.Z)));
        var (azz, fourBzz) = (a.Multiply(zz), fourB.Multiply(zz));
        return new(
            xx.Subtract(azz).SquareMinusProduct(twiceXz, fourBzz),
            Twice(twiceXz).MultiplyPlusProduct(xx.Add(azz), fourBzz, zz)
        );
    }

    private static ECFieldElement Twice(ECFieldElement value) => value.Add(value);

    private readonly record struct ProjectiveX(ECFieldElement X, ECFieldElement Z);
}
