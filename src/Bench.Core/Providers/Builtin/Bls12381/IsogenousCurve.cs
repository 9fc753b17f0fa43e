namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>
/// RFC 9380's simplified SWU map. It needs a curve y² = x³ + ax + b with a ≠ 0, from which an isogeny leads to ours.
/// </summary>
/// <param name="kernel">The x of each pair of opposite points in the isogeny's kernel.</param>
/// <param name="scale">The Z that takes the image of Vélu's formulas to our curve.</param>
internal sealed class IsogenousCurve<T>(T a, T b, T[] kernel, T scale)
    where T : unmanaged, IField<T>
{
    private readonly T negatedBOverA = -b * a.Invert();
    private readonly T exceptionalX = b * (T.NonSquare * a).Invert();

    // Vélu's v and u for each point of the kernel.
    private readonly T[] simplePoles = [.. kernel.Select(x => (x.Square().Thrice() + a).Twice())];
    private readonly T[] doublePoles = [.. kernel.Select(x => (((x.Square() + a) * x) + b).Twice().Twice())];

    /// <summary>A point of our curve, not yet in the subgroup.</summary>
    public Point<T> Map(in T u)
    {
        var factor = T.NonSquare * u.Square();
        var divisor = factor.Square() + factor;
        var x = divisor.IsZero ? exceptionalX : negatedBOverA * (T.One + divisor.Invert());
        if (!(((x.Square() + a) * x) + b).TrySquareRoot(out var y))
        {
            x *= factor;
            y *= factor * u;
        }

        return ApplyIsogeny(x, y.IsOdd == u.IsOdd ? y : -y);
    }

    // The image's x is x + Σ v / (x - k) + u / (x - k)², and its y is y times the derivative of that.
    private Point<T> ApplyIsogeny(in T x, in T y)
    {
        Span<T> inverses = stackalloc T[kernel.Length];
        for (var i = 0; i < kernel.Length; i++)
        {
            inverses[i] = x - kernel[i];
        }

        if (!BatchInversion.TryInvert(inverses))
        {
            return default;
        }

        var (imageX, derivative) = (x, T.One);
        for (var i = 0; i < kernel.Length; i++)
        {
            var quotient = doublePoles[i] * inverses[i];
            imageX += (simplePoles[i] + quotient) * inverses[i];
            derivative -= (simplePoles[i] + quotient.Twice()) * inverses[i].Square();
        }

        return new Point<T>(imageX, y * derivative, scale);
    }
}
