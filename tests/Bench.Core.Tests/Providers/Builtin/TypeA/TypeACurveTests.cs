using System.Numerics;
using Bench.Core.Catalog;
using Bench.Core.Providers.Builtin.TypeA;
using Bench.Core.Results;
using Bench.Core.Tests.Schemes.Pairings;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Providers.Builtin.TypeA;

public sealed class TypeACurveTests
{
    private static readonly TypeAPairing Pairing = (TypeAPairing)new TypeACurve().Open();
    private static readonly TypeAPoint G = Pairing.G1.Generator;

    [Theory]
    [InlineData("pairing-typea")]
    [InlineData("bls-typea")]
    [InlineData("bb-typea")]
    public void Our_answers_are_those_of_PBC(string id) =>
        Assert.Equal(
            new VerificationResult(CaseStatus.Ok),
            KnownAnswerTest.Check(Catalogue.Builtin.Find(id)!, Catalogue.Builtin.Find(id)!.Implementations[0])
        );

    [Fact]
    public void The_pairing_is_bilinear() => PairingLaws.AssertBilinear(Pairing);

    [Fact]
    public void Encodings_are_strict() => PairingLaws.AssertEncodingsAreStrict(Pairing);

    [Fact]
    public void Scalars_agree_with_BigInteger() => PairingLaws.AssertScalarsAgreeWithBigInteger(Pairing);

    [Fact]
    public void BonehBoyen_refuses_another_spelling_of_t() =>
        PairingLaws.AssertBonehBoyenRefusesAnotherSpellingOfT(Pairing);

    [Fact]
    public void The_ladder_agrees_with_repeated_addition_on_both_sides_of_the_order()
    {
        var sum = -(G + G + G);
        for (var k = -3; k <= 5; k++, sum += G)
        {
            foreach (var scalar in new BigInteger[] { k, TypeAParameters.R + k }.Where(scalar => scalar >= 0))
            {
                var multiple = G.Multiply(TypeAParameters.ToBytes(scalar));
                Assert.Equal(k == 0, multiple.IsInfinity);
                Assert.True(multiple.X.IsEqualTo(sum.X) && multiple.Y.IsEqualTo(sum.Y), $"{scalar}");
            }
        }
    }

    [Fact]
    public void A_point_of_the_subgroup_plus_one_of_order_2_is_refused()
    {
        // Adding (0, 0) inverts x. The ladder on x alone must not be fooled by it.
        Assert.True(TypeAPoint.TryLift(G.X.Invert(), oddY: true, out var shifted));
        Assert.False(PbcFormat.TryDecompress(PbcFormat.Compress(shifted), out _));
    }

    [Fact]
    public void A_point_has_one_encoding()
    {
        var bytes = PbcFormat.Compress(G);
        Assert.False(PbcFormat.TryDecompress([.. bytes[..^1], (byte)(bytes[^1] + 2)], out _));
        Assert.False(
            PbcFormat.TryDecompress(
                [
                    .. TypeAParameters.ToBytes(TypeAParameters.ToNumber(bytes.AsSpan(0, Fq.Bytes)) + TypeAParameters.Q),
                    bytes[^1],
                ],
                out _
            )
        );
        Assert.Throws<ArgumentException>(() => PbcFormat.Compress(default));
    }

    [Fact]
    public void A_pairing_allocates_nothing()
    {
        var algorithm = Catalogue.Builtin.Find("pairing-typea")!.Implementations[0];
        using var workload = algorithm.CreateWorkload(
            algorithm.Operations.Single(operation => operation.Name == "pairing"),
            0
        );
        workload.Run();

        // The least of a few calls, since the runtime may allocate on this thread when it recompiles.
        Assert.Equal(
            0,
            Enumerable
                .Range(0, 3)
                .Min(_ =>
                {
                    var before = GC.GetAllocatedBytesForCurrentThread();
                    workload.Run();
                    return GC.GetAllocatedBytesForCurrentThread() - before;
                })
        );
    }
}
