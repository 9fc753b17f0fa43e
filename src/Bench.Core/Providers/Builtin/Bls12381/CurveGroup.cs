using System.Numerics;
using System.Runtime.InteropServices;
using Bench.Core.Abstractions;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>
/// G1 or G2. Each has an endomorphism that multiplies its points by a power of |z| at almost no cost, which shortens
/// multiplications and subgroup checks. The schemes see the points of both as points over Fp2.
/// </summary>
/// <param name="b">The curve is y² = x³ + b.</param>
/// <param name="zPower">The endomorphism multiplies by |z| to this power: 1 or 2.</param>
/// <param name="hashTag">RFC 9380's domain separation tag.</param>
internal abstract class CurveGroup<T>(T b, int zPower, IsogenousCurve<T> isogenous, string hashTag)
    : IPairingGroup<Point<Fp2>>
    where T : unmanaged, IField<T>
{
    private const int WindowBits = 5;
    private const int OddMultiples = 1 << (WindowBits - 2);

    // ZCash's flags, in the first byte.
    private const byte Compressed = 0x80,
        Infinity = 0x40,
        LargerY = 0x20;

    private readonly BigInteger eigenvalue = BigInteger.Pow(CurveParameters.AbsoluteZ, zPower);
    private readonly HashToField hasher = new(hashTag);

    public abstract Point<Fp2> Generator { get; }

    public int CompressedBytes => T.Bytes;

    public Point<Fp2> Hash(ReadOnlySpan<byte> message)
    {
        Span<Fp> numbers = stackalloc Fp[2 * T.Bytes / Fp.Bytes];
        hasher.Fill(message, numbers);

        // An element of Fp2 lies in memory as the RFC orders its parts.
        var elements = MemoryMarshal.Cast<Fp, T>(numbers);
        return Widen(ClearCofactor(isogenous.Map(elements[0]) + isogenous.Map(elements[1])));
    }

    public Point<Fp2> Multiply(in Point<Fp2> point, ReadOnlySpan<byte> scalar) =>
        Widen(MultiplyInSubgroup(Narrow(point), CurveParameters.ToNumber(scalar) % CurveParameters.R));

    public Point<Fp2> Add(in Point<Fp2> a, in Point<Fp2> b) => Widen(Narrow(a) + Narrow(b));

    public Point<Fp2> Negate(in Point<Fp2> point) => -point;

    public bool IsInfinity(in Point<Fp2> point) => point.IsInfinity;

    public byte[] Compress(in Point<Fp2> point)
    {
        var bytes = new byte[T.Bytes];
        if (point.IsInfinity)
        {
            bytes[0] = Compressed | Infinity;
            return bytes;
        }

        var affine = Narrow(point).ToAffine();
        affine.X.Write(bytes);
        bytes[0] |= (byte)(Compressed | (affine.Y.IsLarger ? LargerY : 0));
        return bytes;
    }

    public bool TryDecompress(ReadOnlySpan<byte> bytes, out Point<Fp2> point)
    {
        point = default;
        if (bytes.Length != T.Bytes || (bytes[0] & Compressed) == 0)
        {
            return false;
        }

        if ((bytes[0] & Infinity) != 0)
        {
            return bytes[0] == (Compressed | Infinity) && !bytes[1..].ContainsAnyExcept((byte)0);
        }

        Span<byte> number = stackalloc byte[T.Bytes];
        bytes.CopyTo(number);
        number[0] &= LargerY - 1;
        if (!T.TryRead(number, out var x) || !((x.Square() * x) + b).TrySquareRoot(out var y))
        {
            return false;
        }

        var wantsLarger = (bytes[0] & LargerY) != 0;
        var found = new Point<T>(x, y.IsLarger == wantsLarger ? y : -y, T.One);
        point = Widen(found);
        return IsInSubgroup(found);
    }

    /// <summary>The point over the group's own field.</summary>
    public abstract Point<T> Narrow(in Point<Fp2> point);

    protected abstract Point<Fp2> Widen(in Point<T> point);

    protected abstract Point<T> Endomorphism(in Point<T> point);

    /// <summary>The multiple by RFC 9380's effective cofactor.</summary>
    protected abstract Point<T> ClearCofactor(in Point<T> point);

    // Signed digits that are zero or odd, least significant first.
    private static void WriteNonAdjacentForm(UInt128 number, Span<sbyte> digits)
    {
        for (var bit = 0; number != 0; bit++, number >>= 1)
        {
            if (UInt128.IsOddInteger(number))
            {
                digits[bit] = (sbyte)((int)number << (32 - WindowBits) >> (32 - WindowBits));
                number -= (UInt128)digits[bit];
            }
        }
    }

    // Scott, "A note on group membership tests for G1, G2 and GT on BLS pairing-friendly curves", 2021.
    private bool IsInSubgroup(in Point<T> point)
    {
        var multiple = point;
        for (var i = 0; i < zPower; i++)
        {
            multiple = multiple.TimesAbsoluteZ();
        }

        return (multiple + -Endomorphism(point)).IsInfinity;
    }

    // As r is below z⁴, the scalar has two or four parts to the base of the eigenvalue. They share their doublings.
    private Point<T> MultiplyInSubgroup(in Point<T> point, BigInteger scalar)
    {
        var parts = 4 / zPower;
        var length = (64 * zPower) + 1;
        Span<sbyte> digits = stackalloc sbyte[parts * length];
        for (var part = 0; part < parts; part++)
        {
            scalar = BigInteger.DivRem(scalar, eigenvalue, out var remainder);
            WriteNonAdjacentForm((UInt128)remainder, digits.Slice(part * length, length));
        }

        Span<Point<T>> tables = stackalloc Point<T>[parts * OddMultiples];
        FillTables(point, tables);
        Point<T> sum = default;
        for (var bit = length - 1; bit >= 0; bit--)
        {
            sum.Double();
            for (var part = 0; part < parts; part++)
            {
                int digit = digits[(part * length) + bit];
                if (digit != 0)
                {
                    ref readonly var multiple = ref tables[(part * OddMultiples) + (Math.Abs(digit) / 2)];
                    sum.Add(digit > 0 ? multiple : -multiple);
                }
            }
        }

        return sum;
    }

    // The point's odd multiples, then their images under the endomorphism, again and again.
    private void FillTables(in Point<T> point, Span<Point<T>> tables)
    {
        var twice = point;
        twice.Double();
        tables[0] = point;
        for (var i = 1; i < OddMultiples; i++)
        {
            tables[i] = twice + tables[i - 1];
        }

        Point<T>.MakeAffine(tables[..OddMultiples]);
        for (var i = OddMultiples; i < tables.Length; i++)
        {
            tables[i] = Endomorphism(tables[i - OddMultiples]);
        }
    }
}
