using System.Numerics;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>What points need of their coordinates, so that G1 and G2 share their code.</summary>
internal interface IField<T>
    where T : unmanaged, IField<T>
{
    static abstract int Bytes { get; }

    static abstract T One { get; }

    /// <summary>The non-square that RFC 9380 calls Z.</summary>
    static abstract T NonSquare { get; }

    bool IsZero { get; }

    /// <summary>RFC 9380's sgn0.</summary>
    bool IsOdd { get; }

    /// <summary>ZCash's sign: whether this comes after its negative when both are written out.</summary>
    bool IsLarger { get; }

    static abstract T operator +(in T a, in T b);

    static abstract T operator -(in T a, in T b);

    static abstract T operator -(in T a);

    static abstract T operator *(in T a, in T b);

    /// <summary>A number that is not negative, and may exceed p.</summary>
    static abstract T FromNumber(BigInteger number);

    /// <summary>Reads ZCash's format; false unless every number in it is below p.</summary>
    static abstract bool TryRead(ReadOnlySpan<byte> bytes, out T element);

    void Write(Span<byte> bytes);

    T Twice();

    T Thrice();

    T Square();

    /// <summary>Zero for zero.</summary>
    T Invert();

    /// <summary>Without a root, this gives false and a root of its product with <see cref="NonSquare"/>.</summary>
    bool TrySquareRoot(out T root);
}
