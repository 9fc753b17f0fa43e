using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>Checks of a result on random operands, each by another way than the one that was timed.</summary>
internal static class ResultChecks
{
    /// <summary>Compares with e(k·P, Q / k) for a random k. Both points are finite.</summary>
    public static bool IsPairingOf<TPoint, TTarget>(
        this IPairing<TPoint, TTarget> pairing,
        TTarget value,
        TPoint p,
        TPoint q
    )
    {
        var scalar = Scalars.Random(pairing.Order)();
        var inverse = pairing.InvertSum(scalar, [0], [0], [0]);
        var expected = pairing.Pair(pairing.G1.Multiply(p, scalar), pairing.G2.Multiply(q, inverse));
        return pairing.AreEqual(value, expected) && !pairing.IsOne(value);
    }

    /// <summary>Compares with plain doubling and adding.</summary>
    public static bool IsMultiple<TPoint>(this IPairingGroup<TPoint> group, TPoint result, TPoint point, byte[] scalar)
    {
        var sum = group.Add(point, group.Negate(point));
        foreach (var octet in scalar)
        {
            for (var bit = 7; bit >= 0; bit--)
            {
                sum = group.Add(sum, sum);
                sum = ((octet >> bit) & 1) != 0 ? group.Add(sum, point) : sum;
            }
        }

        return group.AreEqual(result, sum);
    }

    /// <summary>Reads the bytes back, with the subgroup check.</summary>
    public static bool IsEncodingOf<TPoint>(this IPairingGroup<TPoint> group, byte[] bytes, TPoint point) =>
        group.TryReadFinite(bytes, out var read) && group.AreEqual(read, point);

    private static bool AreEqual<TPoint>(this IPairingGroup<TPoint> group, TPoint a, TPoint b) =>
        group.IsInfinity(group.Add(a, group.Negate(b)));
}
