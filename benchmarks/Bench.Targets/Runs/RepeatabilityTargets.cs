using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;
using Bench.Testing;
using MathNet.Numerics.Statistics;

namespace Bench.Targets.Runs;

/// <summary>Whether times repeat from run to run, and whether their intervals say by how much.</summary>
internal sealed class RepeatabilityTargets : ITargetGroup
{
    private const int Runs = 8;

    // Native and managed code, short and long calls, with and without allocation and rotating keys.
    private static readonly string[] Plan =
    [
        .. "aes-128-gcm chacha20-poly1305 xtea-ecb sha256 ecdsa-p256 rsa-2048 ml-kem-768".Split(' '),
        .. "--op encrypt,hash,sign,encapsulate --provider bc,system --size 64,1KiB,16KiB --energy none".Split(' '),
    ];

    public string Name => "repeatability";

    public IEnumerable<Target> Measure()
    {
        using var scratch = new TempFolder();

        // A folder named here keeps the runs, and those already in it are not made again.
        var folder = Environment.GetEnvironmentVariable("CRYPTOBENCH_REPEATABILITY_RUNS") ?? scratch.Path;
        var runs = Enumerable.Range(1, Runs).Select(number => Run(Path.Combine(folder, $"{number}"))).ToList();
        var figures = (
            from results in runs.SelectMany(run => run.Results)
                .Where(one => one.Time is not null)
                .GroupBy(one => one.Case)
            from result in results
            select new Figure(result.Time!, [.. results.Where(other => other != result).Select(other => other.Time!)])
        ).ToList();

        yield return new Target("cases", figures.Count / Runs, AtLeast: 25, Detail: $"in {Runs} runs");
        yield return new Target(
            "intervals that hold the median of the other runs, %",
            Percent(figures.Select(one => one.Holds(one.Median))),
            AtLeast: 90
        );
        yield return new Target(
            "intervals that hold another run's figure, %",
            Percent(figures.SelectMany(one => one.Others.Select(other => one.Holds(other.NsPerOp.Value))))
        );
        yield return new Target(
            "nine figures in ten lie this near that median, %",
            figures.Select(one => one.Distance).Quantile(0.9),
            AtMost: 7
        );
        yield return new Target(
            "the same for the plain mean, %",
            figures.Select(one => one.DistanceOfMean).Quantile(0.9)
        );
        yield return new Target(
            "the usual interval, ± %",
            figures.Select(one => 100 * one.Time.NsPerOp.RelativeError).Median(),
            AtMost: 10
        );

        var comparisons = runs.SelectMany((old, at) => runs.Skip(at + 1).Select(now => RunComparison.Of(old, now)))
            .ToList();
        var verdicts = comparisons.SelectMany(one => one.Cases).Select(one => one.Time.Significant);
        yield return new Target("cases called changed between two of these runs, %", Percent(verdicts));
        yield return new Target(
            "pairs of runs with any such case, %",
            Percent(
                comparisons.Select(pair => pair.MeanTime.Significant || pair.Cases.Any(one => one.Time.Significant))
            ),
            Detail: $"{comparisons.Count} pairs"
        );
    }

    private static double Percent(IEnumerable<bool> outcomes) => outcomes.Average(outcome => outcome ? 100 : 0);

    private static SavedRun Run(string folder) =>
        Directory.Exists(folder) || Cli.Run(["run", .. Plan, "--out", folder]) is not { ExitCode: not 0 } failed
            ? RunFile.Load(folder)
            : throw new InvalidOperationException(failed.Error);

    /// <param name="Others">The same case in the other runs.</param>
    private sealed record Figure(Timing Time, IReadOnlyList<Timing> Others)
    {
        public double Median => Others.Select(other => other.NsPerOp.Value).Median();

        public double Distance => 100 * Math.Abs((Time.NsPerOp.Value / Median) - 1);

        public double DistanceOfMean =>
            100 * Math.Abs((Time.MeanNs / Others.Select(other => other.MeanNs).Median()) - 1);

        public bool Holds(double nanoseconds) => Time.NsPerOp.Low <= nanoseconds && nanoseconds <= Time.NsPerOp.High;
    }
}
