using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>The Miller loop of the optimal ate pairing.</summary>
/// <remarks>The final power sends every factor from a subfield to 1, so lines are scaled freely.</remarks>
[SkipLocalsInit]
internal static class MillerLoop
{
    /// <summary>The product of the pairs' loops, which share their squarings.</summary>
    public static Fp12 Run(Span<Pair> pairs)
    {
        var value = Fp12.One;
        for (var bit = 62; bit >= 0; bit--)
        {
            foreach (ref var pair in pairs)
            {
                pair.Double(ref value);
                if (CurveParameters.IsSetInZ(bit))
                {
                    pair.Add(ref value);
                }
            }

            if (bit > 0)
            {
                value.SquareInPlace();
            }
        }

        // z is negative.
        return value.Conjugate();
    }

    /// <summary>
    /// Two finite affine points, and the running multiple of Q as (X / Z, Y / Z). Each step multiplies the value by its
    /// line at P. The formulas are those of Costello, Lange and Naehrig.
    /// </summary>
    public struct Pair(in Point<Fp> p, in Point<Fp2> q)
    {
        private readonly Fp px = p.X,
            py = p.Y;
        private readonly Fp2 qx = q.X,
            qy = q.Y;
        private Fp2 x = q.X,
            y = q.Y,
            z = Fp2.One;

        [MethodImpl(Montgomery.Optimized)]
        public void Double(ref Fp12 value)
        {
            var yy = y.Square();
            var zz = z.Square();
            var twiceYz = (y + z).Square() - yy - zz;

            // 3b·Z², where the twist has b = 4ξ.
            var scaled = zz.TimesXi().Thrice().Twice().Twice().Normalize();
            var thriceScaled = scaled.Thrice();
            value.MultiplyByLine(scaled - yy, x.Square() * px.Thrice(), twiceYz * -py);
            x = x.Twice() * y * (yy - thriceScaled);
            scaled.Twice().SquareWide(out var excess);
            (yy + thriceScaled).SquareWide(out var sumSquared);
            (sumSquared.Minus(excess, excess) - excess).Reduce(out y);
            z = yy.Twice() * twiceYz.Twice();
        }

        public void Add(ref Fp12 value)
        {
            var rise = y - (qy * z);
            var run = x - (qx * z);
            value.MultiplyByLine((rise * qx) - (run * qy), rise * -px, run * py);
            var runSquared = run.Square();
            var runCubed = run * runSquared;
            var scaledX = x * runSquared;
            var nextX = runCubed + (z * rise.Square()) - scaledX.Twice();
            x = run * nextX;
            y = (rise * (scaledX - nextX)) - (runCubed * y);
            z *= runCubed;
        }
    }
}
