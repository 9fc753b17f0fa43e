using System.Numerics;
using System.Text;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.Builtin.Bls12381;
using Bench.Core.Tests.Schemes.Pairings;
using CsCheck;

namespace Bench.Core.Tests.Providers.Builtin.Bls12381;

public sealed class Bls12381CurveTests : Bls12381Tests
{
    // A scalar is split at the powers of z, and reduced by r.
    private static readonly Gen<byte[]> AnyScalar = Gen.OneOf(
        Gen.Byte.Array[32],
        Gen.Select(
            Gen.OneOfConst([0, CurveParameters.R, .. Enumerable.Range(1, 4).Select(PowerOfZ)]),
            Gen.Int[-2, 2],
            (edge, offset) => BigInteger.Abs(edge + offset).ToByteArray(isUnsigned: true, isBigEndian: true)
        )
    );

    public static TheoryData<string> References => [Provider.Mcl, Provider.MclWasm];

    [Fact]
    public void It_obeys_the_laws()
    {
        using var pairing = new Bls12381Curve().Open();
        PairingLaws.AssertBilinear(pairing);
        PairingLaws.AssertEncodingsAreStrict(pairing);
        PairingLaws.AssertScalarsAgreeWithBigInteger(pairing);
        PairingLaws.AssertBonehBoyenRefusesAnotherSpellingOfT(pairing);
    }

    [Theory]
    [MemberData(nameof(References))]
    public void Random_input_gives_the_same_bytes_as_mcl(string reference)
    {
        using IPairing<object, object> ours = Open(Provider.Builtin),
            theirs = Open(reference);
        Gen.Select(Gen.Byte.Array[0, 200], AnyScalar, AnyScalar)
            .ForSeeded(24, drawn => Assert.Equal(Results(theirs, drawn), Results(ours, drawn)));
    }

    [Theory]
    [MemberData(nameof(References))]
    public void Changed_encodings_are_read_or_refused_as_by_mcl(string reference)
    {
        using IPairing<object, object> ours = Open(Provider.Builtin),
            theirs = Open(reference);
        Gen.Select(Gen.Byte.Array[8], Gen.Bool, Gen.OneOfConst(0, 0, 20, 47), Gen.Int[0, 7])
            .ForSeeded(80, drawn =>
            {
                var (message, isG2, index, bit) = drawn;
                var (ourGroup, theirGroup) = isG2 ? (ours.G2, theirs.G2) : (ours.G1, theirs.G1);
                var bytes = ourGroup.Compress(ourGroup.Hash(message));
                bytes[index] ^= (byte)(1 << bit);
                Assert.Equal(ReadAndWrite(theirGroup, bytes), ReadAndWrite(ourGroup, bytes));
            });

        static byte[]? ReadAndWrite(IPairingGroup<object> group, byte[] bytes) =>
            group.TryDecompress(bytes, out var point) ? group.Compress(point) : null;
    }

    [Fact]
    public void A_pairing_allocates_nothing()
    {
        using var pairing = new Bls12381Curve().Open();
        var (p, q) = (pairing.G1.Hash([1]), pairing.G2.Hash([2]));
        pairing.Pair(p, q);
        var before = GC.GetAllocatedBytesForCurrentThread();
        pairing.Pair(p, q);
        Assert.Equal(before, GC.GetAllocatedBytesForCurrentThread());
    }

    [Fact]
    public void A_point_of_order_three_is_outside_G1()
    {
        using var pairing = new Bls12381Curve().Open();
        Assert.False(pairing.G1.TryDecompress([0x80, .. new byte[47]], out _));
    }

    [Fact]
    public void More_pairs_than_the_stack_holds_are_all_multiplied()
    {
        using var pairing = new Bls12381Curve().Open();
        var (p, q) = (pairing.G1.Generator, pairing.G2.Generator);
        var loop = pairing.MillerLoop([.. Enumerable.Repeat(p, 65)], [.. Enumerable.Repeat(q, 65)]);
        Assert.True(pairing.AreEqual(pairing.Pair(pairing.G1.Multiply(p, [65]), q), pairing.FinalExponentiation(loop)));
    }

    [Fact]
    public void Messages_are_expanded_as_in_RFC_9380()
    {
        var file = PairingVectors.Read("rfc9380/expand_message_xmd_SHA256_38.json");
        Assert.All(file.Cases("tests"), entry =>
        {
            var expanded = new byte[entry.Hex("uniform_bytes").Length];
            new HashToField(file.Text("DST")).Expand(Encoding.ASCII.GetBytes(entry.Text("msg")), expanded);
            Assert.Equal(entry.Hex("uniform_bytes"), expanded);
        });
    }

    private static BigInteger PowerOfZ(int exponent) => BigInteger.Pow(CurveParameters.AbsoluteZ, exponent);

    private static byte[][] Results(IPairing<object, object> pairing, (byte[] Message, byte[] A, byte[] B) input)
    {
        var (g1, g2) = (pairing.G1, pairing.G2);
        var (p, q) = (g1.Hash(input.Message), g2.Hash(input.Message));
        var (ap, bq) = (g1.Multiply(p, input.A), g2.Multiply(q, input.B));
        return
        [
            .. new[] { p, ap, g1.Add(p, ap), g1.Add(ap, ap), g1.Multiply(ap, input.B) }.Select(one => g1.Compress(one)),
            .. new[] { q, bq, g2.Add(bq, q), g2.Add(bq, bq), g2.Multiply(bq, input.A) }.Select(one => g2.Compress(one)),
            pairing.Encode(pairing.Pair(ap, bq)),
            pairing.HashToScalar(input.Message),
            pairing.InvertSum(input.A, input.B, input.A, input.B) ?? [],
        ];
    }
}
