namespace Bench.Core.Abstractions;

/// <summary>
/// A pairing G1 × G2 → GT, opened for the use of one thread. Scalars are big-endian and as long as the order.
/// </summary>
internal interface IPairing<TPoint, TTarget> : IDisposable
{
    IPairingGroup<TPoint> G1 { get; }

    IPairingGroup<TPoint> G2 { get; }

    byte[] Order { get; }

    TTarget Pair(in TPoint p, in TPoint q);

    /// <summary>The product of the Miller loops of the pairs.</summary>
    TTarget MillerLoop(ReadOnlySpan<TPoint> ps, ReadOnlySpan<TPoint> qs);

    TTarget FinalExponentiation(in TTarget value);

    bool IsOne(in TTarget value);

    bool AreEqual(in TTarget a, in TTarget b);

    byte[] Encode(in TTarget value);

    /// <summary>Reads the two operands of a vector; false unless both have the group's order.</summary>
    bool TryReadOperands(ReadOnlySpan<byte> bytes, out TPoint p, out TPoint q);

    byte[] HashToScalar(ReadOnlySpan<byte> message);

    /// <summary>1 / (a + b + c·d) modulo the order; null if the sum is zero.</summary>
    byte[]? InvertSum(ReadOnlySpan<byte> a, ReadOnlySpan<byte> b, ReadOnlySpan<byte> c, ReadOnlySpan<byte> d);
}
