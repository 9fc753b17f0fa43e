using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Catalog.Families;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Schemes.PublicKey;

public sealed class PublicKeyCatalogueTests
{
    [Theory]
    [InlineData("rsa-768", SecurityMark.Broken)]
    [InlineData("rsa-1024", SecurityMark.Broken)]
    [InlineData("ecdsa-sect163k1", SecurityMark.Broken)]
    [InlineData("dsa-1024", SecurityMark.Broken)]
    [InlineData("rsa-1536", SecurityMark.Deprecated)]
    [InlineData("dsa-3072", SecurityMark.Deprecated)]
    [InlineData("ecdh-sect409r1", SecurityMark.Deprecated)]
    [InlineData("rsa-2048", null)]
    [InlineData("ecdsa-secp256k1", null)]
    public void A_classical_scheme_has_one_mark_at_most(string id, string? mark)
    {
        var security = Catalogue.Builtin.Find(id)!.Security;

        Assert.Equal(mark, SecurityMark.Of(security)?.Word);
        Assert.True(security.BrokenBecause is null || security.DeprecatedBecause is null);
        Assert.False(security.QuantumSafe);
    }

    [Theory]
    [InlineData("ml-kem-512", 1, 128)]
    [InlineData("ml-dsa-44", 2, 128)]
    [InlineData("slh-dsa-shake-192f", 3, 192)]
    [InlineData("falcon-1024", 5, 256)]
    public void A_post_quantum_scheme_carries_its_category(string id, int category, int bits) =>
        Assert.Equal(
            new Security(bits) { NistCategory = category, QuantumSafe = true },
            Catalogue.Builtin.Find(id)!.Security
        );

    [Fact]
    public void The_stated_sizes_are_those_of_the_known_answers() =>
        Assert.All(ParameterSet.MLKem.Concat(ParameterSet.MLDsa).Concat(ParameterSet.SlhDsa), set =>
        {
            var vector = KnownAnswers.For(set.Id).First();
            var output = vector.Has("ciphertext") ? vector.GetBytes("ciphertext") : vector.Output;

            Assert.Equal((set.PublicKeyBytes, set.OutputBytes), (vector.GetBytes("publicKey").Length, output.Length));
        });

    [Fact]
    public void Every_provider_of_a_scheme_offers_both_key_variants() =>
        Assert.All(PublicKeyAlgorithms.All().Where(algorithm => algorithm.Family != Family.Arithmetic), algorithm =>
        {
            Assert.Equal(Providers(algorithm, ""), Providers(algorithm, "key=cached"));
            Assert.Equal(Providers(algorithm, ""), Providers(algorithm, "key=fresh"));
        });

    // Decoding a key allocates, so the bytes of a call show whether it happened there.
    [Theory]
    [InlineData("ecdsa-p256", "verify")]
    [InlineData("rsa-1024", "verify")]
    [InlineData("rsa-1024", "encrypt")]
    [InlineData("dsa-1024", "verify")]
    [InlineData("ed25519", "verify")]
    [InlineData("ecdh-p256", "agree")]
    [InlineData("ml-kem-512", "encapsulate")]
    public void A_fresh_key_is_decoded_in_every_call(string id, string operation) =>
        Assert.True(Allocated(id, "key=fresh", operation) > Allocated(id, "key=cached", operation));

    [Fact]
    public void An_exchange_fails_if_the_parties_disagree()
    {
        using var workload = new KeyExchangeWorkload(() => ([1, 2], [1, 3]));

        workload.Run();

        Assert.Throws<WrongAnswerException>(workload.VerifyLastResult);
    }

    [Fact]
    public void A_Falcon_key_can_be_generated_and_used()
    {
        using var workload = Workload("falcon-512", "", "keygen");

        workload.Run();

        Assert.Null(Record.Exception(workload.VerifyLastResult));
    }

    [Fact]
    public void A_short_operand_is_reduced_without_a_long_division() =>
        Assert.True(
            Allocated("bigint-512", "operand=512-bit", "mod-reduce") < Allocated("bigint-512", "", "mod-reduce") / 4
        );

    private static string[] Providers(Algorithm algorithm, string variant) =>
        [.. algorithm.Implementations.Where(one => one.Variant == variant).Select(one => one.Provider)];

    private static Workload Workload(string id, string variant, string operation)
    {
        var found = Catalogue.Builtin.Resolve(new BenchCase(id, variant, operation, Provider.BouncyCastle, null));
        return found.Implementation.CreateWorkload(found.Operation, 0);
    }

    private static long Allocated(string id, string variant, string operation)
    {
        const int Calls = 12;
        using var workload = Workload(id, variant, operation);
        RunAll();
        var before = GC.GetAllocatedBytesForCurrentThread();
        RunAll();
        return GC.GetAllocatedBytesForCurrentThread() - before;

        void RunAll()
        {
            for (var call = 0; call < Calls; call++)
            {
                workload.Run();
            }
        }
    }
}
