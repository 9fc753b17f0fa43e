using BenchmarkDotNet.Analysers;
using BenchmarkDotNet.Reports;

namespace Bench.Energy.Diagnosing;

/// <summary>
/// Prints below the summary why a benchmark has no joules, and what is doubtful about those that it has.
/// </summary>
internal sealed class EnergyAnalyser : AnalyserBase
{
    private const double WideShare = 0.1;

    public override string Id => "Energy";

    protected override IEnumerable<Conclusion> AnalyseReport(BenchmarkReport report, Summary summary)
    {
        var energy = BenchmarkEnergy.Of(report.BenchmarkCase);
        if (energy?.Reason is { } reason)
        {
            yield return CreateWarning($"No joules. {reason}", report);
        }
        else if (energy?.Result is { } result && result.ErrorJoules > WideShare * result.Joules)
        {
            yield return CreateWarning(
                FormattableString.Invariant($"J/op is known only to ±{100 * result.ErrorJoules / result.Joules:0} %. ")
                    + "Use more or longer iterations, or a quieter device.",
                report
            );
        }
    }

    protected override IEnumerable<Conclusion> AnalyseSummary(Summary summary) =>
        summary
            .BenchmarksCases.SelectMany(benchmark => BenchmarkEnergy.Of(benchmark)?.Result?.Warnings ?? [])
            .Distinct()
            .Select(warning => CreateWarning(warning));
}
