using System.Numerics;
using System.Runtime.CompilerServices;
using Bench.Core.Providers.Builtin.Modular;
using static Bench.Core.Providers.Builtin.TypeA.Limbs;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>
/// An element of the 512-bit field, as a Montgomery residue below 2q. Nothing here runs in constant time.
/// </summary>
[SkipLocalsInit]
internal struct Fq
{
    public const int Bytes = 64;

    private const long TopOfQ = (long)MontgomeryArithmetic.Q8;
    private const int WindowBits = 4;

    private static readonly BigInteger Radix = BigInteger.One << (Count * LimbBits);
    private static readonly Limbs[] MultiplesOfQ =
    [
        .. Enumerable.Range(0, 4).Select(times => From(times * TypeAParameters.Q)),
    ];
    private static readonly ModularInversion Inversion = new(
        MultiplesOfQ[1][..].ToArray(),
        LimbBits,
        MontgomeryArithmetic.NegatedInverse
    );
    private static readonly Fq RadixSquared = new(From(BigInteger.ModPow(Radix, 2, TypeAParameters.Q)));
    private static readonly Fq RadixCubed = new(From(BigInteger.ModPow(Radix, 3, TypeAParameters.Q)));
    private static readonly byte[] RootExponent = TypeAParameters.ToBytes((TypeAParameters.Q + 1) / 4);

    public static readonly Fq One = new(From(Radix % TypeAParameters.Q));
    public static readonly Fq Half = (One + One).Invert();

    private Limbs limbs;

    private Fq(in Limbs residue) => limbs = residue;

    public readonly bool IsZero =>
        !((ReadOnlySpan<ulong>)limbs).ContainsAnyExcept(0UL)
        || ((ReadOnlySpan<ulong>)limbs).SequenceEqual(MultiplesOfQ[1]);

    public readonly bool IsOdd => (ToNumber()[0] & 1) != 0;

    // The top limbs alone tell how many times q must be taken away or added to stay below 2q.
    [MethodImpl(MontgomeryArithmetic.Kernel)]
    public static Fq operator +(in Fq a, in Fq b)
    {
        var top = (long)(a.limbs[8] + b.limbs[8]);
        ref readonly var excess = ref MultiplesOfQ[
            Exceeds(top, TopOfQ) + Exceeds(top, (2 * TopOfQ) + 1) + Exceeds(top, (3 * TopOfQ) + 2)
        ];
        return AddAndSubtract(a.limbs, b.limbs, excess);
    }

    [MethodImpl(MontgomeryArithmetic.Kernel)]
    public static Fq operator -(in Fq a, in Fq b)
    {
        var deficit = (long)(b.limbs[8] - a.limbs[8]) + 1;
        return AddAndSubtract(a.limbs, MultiplesOfQ[Exceeds(deficit, 0) + Exceeds(deficit, TopOfQ)], b.limbs);
    }

    public static Fq operator -(in Fq a) => default(Fq) - a;

    [MethodImpl(MontgomeryArithmetic.Kernel)]
    public static Fq operator *(in Fq a, in Fq b)
    {
        MontgomeryArithmetic.Multiply(a.limbs, b.limbs, out var wide);
        Unsafe.SkipInit(out Fq result);
        MontgomeryArithmetic.Reduce(wide, out result.limbs);
        return result;
    }

    /// <summary>False unless the bytes are a big-endian number below q.</summary>
    public static bool TryRead(ReadOnlySpan<byte> bytes, out Fq element)
    {
        var number = Read(bytes[..Bytes]);
        element = new Fq(number) * RadixSquared;
        return number.IsLessThan(MultiplesOfQ[1]);
    }

    public static Fq FromNumber(BigInteger number) => new Fq(From(number)) * RadixSquared;

    public readonly void Write(Span<byte> bytes) => ToNumber().Write(bytes[..Bytes]);

    public readonly bool IsEqualTo(in Fq other) => (this - other).IsZero;

    [MethodImpl(MontgomeryArithmetic.Kernel)]
    public readonly Fq Square()
    {
        MontgomeryArithmetic.Square(limbs, out var wide);
        Unsafe.SkipInit(out Fq result);
        MontgomeryArithmetic.Reduce(wide, out result.limbs);
        return result;
    }

    /// <summary>Zero for zero.</summary>
    public readonly Fq Invert()
    {
        if (IsZero)
        {
            return default;
        }

        Fq inverse = default;
        Inversion.Invert(limbs, inverse.limbs);
        return inverse * RadixCubed;
    }

    /// <summary>As q is 3 modulo 4, the power (q + 1) / 4 is a root if there is one.</summary>
    public readonly bool TrySquareRoot(bool odd, out Fq root)
    {
        Span<Fq> powers = stackalloc Fq[1 << WindowBits];
        powers[0] = One;
        for (var i = 1; i < powers.Length; i++)
        {
            powers[i] = powers[i - 1] * this;
        }

        root = One;
        foreach (var octet in RootExponent)
        {
            root = root.Square().Square().Square().Square() * powers[octet >> WindowBits];
            root = root.Square().Square().Square().Square() * powers[octet & (powers.Length - 1)];
        }

        root = root.IsOdd == odd ? root : -root;
        return root.Square().IsEqualTo(this);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static long Exceeds(long value, long limit) => (limit - value) >>> 63;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ulong Carry(ulong sum) => (ulong)((long)sum >> LimbBits);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static Fq AddAndSubtract(in Limbs a, in Limbs plus, in Limbs minus)
    {
        Unsafe.SkipInit(out Fq result);
        var sum = a[0] + plus[0] - minus[0];
        result.limbs[0] = sum & Mask;
        sum = a[1] + plus[1] - minus[1] + Carry(sum);
        result.limbs[1] = sum & Mask;
        sum = a[2] + plus[2] - minus[2] + Carry(sum);
        result.limbs[2] = sum & Mask;
        sum = a[3] + plus[3] - minus[3] + Carry(sum);
        result.limbs[3] = sum & Mask;
        sum = a[4] + plus[4] - minus[4] + Carry(sum);
        result.limbs[4] = sum & Mask;
        sum = a[5] + plus[5] - minus[5] + Carry(sum);
        result.limbs[5] = sum & Mask;
        sum = a[6] + plus[6] - minus[6] + Carry(sum);
        result.limbs[6] = sum & Mask;
        sum = a[7] + plus[7] - minus[7] + Carry(sum);
        result.limbs[7] = sum & Mask;
        sum = a[8] + plus[8] - minus[8] + Carry(sum);
        result.limbs[8] = sum & Mask;
        return result;
    }

    // Dividing by R gives at most q, and q itself only for zero.
    private readonly Limbs ToNumber() => IsZero ? default : (this * new Fq(Read([1]))).limbs;
}
