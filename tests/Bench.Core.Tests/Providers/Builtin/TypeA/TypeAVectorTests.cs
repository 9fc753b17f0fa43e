using System.Text.Json;
using Bench.Core.Providers.Builtin.TypeA;
using Bench.Core.Schemes.Pairings;
using Bench.Core.Tests.Schemes.Pairings;

namespace Bench.Core.Tests.Providers.Builtin.TypeA;

/// <summary>PBC's own output. Its digests go into the maps as they are.</summary>
public sealed class TypeAVectorTests
{
    private static readonly TypeAPairing Pairing = new(digest => digest.ToArray());

    private readonly JsonElement file = PairingVectors.Read("type_a.json");

    [Fact]
    public void Parameters_and_generators_are_the_same()
    {
        Assert.Equal(file.Hex("q"), TypeAParameters.ToBytes(TypeAParameters.Q));
        Assert.Equal(file.Hex("r"), TypeAParameters.Order);
        Assert.Equal(Plain(file.At("g")), Plain(Pairing.G1.Generator));
        Assert.Equal(Plain(file.At("g2")), Plain(Pairing.G2.Generator));
    }

    [Fact]
    public void Digests_map_to_the_same_points_and_scalars() => Assert.All(file.Cases("from_hash"), entry =>
        {
            var point = Pairing.G1.Hash(entry.Hex("input"));
            Assert.Equal(Plain(entry.At("point")), Plain(point));
            Assert.Equal(entry.Hex("compressed"), PbcFormat.Compress(point));
            Assert.Equal(entry.Hex("zr"), Pairing.HashToScalar(entry.Hex("input")));
        });

    [Fact]
    public void Multiples_are_the_same() => Assert.All(file.Cases("scalar_mul"), entry =>
        {
            Assert.Equal(Plain(entry.At("kg")), Plain(Pairing.G1.Generator.Multiply(entry.Hex("k"))));
            Assert.Equal(Plain(entry.At("kg")), Plain(Pairing.G1.ReadPoint(entry.Hex("compressed"))));
        });

    [Fact]
    public void Pairings_are_the_same() => Assert.All(file.Cases("pairing"), entry =>
        {
            Assert.True(
                Pairing.TryReadOperands([.. Plain(entry.At("P")), .. Plain(entry.At("Q"))], out var p, out var q)
            );
            Assert.Equal([.. entry.Hex("e", "re"), .. entry.Hex("e", "im")], Pairing.Encode(Pairing.Pair(p, q)));
        });

    [Fact]
    public void Bls_signatures_are_the_same() =>
        Assert.All(file.Cases("bls"), entry =>
            AssertSigns(
                new Bls<TypeAPoint, Fq2>(
                    Pairing,
                    BlsForm.ShortKey,
                    Scalars.Replay(entry.Hex("sk"), TypeAParameters.Order)
                ),
                entry,
                Compressed(entry.At("pk")),
                entry.Hex("compressed")
            )
        );

    [Fact]
    public void BonehBoyen_signatures_are_the_same() =>
        Assert.All(file.Cases("boneh_boyen"), entry =>
            AssertSigns(
                new BonehBoyen<TypeAPoint, Fq2>(
                    Pairing,
                    Scalars.Replay([.. entry.Hex("x"), .. entry.Hex("y"), .. entry.Hex("t")], TypeAParameters.Order),
                    omitsSign: true
                ),
                entry,
                [.. Compressed(entry.At("u")), .. Compressed(entry.At("v"))],
                entry.Hex("signature")
            )
        );

    [Fact]
    public void Invalid_points_are_refused() =>
        Assert.All(file.Cases("invalid_points"), entry =>
            Assert.False(
                entry.TryGetProperty("point", out var point)
                    ? PbcFormat.TryReadPlain(Plain(point), out _)
                    : PbcFormat.TryDecompress(entry.Hex("compressed"), out _)
            )
        );

    private static void AssertSigns(
        IPairingSignatureScheme<TypeAPoint> scheme,
        JsonElement entry,
        byte[] publicKey,
        byte[] signature
    )
    {
        var key = scheme.GenerateKey();
        Assert.Equal(publicKey, key.Public);
        Assert.Equal(signature, scheme.Sign(key.Secret, entry.Hex("digest")));
        Assert.True(scheme.Accepts(publicKey, entry.Hex("digest"), signature));
        Assert.False(scheme.Accepts(publicKey, entry.Hex("rejected_digest"), signature));
    }

    private static byte[] Plain(JsonElement point) => [.. point.Hex("x"), .. point.Hex("y")];

    private static byte[] Compressed(JsonElement point) => [.. point.Hex("x"), (byte)(point.Hex("y")[^1] & 1)];

    private static byte[] Plain(TypeAPoint point) => Pairing.Encode(new Fq2(point.X, point.Y));
}
