using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>The reduced Tate pairing of P and (-x, i·y), the distorted Q. Both must have order r.</summary>
/// <remarks>The final power sends every factor from Fq to 1, so vertical lines and denominators are left out.</remarks>
[SkipLocalsInit]
internal static class TatePairing
{
    public static Fq2 Pair(in TypeAPoint p, in TypeAPoint q) => FinalExponentiation(MillerLoop([p], [q]));

    /// <summary>The product of the loops of a few pairs, which share their squarings.</summary>
    public static Fq2 MillerLoop(ReadOnlySpan<TypeAPoint> ps, ReadOnlySpan<TypeAPoint> qs)
    {
        Span<Multiple> multiples = stackalloc Multiple[ps.Length];
        for (var i = 0; i < ps.Length; i++)
        {
            multiples[i] = new Multiple(ps[i]);
        }

        // The line for r's lowest bit is vertical.
        var value = Fq2.One;
        for (var bit = TypeAParameters.HighBit - 1; bit >= 0; bit--)
        {
            value = value.Square();
            for (var i = 0; i < ps.Length; i++)
            {
                value *= multiples[i].Double(qs[i]);
                if (bit == TypeAParameters.MiddleBit)
                {
                    value *= multiples[i].Add(ps[i], qs[i]);
                }
            }
        }

        return value;
    }

    /// <summary>The power (q² - 1) / r = (q - 1)·h.</summary>
    public static Fq2 FinalExponentiation(in Fq2 value)
    {
        // The power q - 1 is the conjugate over the value: a number of norm 1, called u here.
        var realSquared = value.Real.Square();
        var imaginarySquared = value.Imaginary.Square();
        var inverseNorm = (realSquared + imaginarySquared).Invert();
        var real = (realSquared - imaginarySquared) * inverseNorm;
        var imaginary = -((value.Real + value.Real) * value.Imaginary * inverseNorm);

        // The traces of u^n and u^(n+1) form a Lucas sequence, at two products a bit.
        var two = Fq.One + Fq.One;
        var first = real + real;
        var (trace, next) = (two, first);
        for (var bit = (8 * TypeAParameters.Cofactor.Length) - 1; bit >= 0; bit--)
        {
            var between = (trace * next) - first;
            if (TypeAParameters.IsSet(TypeAParameters.Cofactor, bit))
            {
                next = next.Square() - two;
                trace = between;
            }
            else
            {
                trace = trace.Square() - two;
                next = between;
            }
        }

        return new Fq2(trace * Fq.Half, ((real * trace) - next) * (imaginary + imaginary).Invert());
    }

    /// <summary>
    /// The running multiple of P as (X / Z, Y / Z²), the coordinates that Costello, Lange and Naehrig chose for this
    /// curve shape.
    /// Each step returns its line's value at the distorted Q.
    /// </summary>
    private struct Multiple(in TypeAPoint start)
    {
        private Fq x = start.X,
            y = start.Y,
            z = Fq.One;

        public Fq2 Double(in TypeAPoint q)
        {
            var xx = x.Square();
            var zz = z.Square();
            var sum = xx + zz;
            var difference = xx - zz;
            var twiceY = y + y;
            var line = new Fq2(((sum + xx + xx) * z * q.X) + (x * difference), twiceY * z * q.Y);
            var sumSquared = sum.Square();
            x = difference.Square();
            y = twiceY * difference * (sumSquared + sumSquared - x);
            z = twiceY.Square();
            return line;
        }

        public Fq2 Add(in TypeAPoint p, in TypeAPoint q)
        {
            var scaledX = p.X * z;
            var gap = x - scaledX;
            var rise = y - (p.Y * z.Square());
            var run = gap * z;
            x = rise.Square() - ((x + scaledX) * run * gap);
            z = run.Square();
            y = (rise * run * ((p.X * z) - x)) - (p.Y * z.Square());
            return new Fq2((rise * (q.X + p.X)) - (run * p.Y), run * q.Y);
        }
    }
}
