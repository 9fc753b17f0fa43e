namespace Bench.Core.Abstractions;

/// <summary>One of a pairing's two groups of points. Scalars are big-endian.</summary>
internal interface IPairingGroup<TPoint>
{
    TPoint Generator { get; }

    int CompressedBytes { get; }

    TPoint Hash(ReadOnlySpan<byte> message);

    TPoint Multiply(in TPoint point, ReadOnlySpan<byte> scalar);

    TPoint Add(in TPoint a, in TPoint b);

    TPoint Negate(in TPoint point);

    bool IsInfinity(in TPoint point);

    byte[] Compress(in TPoint point);

    /// <summary>
    /// False for a wrong length, or a point off the curve or outside the subgroup. Infinity passes where it has an
    /// encoding.
    /// </summary>
    bool TryDecompress(ReadOnlySpan<byte> bytes, out TPoint point);

    /// <summary>Reads a key, a signature or an operand, none of which may be infinity.</summary>
    bool TryReadFinite(ReadOnlySpan<byte> bytes, out TPoint point) =>
        TryDecompress(bytes, out point) && !IsInfinity(point);
}
