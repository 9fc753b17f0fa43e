using System.Numerics;
using Bench.Core.Providers.Builtin.Bls12381;
using Bench.Core.Tests.Schemes.Pairings;
using CsCheck;

namespace Bench.Core.Tests.Providers.Builtin.Bls12381;

public sealed class Bls12381FieldTests
{
    private static readonly BigInteger P = CurveParameters.P;
    private static readonly BigInteger InverseRadix = BigInteger.ModPow(BigInteger.One << 392, P - 2, P);

    // Carries go wrong at residues near 0, near p and near a limb's edge, so those are drawn as often as random ones.
    private static readonly Gen<BigInteger> Edges = Gen.Select(
        Gen.Int[0, 6],
        Gen.Int[-2, 2],
        Gen.Int[-1, 1],
        (limb, offset, sign) => Reduced((sign * (BigInteger.One << (56 * limb))) + offset)
    );

    private static readonly Gen<BigInteger> Numbers = Gen.OneOf(
        Gen.Byte.Array[56].Select(bytes => CurveParameters.ToNumber(bytes) % P),
        Edges,
        Edges.Select(residue => residue * InverseRadix % P)
    );

    // Terms with the largest and smallest limbs that normalising may leave.
    private static readonly Gen<Fp> ExtremeTerms = Gen.Select(
        Gen.OneOfConst(0UL, Limbs.Mask, Limbs.Mask + 255, Limbs.Mask + 255).Array[6],
        Gen.OneOfConst(0UL, Montgomery.P6 * 162 / 100),
        (lower, top) => Limbs.From([.. lower, top]).ToElement()
    );

    [Fact]
    public void Chains_of_operations_agree_with_BigInteger() =>
        Numbers
            .Array[2]
            .ForSeeded(300, numbers =>
            {
                var (a, b) = (numbers[0], numbers[1]);
                var (x, y) = (Fp.FromNumber(a), Fp.FromNumber(b));
                for (var round = 0; round < 4; round++)
                {
                    AssertEqual(a * b, x * y);
                    AssertEqual(a * a, x.Square());
                    AssertEqual(-3 * a, -x.Thrice());
                    Assert.Equal(a == b, (x - y).IsZero);
                    Assert.Equal((!a.IsEven, a > P / 2), (x.IsOdd, x.IsLarger));
                    (a, b, x, y) = (Reduced(a + b), Reduced(a - b), x + y, x - y);
                }
            });

    [Fact]
    public void The_longest_sums_of_the_largest_terms_normalise() =>
        Gen.Select(ExtremeTerms, Gen.Int[-Fp.MaxTerms, Fp.MaxTerms])
            .ForSeeded(300, drawn =>
            {
                foreach (var count in new[] { drawn.Item2, Fp.MaxTerms, -Fp.MaxTerms })
                {
                    var normalised = Times(drawn.Item1, count).Normalize();
                    Assert.Equal(Reduced(count * Value(drawn.Item1)), Value(normalised) % P);
                    Assert.InRange(Value(normalised), 1, P * 162 / 100);
                    Assert.All(LimbsOf(normalised), limb => Assert.InRange(limb, 0, (long)Limbs.Mask + 256));
                }
            });

    [Fact]
    public void The_largest_factors_and_sums_of_products_overflow_no_column() =>
        ExtremeTerms
            .Array[2]
            .ForSeeded(300, terms =>
            {
                var (a, b) = (Value(terms[0]), Value(terms[1]));
                Montgomery.Square(terms[0], out var square);
                Assert.Equal(a * a, Value(square.Low) + (Value(square.High) << 392));
                Montgomery.Multiply(terms[0].Twice(), terms[1].Twice(), out var product);
                Assert.Equal(4 * a * b, Value(product.Low) + (Value(product.High) << 392));
                foreach (var count in new[] { Fp.MaxTerms, -Fp.MaxTerms })
                {
                    Montgomery.Reduce(new FpWide(Times(product.Low, count), Times(product.High, count)), out var sum);
                    Assert.Equal(Reduced(count * 4 * a * b * InverseRadix), Reduced(Value(sum)));
                    Assert.InRange(Value(sum), -P / 4, 5 * P / 4);
                }
            });

    [Fact]
    public void An_element_times_its_inverse_is_one() =>
        Numbers.ForSeeded(300, a => AssertEqual(a.IsZero ? 0 : 1, Fp.FromNumber(a) * Fp.FromNumber(a).Invert()));

    [Fact]
    public void Roots_exist_by_Eulers_criterion() =>
        Numbers
            .Array[2]
            .ForSeeded(12, numbers =>
            {
                var (a, b) = (numbers[0], numbers[1]);
                AssertRoot(Fp.FromNumber(a), norm: a);
                AssertRoot(Fp2.FromNumbers(a, b), (a * a) + (b * b));
                AssertRoot(Fp2.FromNumbers(a, 0), a * a);
                AssertRoot(Fp2.FromNumbers(0, b), b * b);
            });

    [Fact]
    public void Only_numbers_below_p_are_read()
    {
        Assert.True(Fp.TryRead((P - 1).ToByteArray(isUnsigned: true, isBigEndian: true), out var last));
        AssertEqual(-1, last);
        Assert.False(Fp.TryRead(P.ToByteArray(isUnsigned: true, isBigEndian: true), out _));
        Assert.False(Fp.TryRead([.. Enumerable.Repeat(byte.MaxValue, Fp.Bytes)], out _));
    }

    private static void AssertRoot<T>(T value, BigInteger norm)
        where T : unmanaged, IField<T>
    {
        var isSquare = BigInteger.ModPow(norm, (P - 1) / 2, P) != P - 1;
        Assert.Equal(isSquare, value.TrySquareRoot(out var root));
        Assert.True((root.Square() - (isSquare ? value : value * T.NonSquare)).IsZero);
    }

    private static Fp Times(Fp term, int count) =>
        Enumerable.Repeat(count < 0 ? -term : term, Math.Abs(count)).Aggregate(default(Fp), (sum, next) => sum + next);

    private static long[] LimbsOf(Fp element)
    {
        var limbs = Limbs.Of(element);
        ulong[] inOrder = [limbs.L0, limbs.L1, limbs.L2, limbs.L3, limbs.L4, limbs.L5, limbs.L6];
        return Array.ConvertAll(inOrder, limb => (long)limb);
    }

    private static BigInteger Value(Fp element) =>
        LimbsOf(element).Select((limb, index) => (BigInteger)limb << (56 * index)).Aggregate(BigInteger.Add);

    private static BigInteger Reduced(BigInteger number) => ((number % P) + P) % P;

    private static void AssertEqual(BigInteger expected, Fp actual)
    {
        var bytes = new byte[Fp.Bytes];
        actual.Write(bytes);
        Assert.Equal(Reduced(expected), CurveParameters.ToNumber(bytes));
    }
}
