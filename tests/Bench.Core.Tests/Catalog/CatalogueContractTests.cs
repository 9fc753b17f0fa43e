using System.Text.Json;
using System.Text.Json.Nodes;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Catalog;

/// <summary>What every entry must do. A newcomer to the catalogue is tested here without a new test.</summary>
public sealed class CatalogueContractTests
{
    // A prime search above this takes seconds, by luck, and runs the same code as the smaller ones.
    private const int LargestSearchedKeyBytes = 128;

    public static TheoryData<string> Ids => [.. Catalogue.Builtin.All.Select(algorithm => algorithm.Id)];

    [Fact]
    public void Every_id_and_alias_names_one_algorithm_however_it_is_spelt()
    {
        var names = Catalogue.Builtin.All.SelectMany(algorithm =>
            algorithm.Aliases.Prepend(algorithm.Id).Select(Spelling.Normalise).Distinct()
        );

        Assert.Empty(names.GroupBy(name => name).Where(same => same.Count() > 1).Select(same => same.Key));
    }

    [Fact]
    public void Every_entry_is_well_formed() => Assert.All(Catalogue.Builtin.All, algorithm =>
        {
            Assert.Matches("^[a-z0-9]+(-[a-z0-9]+)*$", algorithm.Id);
            Assert.Contains(algorithm.Family, Family.All);
            Assert.Contains(algorithm.Implementations, implementation => implementation.Variant.Length == 0);
            Assert.Distinct(
                algorithm.Implementations.Select(implementation => (implementation.Provider, implementation.Variant))
            );
            Assert.All(algorithm.Implementations, implementation =>
            {
                Assert.Contains(implementation.Provider, Provider.All);
                Assert.Matches("^([a-z0-9-]+=[a-z0-9-]+(;[a-z0-9-]+=[a-z0-9-]+)*)?$", implementation.Variant);
                Assert.NotEmpty(implementation.Operations);
                Assert.Distinct(implementation.Operations.Select(operation => operation.Name));
            });
        });

    [Fact]
    public void Every_built_in_vector_names_its_source_and_is_used() => Assert.All(KnownAnswers.All, vector =>
        {
            Assert.NotEmpty(vector.GetString("source"));
            Assert.True(
                Catalogue
                    .Builtin.All.Where(algorithm => algorithm.KnownAnswersId == vector.Algorithm)
                    .SelectMany(algorithm => algorithm.Implementations)
                    .Any(implementation =>
                        implementation.GetUnavailableReason() is not null || implementation.Accepts(vector)
                    ),
                $"Nothing takes {vector.Origin}."
            );
        });

    [Theory]
    [MemberData(nameof(Ids))]
    public void The_gate_passes(string id) => ForEachAvailable(id, (algorithm, implementation) =>
        {
            var verdict = KnownAnswerTest.Check(algorithm, implementation);

            Assert.True(
                verdict.Status == (KnownAnswers.AreUnconfirmed(algorithm) ? CaseStatus.Unverified : CaseStatus.Ok),
                $"{verdict.Status}: {verdict.Reason}"
            );
        });

    [Theory]
    [MemberData(nameof(Ids))]
    public void The_gate_fails_when_the_known_output_is_corrupted(string id) =>
        ForEachAvailable(id, (algorithm, implementation) =>
        {
            var vector = KnownAnswers
                .For(algorithm)
                .First(vector => vector.Output.Length > 0 && implementation.Accepts(vector));

            Assert.NotNull(KnownAnswerTest.GetFailureReason(implementation, Corrupt(vector)));
        });

    [Theory]
    [MemberData(nameof(Ids))]
    public void Every_operation_prepares_runs_and_confirms(string id) => ForEachAvailable(id, (_, implementation) =>
        {
            var isSlowSearch = implementation.Footprint.GetValueOrDefault("public-key") > LargestSearchedKeyBytes;
            foreach (
                var operation in implementation.Operations.Where(operation =>
                    !operation.IsSlow && !(operation.HasVariableCost && isSlowSearch)
                )
            )
            {
                using var workload = implementation.CreateWorkload(operation, operation.PaddedSize(100));
                workload.Run();
                workload.Run();
                workload.VerifyLastResult();
            }
        });

    private static void ForEachAvailable(string id, Action<Algorithm, Implementation> test)
    {
        var algorithm = Catalogue.Builtin.Find(id)!;

        // A password hash's default takes most of a second, and runs the same code as its cheapest variant.
        var implementations = algorithm.SettableVariants is { } variants
            ? variants.Create(variants.Cheapest)
            : algorithm.Implementations;
        var available = implementations.Where(implementation => implementation.GetUnavailableReason() is null).ToList();
        Assert.SkipWhen(available.Count == 0, $"This device cannot run {id}.");
        Assert.All(
            available.Select(implementation => (implementation.Provider, implementation.Variant, implementation)),
            entry => test(algorithm, entry.implementation)
        );
    }

    private static Vector Corrupt(Vector vector)
    {
        var fields = JsonNode.Parse(vector.ToString())!;
        foreach (var name in new[] { "output", "cofactorOutput" }.Where(vector.Has))
        {
            var bytes = vector.GetBytes(name);
            bytes[^1] ^= 1;
            fields[name] = Convert.ToHexString(bytes);
        }

        return new Vector(JsonSerializer.SerializeToElement(fields), vector.Origin);
    }
}
