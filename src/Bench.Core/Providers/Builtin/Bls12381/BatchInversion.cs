namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>Montgomery's trick: one inversion for all, and three products for each.</summary>
internal static class BatchInversion
{
    /// <summary>False, with nothing changed, if one of the few values is zero.</summary>
    public static bool TryInvert<T>(Span<T> values)
        where T : unmanaged, IField<T>
    {
        Span<T> products = stackalloc T[values.Length];
        products[0] = values[0];
        for (var i = 1; i < values.Length; i++)
        {
            products[i] = products[i - 1] * values[i];
        }

        if (products[^1].IsZero)
        {
            return false;
        }

        var inverse = products[^1].Invert();
        for (var i = values.Length - 1; i > 0; i--)
        {
            (values[i], inverse) = (inverse * products[i - 1], inverse * values[i]);
        }

        values[0] = inverse;
        return true;
    }
}
