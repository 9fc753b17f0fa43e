using System.Numerics;
using System.Runtime.Intrinsics.Arm;
using System.Runtime.Intrinsics.X86;
using Bench.Core.Providers.Builtin.Modular;
using Bench.Core.Providers.Builtin.TypeA;
using Bench.Core.Tests.Schemes.Pairings;
using CsCheck;

namespace Bench.Core.Tests.Providers.Builtin.TypeA;

public sealed class TypeAFieldTests
{
    private static readonly BigInteger Q = TypeAParameters.Q;
    private static readonly BigInteger InverseRadix = BigInteger.ModPow(BigInteger.One << 522, Q - 2, Q);

    // Carries go wrong at residues near 0, near q and near a limb's edge, so those are drawn as often as random ones.
    private static readonly Gen<BigInteger> Edges = Gen.Select(
        Gen.Int[0, 8],
        Gen.Int[-2, 2],
        Gen.Int[-1, 1],
        (limb, offset, sign) => Reduced((sign * (BigInteger.One << (58 * limb))) + offset)
    );

    private static readonly Gen<BigInteger> Numbers = Gen.OneOf(
        Gen.Byte.Array[70].Select(bytes => TypeAParameters.ToNumber(bytes) % Q),
        Edges,
        Edges.Select(residue => residue * InverseRadix % Q)
    );

    [Fact]
    public void Chains_of_operations_agree_with_BigInteger() =>
        Numbers
            .Array[2]
            .ForSeeded(600, numbers =>
            {
                var (a, b) = (numbers[0], numbers[1]);
                var (x, y) = (Fq.FromNumber(a), Fq.FromNumber(b));
                for (var round = 0; round < 4; round++)
                {
                    AssertEqual(a * b, x * y);
                    AssertEqual(a * a, x.Square());
                    AssertEqual(-a, -x);
                    AssertEqual(b - a, y - x);
                    AssertEqual(0, x - x);
                    Assert.Equal(a == b, x.IsEqualTo(y));
                    Assert.Equal(!a.IsEven, x.IsOdd);
                    (a, b, x, y) = (Reduced(a + b), Reduced(a - b), x + y, x - y);
                }
            });

    [Fact]
    public void The_largest_limbs_overflow_no_column()
    {
        var largest = (BigInteger.One << 513) - 1;
        MontgomeryArithmetic.Multiply(Limbs.From(largest), Limbs.From(largest), out var product);
        MontgomeryArithmetic.Square(Limbs.From(largest), out var square);
        foreach (var wide in new[] { product, square })
        {
            MontgomeryArithmetic.Reduce(wide, out var limbs);
            var bytes = new byte[65];
            limbs.Write(bytes);
            Assert.Equal(largest * largest * InverseRadix % Q, TypeAParameters.ToNumber(bytes) % Q);
        }
    }

    [Fact]
    public void An_element_times_its_inverse_is_one() =>
        Numbers.ForSeeded(1000, a => AssertEqual(a.IsZero ? 0 : 1, Fq.FromNumber(a) * Fq.FromNumber(a).Invert()));

    [Fact]
    public void Roots_exist_by_Eulers_criterion_and_have_the_parity_asked_for() =>
        Gen.Select(Numbers.Where(a => !a.IsZero), Gen.Bool)
            .ForSeeded(40, drawn =>
            {
                var (a, odd) = drawn;
                var isSquare = BigInteger.ModPow(a, (Q - 1) / 2, Q).IsOne;
                Assert.Equal(isSquare, Fq.FromNumber(a).TrySquareRoot(odd, out var root));
                AssertEqual(isSquare ? a : -a, root.Square());
                Assert.Equal(odd, root.IsOdd);
            });

    [Fact]
    public void The_extension_multiplies_like_complex_numbers() =>
        Numbers
            .Array[4]
            .ForSeeded(100, n =>
            {
                var first = new Fq2(Fq.FromNumber(n[0]), Fq.FromNumber(n[1]));
                var product = first * new Fq2(Fq.FromNumber(n[2]), Fq.FromNumber(n[3]));
                AssertEqual((n[0] * n[2]) - (n[1] * n[3]), product.Real);
                AssertEqual((n[0] * n[3]) + (n[1] * n[2]), product.Imaginary);
                Assert.True(first.Square().IsEqualTo(first * first));
            });

    [Fact]
    public void Only_numbers_below_q_are_read()
    {
        Assert.True(Fq.TryRead(TypeAParameters.ToBytes(Q - 1), out var last));
        AssertEqual(-1, last);
        Assert.False(Fq.TryRead(TypeAParameters.ToBytes(Q), out _));
        Assert.False(Fq.TryRead(TypeAParameters.ToBytes((BigInteger.One << 512) - 1), out _));
    }

    [Fact]
    public void Portable_code_multiplies_only_where_there_is_no_intrinsic() =>
        Assert.Equal(
            Environment.GetEnvironmentVariable(PortableFallbackTests.Switch) == "0"
                || !(Bmi2.X64.IsSupported || ArmBase.Arm64.IsSupported),
            WordProduct.Multiplier == "portable code"
        );

    private static BigInteger Reduced(BigInteger number) => ((number % Q) + Q) % Q;

    private static void AssertEqual(BigInteger expected, Fq actual)
    {
        var bytes = new byte[Fq.Bytes];
        actual.Write(bytes);
        Assert.Equal(Reduced(expected), TypeAParameters.ToNumber(bytes));
    }
}
