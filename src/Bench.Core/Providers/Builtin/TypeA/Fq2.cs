using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>An element of Fq[i], where i² = -1. A pairing's values live here.</summary>
[SkipLocalsInit]
internal readonly struct Fq2(in Fq real, in Fq imaginary)
{
    public const int Bytes = 2 * Fq.Bytes;

    public readonly Fq Real = real;
    public readonly Fq Imaginary = imaginary;

    public static Fq2 One => new(Fq.One, default);

    public static Fq2 operator *(in Fq2 a, in Fq2 b)
    {
        var reals = a.Real * b.Real;
        var imaginaries = a.Imaginary * b.Imaginary;
        return new Fq2(reals - imaginaries, ((a.Real + a.Imaginary) * (b.Real + b.Imaginary)) - reals - imaginaries);
    }

    public Fq2 Square() => new((Real + Imaginary) * (Real - Imaginary), (Real + Real) * Imaginary);

    public bool IsEqualTo(in Fq2 other) => Real.IsEqualTo(other.Real) && Imaginary.IsEqualTo(other.Imaginary);

    public void Write(Span<byte> bytes)
    {
        Real.Write(bytes);
        Imaginary.Write(bytes[Fq.Bytes..]);
    }
}
