using System.Numerics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;
using Bench.Core.Providers.Builtin.Modular;
using static Bench.Core.Providers.Builtin.Bls12381.CurveParameters;
using static Bench.Core.Providers.Builtin.Bls12381.Montgomery;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>An element of the 381-bit field, as a Montgomery residue. Nothing here runs in constant time.</summary>
/// <remarks>
/// Addition and subtraction work on signed limbs in vectors, and neither carry nor reduce. So a value may be the sum or
/// difference of at most <see cref="MaxTerms"/> terms, where a term is a product or a normalised value.
/// </remarks>
[SkipLocalsInit]
[StructLayout(LayoutKind.Sequential)]
internal readonly struct Fp : IField<Fp>
{
    public const int MaxTerms = 48;

    // The bits of a value from 380 up, as a signed byte, choose its offset.
    private const int OffsetShift = 380 - (6 * Limbs.LimbBits);
    private const int WindowBits = 5;

    private static readonly Fp[] Offsets = [.. Enumerable.Range(0, 256).Select(index => Offset((sbyte)index))];
    private static readonly BigInteger Radix = BigInteger.One << (Limbs.Count * Limbs.LimbBits);
    private static readonly Fp RadixSquared = Limbs.From(BigInteger.ModPow(Radix, 2, P)).ToElement();
    private static readonly Fp RadixCubed = Limbs.From(BigInteger.ModPow(Radix, 3, P)).ToElement();
    private static readonly Limbs Modulus = Limbs.From(P);
    private static readonly Limbs HalfModulus = Limbs.From(P / 2);
    private static readonly ModularInversion Inversion = new(
        [P0, P1, P2, P3, P4, P5, P6],
        Limbs.LimbBits,
        NegatedInverse
    );
    private static readonly byte[] RootWindows = SlidingWindows((P - 3) / 4);

    private readonly Vector128<long> limbs04,
        limbs15,
        limbs26,
        limbs3;

    [MethodImpl(Inline)]
    private Fp(Vector128<long> first, Vector128<long> second, Vector128<long> third, Vector128<long> fourth)
    {
        limbs04 = first;
        limbs15 = second;
        limbs26 = third;
        limbs3 = fourth;
    }

    public static int Bytes => 48;

    public static Fp One { get; } = FromNumber(1);

    public static Fp NonSquare { get; } = FromNumber(11);

    // A normalised zero is p itself, and its lowest limb is exact.
    public bool IsZero
    {
        [MethodImpl(Optimized)]
        get => Normalize().limbs04.ToScalar() == (long)P0 && ToNumber().CompareTo(default) == 0;
    }

    public bool IsOdd => (ToNumber().L0 & 1) != 0;

    public bool IsLarger => ToNumber().CompareTo(HalfModulus) > 0;

    private static Fp RootOfNegatedNonSquare { get; } = (-NonSquare).InverseRoot() * NonSquare;

    [MethodImpl(Inline)]
    public static Fp operator +(in Fp a, in Fp b) =>
        Vector128.IsHardwareAccelerated
            ? new(a.limbs04 + b.limbs04, a.limbs15 + b.limbs15, a.limbs26 + b.limbs26, a.limbs3 + b.limbs3)
            : PortableAddition.Add(a, b, sign: 1);

    [MethodImpl(Inline)]
    public static Fp operator -(in Fp a, in Fp b) =>
        Vector128.IsHardwareAccelerated
            ? new(a.limbs04 - b.limbs04, a.limbs15 - b.limbs15, a.limbs26 - b.limbs26, a.limbs3 - b.limbs3)
            : PortableAddition.Add(a, b, sign: -1);

    [MethodImpl(Inline)]
    public static Fp operator -(in Fp a) => default(Fp) - a;

    [MethodImpl(Optimized)]
    public static Fp operator *(in Fp a, in Fp b)
    {
        MultiplyNormalized(a.Normalize(), b.Normalize(), out var product);
        return product;
    }

    public static Fp FromNumber(BigInteger number) => Limbs.From(number % P).ToElement() * RadixSquared;

    public static Fp FromHex(string digits) => FromNumber(CurveParameters.ToNumber(Convert.FromHexString(digits)));

    public static bool TryRead(ReadOnlySpan<byte> bytes, out Fp element)
    {
        var number = Limbs.Read(bytes[..Bytes]);
        element = number.ToElement() * RadixSquared;
        return number.CompareTo(Modulus) < 0;
    }

    public void Write(Span<byte> bytes) => ToNumber().Write(bytes[..Bytes]);

    /// <summary>The same element as one term: above 0 and below 1.62p, in limbs from 0 to 2^56 + 255.</summary>
    [MethodImpl(Inline)]
    public Fp Normalize()
    {
        ref readonly var offset = ref Offsets[(byte)(limbs26.GetElement(1) >> OffsetShift)];
        if (!Vector128.IsHardwareAccelerated)
        {
            return PortableAddition.Carry(this + offset);
        }

        var mask = Vector128.Create((long)Limbs.Mask);
        var first = limbs04 + offset.limbs04;
        var second = limbs15 + offset.limbs15;
        var third = limbs26 + offset.limbs26;
        var fourth = limbs3 + offset.limbs3;

        // Limb 3 carries into the other lane, and swaps with the padding, which is zero.
        return new Fp(
            (first & mask) + Vector128.Shuffle(fourth >>> Limbs.LimbBits, Vector128.Create(1L, 0L)),
            (second & mask) + (first >>> Limbs.LimbBits),
            (third & mask) + (second >>> Limbs.LimbBits),
            (fourth & mask) + (third >>> Limbs.LimbBits)
        );
    }

    [MethodImpl(Inline)]
    public Fp Twice() => this + this;

    [MethodImpl(Inline)]
    public Fp Thrice() => this + this + this;

    [MethodImpl(Optimized)]
    public Fp Square()
    {
        Montgomery.Square(Normalize(), out var wide);
        Reduce(wide, out var square);
        return square;
    }

    public Fp Invert()
    {
        if (IsZero)
        {
            return default;
        }

        var residue = Limbs.Of(this * One);
        Span<ulong> inverse = stackalloc ulong[Limbs.Count];
        Inversion.Invert([residue.L0, residue.L1, residue.L2, residue.L3, residue.L4, residue.L5, residue.L6], inverse);
        MultiplyNormalized(Limbs.From(inverse).ToElement(), RadixCubed, out var result);
        return result;
    }

    public bool TrySquareRoot(out Fp root)
    {
        root = InverseRoot() * this;
        if ((root.Square() - this).IsZero)
        {
            return true;
        }

        root *= RootOfNegatedNonSquare;
        return false;
    }

    /// <summary>The power (p - 3) / 4. It is the inverse of a root of this or else of its negative.</summary>
    [MethodImpl(Optimized)]
    public Fp InverseRoot()
    {
        // A lone product is already normalised.
        Span<Fp> oddPowers = stackalloc Fp[1 << (WindowBits - 1)];
        oddPowers[0] = Normalize();
        var square = Square();
        for (var i = 1; i < oddPowers.Length; i++)
        {
            MultiplyNormalized(oddPowers[i - 1], square, out oddPowers[i]);
        }

        var power = oddPowers[RootWindows[^1] / 2];
        for (var bit = RootWindows.Length - 2; bit >= 0; bit--)
        {
            Montgomery.Square(power, out var wide);
            Reduce(wide, out power);
            if (RootWindows[bit] != 0)
            {
                MultiplyNormalized(power, oddPowers[RootWindows[bit] / 2], out power);
            }
        }

        return power;
    }

    [MethodImpl(Inline)]
    private static void MultiplyNormalized(in Fp a, in Fp b, out Fp product)
    {
        Multiply(a, b, out var wide);
        Reduce(wide, out product);
    }

    // The multiple of p that takes a value to just above zero. Each of its limbs borrows 2^63 from the next, which
    // makes any signed limb positive.
    private static Fp Offset(int topBits)
    {
        var least = ((BigInteger)topBits << 380) - (BigInteger.One << 346);
        var multiples = (least / P) - (least.Sign < 0 ? 1 : 0);
        const ulong Borrowed = 1UL << 63;
        const ulong Lent = Borrowed >> Limbs.LimbBits;
        const ulong Both = Borrowed - Lent;
        return Limbs.From(-multiples * P).ToElement()
            + Limbs.From([Borrowed, Both, Both, Both, Both, Both, unchecked(0 - Lent)]).ToElement();
    }

    // One digit for each bit, least significant first. A digit is zero or odd.
    private static byte[] SlidingWindows(BigInteger exponent)
    {
        var digits = new List<byte>();
        for (; !exponent.IsZero; exponent >>= 1)
        {
            digits.Add(exponent.IsEven ? (byte)0 : (byte)(exponent % (1 << WindowBits)));
            exponent -= digits[^1];
        }

        return [.. digits];
    }

    // Dividing by R gives at most p, and p itself only for zero.
    private Limbs ToNumber()
    {
        Reduce(new FpWide(Normalize(), default), out var reduced);
        var number = Limbs.Of(reduced);
        return number.CompareTo(Modulus) == 0 ? default : number;
    }
}
