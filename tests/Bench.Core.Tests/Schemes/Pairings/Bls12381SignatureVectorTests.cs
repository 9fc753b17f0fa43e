using System.Text.Json;
using Bench.Core.Schemes.Pairings;
using Bls = Bench.Core.Schemes.Pairings.Bls<object, object>;

namespace Bench.Core.Tests.Schemes.Pairings;

/// <summary>The shared vectors for BLS and Boneh-Boyen on BLS12-381.</summary>
public sealed class Bls12381SignatureVectorTests : Bls12381Tests
{
    [Theory]
    [MemberData(nameof(Providers))]
    public void Ethereums_signing_and_aggregation_agree(string provider)
    {
        var file = PairingVectors.Read("ethereum_bls.json");
        using var pairing = Open(provider);
        var bls = new Bls(pairing, BlsForm.ShortKey, Scalars.Random(pairing.Order));
        Assert.All(file.Cases("sign"), entry =>
            Assert.Equal(
                Output(entry),
                Scalars.IsInRange(entry.Hex("input", "privkey"), pairing.Order)
                    ? bls.Sign(entry.Hex("input", "privkey"), entry.Hex("input", "message"))
                    : null
            )
        );
        Assert.All(file.Cases("aggregate"), entry =>
            Assert.Equal(Output(entry), bls.Aggregate(entry.HexList("input")))
        );

        static byte[]? Output(JsonElement entry) =>
            entry.At("output").ValueKind == JsonValueKind.Null ? null : entry.Hex("output");
    }

    [Theory]
    [MemberData(nameof(Providers))]
    public void Ethereums_verdicts_agree(string provider)
    {
        var file = PairingVectors.Read("ethereum_bls.json");
        using var pairing = Open(provider);
        var bls = new Bls(pairing, BlsForm.ShortKey, Scalars.Random(pairing.Order));
        Judge("verify", input => bls.Accepts(input.Hex("pubkey"), input.Hex("message"), input.Hex("signature")));
        Judge("aggregate_verify", input =>
            bls.ReadKeys(input.HexList("pubkeys")) is { } keys
            && bls.VerifyAggregate(keys, input.HexList("messages"), input.Hex("signature"))
        );
        Judge("fast_aggregate_verify", input =>
            bls.ReadKeys(input.HexList("pubkeys")) is { } keys
            && bls.FastAggregateVerify(keys, input.Hex("message"), input.Hex("signature"))
        );
        Judge("batch_verify", input =>
            input
                .HexList("pubkeys")
                .Zip(input.HexList("messages"), input.HexList("signatures"))
                .All(set => bls.Accepts(set.First, set.Second, set.Third))
        );
        Judge("deserialization_G1", input => pairing.G1.TryDecompress(input.Hex("pubkey"), out _));
        Judge("deserialization_G2", input => pairing.G2.TryDecompress(input.Hex("signature"), out _));

        void Judge(string kind, Func<JsonElement, bool> verdict) =>
            Assert.All(file.Cases(kind), entry =>
                Assert.Equal(entry.At("output").GetBoolean(), verdict(entry.At("input")))
            );
    }

    [Theory]
    [MemberData(nameof(Providers))]
    public void Three_BLS_suites_agree_with_py_ecc(string provider)
    {
        var file = PairingVectors.Read("bls12_381_bls.json");
        foreach (
            var (name, form) in new[]
            {
                ("min_pk_pop", BlsForm.ShortKey),
                ("min_pk_basic", BlsForm.ShortKey),
                ("min_sig_basic", BlsForm.ShortSignature),
            }
        )
        {
            var suite = file.At(name);
            using var pairing = Open(provider, suite.Text("dst"));
            var bls = new Bls(
                pairing,
                form,
                Scalars.Replay([.. suite.Cases("sign").SelectMany(entry => entry.Hex("sk"))], pairing.Order)
            );
            Assert.All(suite.Cases("sign"), entry =>
            {
                Assert.Equal(entry.Hex("pk"), bls.GenerateKey().Public);
                Assert.Equal(entry.Hex("signature"), bls.Sign(entry.Hex("sk"), entry.Hex("msg")));
            });
            Assert.Equal(suite.Hex("aggregate", "result"), bls.Aggregate(suite.HexList("aggregate", "signatures")));
            Judge("verify", entry => bls.Accepts(entry.Hex("pk"), entry.Hex("msg"), entry.Hex("signature")));
            Judge("aggregate_verify", entry =>
                bls.VerifyAggregate(bls.ReadKeys(entry.HexList("pks"))!, entry.HexList("msgs"), entry.Hex("signature"))
            );
            if (name == "min_pk_pop")
            {
                Judge("fast_aggregate_verify", entry =>
                    bls.FastAggregateVerify(
                        bls.ReadKeys(entry.HexList("pks"))!,
                        entry.Hex("msg"),
                        entry.Hex("signature")
                    )
                );
            }

            void Judge(string kind, Func<JsonElement, bool> verdict) =>
                Assert.All(suite.Cases(kind), entry => Assert.Equal(entry.At("valid").GetBoolean(), verdict(entry)));
        }
    }

    [Theory]
    [MemberData(nameof(Providers))]
    public void BonehBoyen_agrees_with_py_ecc(string provider)
    {
        // These vectors give m itself, not a message that hashes to it.
        using var pairing = Open(provider, messagesAreScalars: true);
        Assert.All(PairingVectors.Read("bls12_381_boneh_boyen.json").Cases("cases"), entry =>
        {
            var draw = Scalars.Replay([.. entry.Hex("x"), .. entry.Hex("y"), .. entry.Hex("t")], pairing.Order);
            var scheme = new BonehBoyen<object, object>(pairing, draw, omitsSign: false);
            var key = scheme.GenerateKey();
            var signature = scheme.Sign(key.Secret, entry.Hex("m"));
            Assert.Equal([.. entry.Hex("u"), .. entry.Hex("v")], key.Public);
            Assert.Equal([.. entry.Hex("sigma"), .. entry.Hex("t")], signature);
            Assert.True(scheme.Accepts(key.Public, entry.Hex("m"), signature));
            Assert.False(scheme.Accepts(key.Public, entry.Hex("rejected_m"), signature));
            Assert.Equal(
                entry.Hex("weak_sigma"),
                pairing.G1.Compress(
                    pairing.G1.Multiply(
                        pairing.G1.Generator,
                        pairing.InvertSum(entry.Hex("x"), entry.Hex("m"), [0], [0])
                    )
                )
            );
        });
    }
}
