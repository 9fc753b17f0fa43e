using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>
/// An affine point of y² = x³ + x. The default value stands for infinity: the true (0, 0) has order 2, so no group here
/// holds it.
/// </summary>
[SkipLocalsInit]
internal readonly struct TypeAPoint(in Fq x, in Fq y)
{
    public readonly Fq X = x;
    public readonly Fq Y = y;

    public bool IsInfinity => Y.IsZero;

    public bool IsOnCurve => Y.Square().IsEqualTo(Cubic(X));

    /// <summary>For a point on the curve, whether its order is exactly r.</summary>
    public bool IsInSubgroup => !IsInfinity && Ladder(TypeAParameters.Order).Multiple.Z.IsZero;

    public static TypeAPoint operator -(in TypeAPoint point) => new(point.X, -point.Y);

    public static TypeAPoint operator +(in TypeAPoint a, in TypeAPoint b)
    {
        if (a.IsInfinity || b.IsInfinity)
        {
            return a.IsInfinity ? b : a;
        }

        var isTangent = a.X.IsEqualTo(b.X);
        if (isTangent && !a.Y.IsEqualTo(b.Y))
        {
            return default;
        }

        var xx = a.X.Square();
        var slope = isTangent ? (xx + xx + xx + Fq.One) * (a.Y + a.Y).Invert() : (b.Y - a.Y) * (b.X - a.X).Invert();
        var x = slope.Square() - a.X - b.X;
        return new TypeAPoint(x, (slope * (a.X - x)) - a.Y);
    }

    /// <summary>False if no point has this x.</summary>
    public static bool TryLift(in Fq x, bool oddY, out TypeAPoint point)
    {
        var exists = Cubic(x).TrySquareRoot(oddY, out var y);
        point = new TypeAPoint(x, y);
        return exists;
    }

    /// <param name="scalar">Big-endian, of any length.</param>
    public TypeAPoint Multiply(ReadOnlySpan<byte> scalar)
    {
        var (multiple, next) = Ladder(scalar);
        if (IsInfinity || multiple.Z.IsZero)
        {
            return default;
        }

        if (next.Z.IsZero)
        {
            return -this;
        }

        // Okeya and Sakurai: with x1 the multiple's x and x2 the next one's, 2y·y1 = (x·x1 + 1)(x + x1) - (x - x1)²·x2.
        var scaledX = X * multiple.Z;
        var numerator =
            (((X * multiple.X) + multiple.Z) * (scaledX + multiple.X) * next.Z)
            - ((scaledX - multiple.X).Square() * next.X);
        var factor = (Y + Y) * multiple.Z * next.Z;
        var inverse = (factor * multiple.Z).Invert();
        return new TypeAPoint(multiple.X * factor * inverse, numerator * inverse);
    }

    private static Fq Cubic(in Fq x) => (x.Square() + Fq.One) * x;

    // The curve is in Montgomery's form. His ladder on x alone takes nine products a bit, as few as a window method,
    // with no table.
    private (ProjectiveCoordinate Multiple, ProjectiveCoordinate Next) Ladder(ReadOnlySpan<byte> scalar)
    {
        var multiple = new ProjectiveCoordinate { X = Fq.One, Z = default };
        var next = new ProjectiveCoordinate { X = X, Z = Fq.One };
        for (var bit = (8 * scalar.Length) - 1; bit >= 0; bit--)
        {
            if (TypeAParameters.IsSet(scalar, bit))
            {
                DoubleAndAdd(ref next, ref multiple);
            }
            else
            {
                DoubleAndAdd(ref multiple, ref next);
            }
        }

        return (multiple, next);
    }

    // (a, b) becomes (2a, a + b). They differ by this point.
    private void DoubleAndAdd(ref ProjectiveCoordinate a, ref ProjectiveCoordinate b)
    {
        var sum = a.X + a.Z;
        var difference = a.X - a.Z;
        var first = difference * (b.X + b.Z);
        var second = sum * (b.X - b.Z);
        var sumSquared = sum.Square();
        var differenceSquared = difference.Square();
        b.X = (first + second).Square();
        b.Z = (first - second).Square() * X;
        a.X = (sumSquared + sumSquared) * differenceSquared;
        a.Z = (sumSquared - differenceSquared) * (sumSquared + differenceSquared);
    }

    /// <summary>A point's x as X / Z.</summary>
    private struct ProjectiveCoordinate
    {
        public Fq X;
        public Fq Z;
    }
}
