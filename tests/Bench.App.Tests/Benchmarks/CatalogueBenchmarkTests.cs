using Bench.App.Running.Switching;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using BenchmarkDotNet.Configs;

namespace Bench.App.Tests.Benchmarks;

public sealed class CatalogueBenchmarkTests
{
    private static readonly CaseFilter Everything = new() { Variants = ["all"], Sizes = [64] };

    [Fact]
    public void Every_case_has_a_benchmark_of_its_family_and_operation()
    {
        var matched = BenchmarkSelection.Match(Catalogue.Builtin, Everything, ManualConfig.CreateEmpty());

        var missing = Catalogue.Builtin.SelectCases(["all"], Everything).Except(matched);

        Assert.Empty(missing.DistinctBy(one => one.Operation).Select(one => $"add a [Benchmark] for {one.Label}"));
    }

    [Fact]
    public void Every_id_reads_back_as_its_case() =>
        Assert.All(Catalogue.Builtin.SelectCases(["all"], Everything), one =>
            Assert.Equal(one, CaseId.Parse(CaseId.Of(one)))
        );
}
