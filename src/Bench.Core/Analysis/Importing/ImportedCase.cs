using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Importing;

/// <summary>One benchmark's figures as those of a case.</summary>
internal static class ImportedCase
{
    // What `run --energy assume` writes in place of a boundary.
    private const string AssumedBoundary = "assumed";

    public static CaseResult Of(ExportedBenchmark benchmark)
    {
        var described = BenchmarkIdentity.Of(benchmark);

        // These rows are without overhead and outliers, and give BenchmarkDotNet's Mean.
        var rows = benchmark.Measurements.Where(row => row is { IterationMode: "Workload", IterationStage: "Result" });
        var allocated = benchmark.Memory?.BytesAllocatedPerOperation ?? double.NaN;
        var launches = rows.GroupBy(row => (row.LaunchIndex, row.Operations))
            .Select(launch => new Launch(
                launch.Key.Operations,
                [.. launch.Select(row => row.Nanoseconds!.Value)],
                allocated
            ))
            .ToList();
        if (launches.Count == 0)
        {
            var status = described.Status == CaseStatus.Unavailable ? CaseStatus.Unavailable : CaseStatus.Failed;
            return WithoutFigures(described, status, "the export has no result for it");
        }

        var mean = launches.SelectMany(TimingStatistics.PerOperation).Average();
        var factor = IntervalFactor(launches);
        if (mean <= 0 || !double.IsFinite(mean * factor))
        {
            return WithoutFigures(described, CaseStatus.Unavailable, "its time cannot be told from an empty method's");
        }

        var time = new Timing(new Estimate(mean, mean / factor, mean * factor), allocated, launches);
        var timed = WithEnergy(described with { Time = time }, benchmark);
        return IsOneIteration(launches)
            ? With(timed, Note.FewLaunches, "one iteration has no scatter to show, and a dry job's includes compiling")
            : timed;
    }

    private static bool IsOneIteration(List<Launch> launches) => launches is [{ Nanoseconds.Count: 1 }];

    // Student's interval over the launches, or over the iterations of an only one.
    private static double IntervalFactor(List<Launch> launches)
    {
        if (IsOneIteration(launches))
        {
            return 1 + (NoiseModel.OneLaunchPercent / 100);
        }

        var means = new Launch(1, [.. launches.Select(launch => TimingStatistics.PerOperation(launch).Average())], 0);
        var spread = TimingStatistics.MeanOfAll(launches.Count > 1 ? [means] : launches);
        return spread.High / spread.Value;
    }

    private static CaseResult WithEnergy(CaseResult timed, ExportedBenchmark benchmark)
    {
        if (
            benchmark.Metric("Energy.Joules") is not { Value: { } joules, Descriptor: { } descriptor }
            || benchmark.Metric("Energy.Error")?.Value is not { } error
            || benchmark.Metric("Energy.Watts")?.Value is not { } watts
        )
        {
            return timed;
        }

        if (error >= joules)
        {
            return With(timed, Note.NoEnergy, "the interval of its joules reaches zero");
        }

        var boundary = descriptor.Boundary is { Length: > 0 } named ? named : "unknown";
        var basis = boundary == AssumedBoundary ? EnergyBasis.Assumed : EnergyBasis.Measured;
        var metered = timed with
        {
            Energy = new CaseEnergy(basis, boundary, Estimate.Around(joules, error), null, watts),
        };
        return descriptor.Warnings is { Length: > 0 } warnings ? With(metered, Note.Source, warnings) : metered;
    }

    private static CaseResult WithoutFigures(CaseResult result, CaseStatus status, string reason) =>
        With(result with { Status = status }, status.ToString().ToLowerInvariant(), reason);

    private static CaseResult With(CaseResult result, string code, string text) =>
        result with
        {
            Notes = [.. result.Notes, new Note(code, text)],
        };
}
