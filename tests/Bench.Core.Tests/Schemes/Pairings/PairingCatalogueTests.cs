using System.Text.Json;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Catalog.Families;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Schemes.Pairings;

public sealed class PairingCatalogueTests
{
    public static TheoryData<string, string> Offers { get; } =
        new(
            PairingAlgorithms
                .All()
                .SelectMany(algorithm =>
                    algorithm
                        .Implementations.Select(implementation => (algorithm.Id, implementation.Provider))
                        .Distinct()
                )
        );

    [Theory]
    [MemberData(nameof(Offers))]
    public void Every_variant_passes_the_known_answer_test(string id, string provider) =>
        Assert.All(Available(id, provider), implementation =>
            Assert.Equal(
                new VerificationResult(CaseStatus.Ok),
                KnownAnswerTest.Check(Catalogue.Builtin.Find(id)!, implementation)
            )
        );

    [Theory]
    [MemberData(nameof(Offers))]
    public void Every_prepared_operation_runs_and_confirms(string id, string provider)
    {
        foreach (
            var implementation in Available(id, provider)
                .Where(implementation => implementation.Variant is "" or "signers=2" || id == "bb-typea")
        )
        {
            foreach (var operation in implementation.Operations)
            {
                using var workload = implementation.CreateWorkload(operation, operation.PaddedSize(700));
                workload.Run();
                workload.Run();
                Assert.Null(Record.Exception(workload.VerifyLastResult));
            }
        }
    }

    [Theory]
    [MemberData(nameof(Offers))]
    public void A_change_to_any_field_of_a_known_answer_fails_it(string id, string provider)
    {
        using var file = File.OpenRead(
            Path.Combine(Repository.Root, "src/Bench.Core/Verification/KnownAnswers/pairings.json")
        );
        var entry = JsonSerializer
            .Deserialize<Dictionary<string, JsonElement>[]>(file)!
            .First(fields => fields["algorithm"].GetString() == id);
        var implementation = Available(id, provider)[0];
        foreach (var name in entry.Keys.Except(["algorithm", "kind", "source", "g1Outsider", "g2Outsider"]))
        {
            var bytes = Convert.FromHexString(entry[name].GetString()!);
            bytes[bytes.Length / 2] ^= 1;
            var tampered = new Dictionary<string, JsonElement>(entry)
            {
                [name] = JsonSerializer.SerializeToElement(Convert.ToHexString(bytes)),
            };
            Assert.True(
                KnownAnswerTest.GetFailureReason(
                    implementation,
                    new Vector(JsonSerializer.SerializeToElement(tampered), "spoiled")
                )
                    is not null,
                name
            );
        }
    }

    [Theory]
    [InlineData(Provider.Builtin)]
    [InlineData(Provider.Mcl)]
    [InlineData(Provider.MclWasm)]
    public void The_shared_flat_vectors_pass(string provider)
    {
        var vectors = VectorFile
            .Read(Repository.Shared("vectors/pairings.json"))
            .Where(vector =>
                Catalogue
                    .Builtin.Find(vector.Algorithm)!
                    .Implementations.Any(implementation => implementation.Provider == provider)
            )
            .ToList();
        Assert.NotEmpty(vectors);
        foreach (var vector in vectors)
        {
            var takers = Available(vector.Algorithm, provider)
                .Where(implementation => implementation.Accepts(vector))
                .ToList();
            Assert.NotEmpty(takers);
            Assert.All(takers, implementation => Assert.Null(KnownAnswerTest.GetFailureReason(implementation, vector)));
        }
    }

    [Fact]
    public void Footprints_are_the_sizes_in_the_known_answers()
    {
        foreach (var algorithm in PairingAlgorithms.All().Where(algorithm => algorithm.Family == Family.Signature))
        {
            foreach (
                var implementation in algorithm.Implementations.Where(implementation =>
                    implementation.Footprint.ContainsKey("key")
                )
            )
            {
                var (vector, sizes) = (
                    KnownAnswers.For(algorithm).First(implementation.Accepts),
                    implementation.Footprint
                );
                Assert.Equal(
                    (vector.GetBytes("key").Length, vector.GetBytes("publicKey").Length, vector.Output.Length),
                    (sizes["key"], sizes["public-key"], sizes["signature"])
                );
            }
        }
    }

    [Fact]
    public void Default_signatures_do_the_same_jobs_as_ECDSA_so_that_reports_put_them_side_by_side() =>
        Assert.All(PairingAlgorithms.All().Where(algorithm => algorithm.Family == Family.Signature), algorithm =>
            Assert.Equal(Jobs(Catalogue.Builtin.Find("ecdsa-p256")!), Jobs(algorithm))
        );

    [Theory]
    [InlineData("pairing-bls12-381")]
    [InlineData("bls-bls12-381")]
    [InlineData("bb-bls12-381")]
    public void BLS12_381_has_builtin_between_native_mcl_and_WebAssembly(string id) =>
        Assert.Equal(
            [Provider.Mcl, Provider.Builtin, Provider.MclWasm],
            Catalogue.Builtin.Find(id)!.Implementations.Select(implementation => implementation.Provider).Distinct()
        );

    [Theory]
    [InlineData("bls-typea", "key=cached verify", "key=fresh verify")]
    [InlineData("bls-bls12-381", "key=cached verify", "key=fresh verify", "form=short-signature;key=fresh verify")]
    [InlineData("bb-typea", "key=cached verify", "key=fresh verify", "pairing=included keygen")]
    [InlineData("bb-bls12-381", "key=cached verify", "key=fresh verify", "pairing=included keygen")]
    public void Each_variant_offers_only_the_operation_that_it_changes(string id, params string[] expected)
    {
        var offered = Available(id, Provider.Builtin)
            .Select(one => $"{one.Variant} {string.Join(',', one.Operations.Select(operation => operation.Name))}");
        Assert.Empty(expected.Except(offered));
    }

    [Theory]
    [InlineData("pairing-bn254")]
    [InlineData("pairing-alt-bn128")]
    public void BN254_is_deprecated_and_not_broken(string id)
    {
        var security = Catalogue.Builtin.Find(id)!.Security;
        Assert.Null(security.BrokenBecause);
        Assert.Contains("100 bits", security.DeprecatedBecause, StringComparison.Ordinal);
    }

    [Fact]
    public void Only_the_WebAssembly_provider_says_WebAssembly() =>
        Assert.All(PairingAlgorithms.All().SelectMany(algorithm => algorithm.Implementations), implementation =>
            Assert.Equal(
                implementation.Provider == Provider.MclWasm,
                implementation.Remark!.Contains("WebAssembly", StringComparison.Ordinal)
            )
        );

    private static IEnumerable<(string, bool)> Jobs(Algorithm algorithm) =>
        algorithm
            .Implementations.First(implementation => implementation.Variant.Length == 0)
            .Operations.Select(operation => (operation.Name, operation.TakesSize));

    private static List<Implementation> Available(string id, string provider)
    {
        var implementations = Catalogue
            .Builtin.Find(id)!
            .Implementations.Where(implementation => implementation.Provider == provider)
            .ToList();
        var unavailableReason = implementations[0].GetUnavailableReason();
        Assert.SkipWhen(unavailableReason is not null, $"{provider}: {unavailableReason}");
        return implementations;
    }
}
