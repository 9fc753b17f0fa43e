using System.Collections.Immutable;
using System.Diagnostics.CodeAnalysis;
using Bench.Core.Primitives;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Filters;
using BenchmarkDotNet.Order;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;

namespace Bench.Benchmarks;

/// <summary>Pairs each case with the method of its operation, and keeps the catalogue's order.</summary>
[SuppressMessage("Performance", "CA1812", Justification = "BenchmarkDotNet creates it.")]
internal sealed class CatalogueConfig : ManualConfig
{
    public CatalogueConfig()
    {
        AddFilter(
            new SimpleFilter(benchmark =>
                benchmark.Descriptor.WorkloadMethod.Name == MethodName(CaseOf(benchmark).Operation)
            )
        );
        WithOrderer(new CatalogueOrder());
    }

    public static BenchCase CaseOf(BenchmarkCase benchmark) =>
        CaseId.Parse((string)benchmark.Parameters[nameof(CatalogueBenchmark.Case)])!;

    /// <summary>Turns <c>key-setup</c> into <c>KeySetup</c>.</summary>
    public static string MethodName(string operation) =>
        string.Concat(
            operation
                .Split('-', StringSplitOptions.RemoveEmptyEntries)
                .Select(word => char.ToUpperInvariant(word[0]) + word[1..])
        );

    // By their text, 1048576 bytes would come before 64.
    private sealed class CatalogueOrder : DefaultOrderer
    {
        public override IEnumerable<BenchmarkCase> GetExecutionOrder(
            ImmutableArray<BenchmarkCase> benchmarkCases,
            IEnumerable<BenchmarkLogicalGroupRule>? order = null
        )
        {
            var places = BenchmarkCatalogue
                .Offered.SelectMany(family => family)
                .Select((one, place) => (one, place))
                .ToDictionary();
            return base.GetExecutionOrder(benchmarkCases, order).OrderBy(benchmark => places[CaseOf(benchmark)]);
        }

        public override IEnumerable<BenchmarkCase> GetSummaryOrder(
            ImmutableArray<BenchmarkCase> benchmarksCases,
            Summary summary
        ) => GetExecutionOrder(benchmarksCases);
    }
}
