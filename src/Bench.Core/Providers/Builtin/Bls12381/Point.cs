using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>A point (X / Z², Y / Z³) of y² = x³ + b. It is infinity if Z is zero, as in the default value.</summary>
[SkipLocalsInit]
internal struct Point<T>(in T x, in T y, in T z)
    where T : unmanaged, IField<T>
{
    public T X = x;
    public T Y = y;
    public T Z = z;

    public readonly bool IsInfinity => Z.IsZero;

    private readonly bool IsAffine => (Z - T.One).IsZero;

    public static Point<T> operator -(in Point<T> point) => new(point.X, -point.Y, point.Z);

    public static Point<T> operator +(in Point<T> a, in Point<T> b)
    {
        var sum = a;
        sum.Add(b);
        return sum;
    }

    /// <summary>Gives a few finite points Z = 1, which makes them cheaper to add.</summary>
    public static void MakeAffine(Span<Point<T>> points)
    {
        Span<T> inverses = stackalloc T[points.Length];
        for (var i = 0; i < points.Length; i++)
        {
            inverses[i] = points[i].Z;
        }

        if (BatchInversion.TryInvert(inverses))
        {
            for (var i = 0; i < points.Length; i++)
            {
                points[i] = points[i].Unscale(inverses[i]);
            }
        }
    }

    /// <summary>For a finite point.</summary>
    public readonly Point<T> ToAffine() => IsAffine ? this : Unscale(Z.Invert());

    public void Double()
    {
        var slope = X.Square().Thrice();
        var twiceYy = Y.Square().Twice();
        var scaledX = X.Twice() * twiceYy;
        Z = Y.Twice() * Z;
        X = slope.Square() - scaledX.Twice();
        Y = (slope * (scaledX - X)) - twiceYy.Square().Twice();
    }

    public void Add(in Point<T> other)
    {
        if (other.IsInfinity)
        {
            return;
        }

        if (IsInfinity)
        {
            this = other;
            return;
        }

        // Both points are brought to the product of their Z.
        var common = this;
        if (!other.IsAffine)
        {
            var otherZz = other.Z.Square();
            common = new Point<T>(X * otherZz, Y * otherZz * other.Z, Z * other.Z);
        }

        var zz = Z.Square();
        var run = (other.X * zz) - common.X;
        var rise = (other.Y * zz * Z) - common.Y;
        if (run.IsZero && rise.IsZero)
        {
            Double();
            return;
        }

        var runSquared = run.Square();
        var runCubed = run * runSquared;
        var scaledX = common.X * runSquared;
        X = rise.Square() - runCubed - scaledX.Twice();
        Y = (rise * (scaledX - X)) - (common.Y * runCubed);
        Z = common.Z * run;
    }

    /// <summary>The multiple by -z, which is positive.</summary>
    public readonly Point<T> TimesAbsoluteZ()
    {
        var multiple = this;
        for (var bit = 62; bit >= 0; bit--)
        {
            multiple.Double();
            if (CurveParameters.IsSetInZ(bit))
            {
                multiple.Add(this);
            }
        }

        return multiple;
    }

    private readonly Point<T> Unscale(in T inverseZ)
    {
        var square = inverseZ.Square();
        return new Point<T>(X * square, Y * square * inverseZ, T.One);
    }
}
