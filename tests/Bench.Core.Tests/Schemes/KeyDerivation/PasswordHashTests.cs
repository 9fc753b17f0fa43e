using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Schemes.KeyDerivation;

namespace Bench.Core.Tests.Schemes.KeyDerivation;

public sealed class PasswordHashTests
{
    [Theory]
    [InlineData("argon2id", "default", "", 19 << 20, false)]
    [InlineData("argon2id", "T=3; m=64MiB", "m=65536;t=3;p=1", 64 << 20, false)]
    [InlineData("argon2id", "m=7168;t=5", "m=7168;t=5;p=1", 7 << 20, false)]
    [InlineData("argon2id", "t=1", "m=19456;t=1;p=1", 19 << 20, true)]
    [InlineData("scrypt", "N=2^14", "n=16384;r=8;p=1", 16 << 20, true)]
    [InlineData("bcrypt", "cost=12", "cost=12", 4168, false)]
    [InlineData("pbkdf2-sha256", "iterations=599999", "iterations=599999", 288, true)]
    public void A_variant_names_every_cost_and_knows_its_memory(
        string id,
        string typed,
        string variant,
        int memoryBytes,
        bool isTooCheap
    )
    {
        var benchCase = Assert.Single(Select(id, typed));
        var implementation = Catalogue.Builtin.Resolve(benchCase).Implementation;

        Assert.Equal(variant, benchCase.Variant);
        Assert.Equal(memoryBytes, implementation.Footprint["memory"]);
        Assert.Equal(isTooCheap, implementation.Security?.DeprecatedBecause is not null);
    }

    [Theory]
    [InlineData("argon2id", "m=2GiB", "from 8 to 1048576")]
    [InlineData("argon2id", "m=8;p=2", "8 times p")]
    [InlineData("argon2id", "m=1GiB;t=9", "8 GiB")]
    [InlineData("argon2id", "m=64;m=128", "twice")]
    [InlineData("argon2id", "m=65536,t=3,p=4", "'m=65536;t=3;p=4'")]
    [InlineData("argon2id", "t=1MiB", "whole number")]
    [InlineData("scrypt", "n=1000", "power of two")]
    [InlineData("scrypt", "n=2^21", "1 GiB")]
    [InlineData("bcrypt", "cost=31", "from 4 to 17")]
    [InlineData("bcrypt", "cost=-1", "from 4 to 17")]
    public void Costs_that_cannot_run_are_refused_with_the_cause(string id, string typed, string cause) =>
        Assert.Contains(cause, Assert.Throws<BadInputException>(() => Select(id, typed)).Message);

    [Fact]
    public void Each_algorithm_takes_the_settings_that_are_its_own() =>
        Assert.Equal(
            ["scrypt n=1024;r=8;p=2", "bcrypt cost=5", "bcrypt cost=6"],
            Select("password-hash", "cost=5,cost=6,n=1024;p=2").Select(one => $"{one.Algorithm} {one.Variant}")
        );

    [Theory]
    [InlineData("argon2id", "m=100;t=2")]
    [InlineData("scrypt", "n=64;r=3;p=2")]
    [InlineData("pbkdf2-sha256", "iterations=7")]
    public void The_costs_that_are_set_are_the_ones_that_run(string id, string settings)
    {
        var hash = Definition(id);
        KdfInput? given = null;
        var spy = new KdfFactory("spy", (input, _) => given = input);
        var watched = new PasswordHashDefinition(id, outputBytes: 32, spy)
        {
            Parameters = hash.Parameters,
            Minimums = hash.Minimums,
            MemoryBytes = hash.MemoryBytes,
            Work = hash.Work,
            Steps = hash.Steps,
        };
        foreach (var implementation in watched.Create(settings).Concat(hash.Create(settings)))
        {
            using var workload = implementation.CreateWorkload(implementation.Operations[0], size: 0);
            workload.Run();
            workload.VerifyLastResult();
        }

        Assert.StartsWith(settings, string.Join(';', given!.Costs.Select(cost => $"{cost.Key}={cost.Value}")));
    }

    [Fact]
    public void Libsodium_does_not_pretend_to_have_lanes() =>
        Assert.Contains(
            "one lane",
            Definition("argon2id").Create("p=4").Single(one => one.Provider == Provider.Sodium).GetUnavailableReason()
        );

    // The device does 100 million units of work a second while they are few, and half as many beyond its cache.
    [Theory]
    [InlineData("argon2id", 0.5, 256, "m=24576;t=1;p=1")]
    [InlineData("argon2id", 0.5, 8, "m=8192;t=3;p=1")]
    [InlineData("scrypt", 0.5, 256, "n=16384;r=8;p=1")]
    [InlineData("scrypt", 0.5, 6, "n=4096;r=8;p=6")]
    [InlineData("pbkdf2-sha256", 0.00333, 1, "iterations=320000")]
    [InlineData("bcrypt", 0.5, 1, "cost=17")]
    [InlineData("argon2id", 0.001, 256, null)]
    public void The_search_ends_on_the_strongest_step_that_fits(string id, double budget, int mebibytes, string? best)
    {
        var ladder = Definition(id).Ladder(mebibytes << 20);
        var tried = new List<CostStep>();

        var found = CostSearch.Strongest(ladder, budget, step =>
        {
            tried.Add(step);
            return Seconds(step);
        });

        Assert.Equal(best, found?.Step.Variant);
        Assert.Equal(ladder.LastOrDefault(step => Seconds(step) <= budget), found?.Step);
        Assert.InRange(tried.Count, 1, 7);

        static double Seconds(CostStep step) => step.Work / (step.Work <= 2e6 ? 100e6 : 50.335e6);
    }

    private static PasswordHashDefinition Definition(string id) =>
        (PasswordHashDefinition)Catalogue.Builtin.Find(id)!.SettableVariants!;

    private static IReadOnlyList<BenchCase> Select(string pattern, string variants) =>
        Catalogue.Builtin.SelectCases([pattern], new CaseFilter { Variants = variants.Split(','), Providers = ["bc"] });
}
