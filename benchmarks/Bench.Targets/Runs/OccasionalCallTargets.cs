using System.Globalization;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Testing;
using MathNet.Numerics.Statistics;

namespace Bench.Targets.Runs;

/// <summary>
/// Calls after a rest and first calls: whether their intervals hold the next run's figure, and whether a small program
/// that shares no code with ours finds the same times. Its launches alternate with our runs.
/// </summary>
internal sealed class OccasionalCallTargets : ITargetGroup
{
    private const int Runs = 4;
    private const int CallsAfterIdle = 5;
    private const int FirstCallsPerRun = 3;

    private static readonly BenchCase[] Cases =
    [
        new("aes-128-gcm", "", "encrypt", Provider.System, 1024),
        new("aes-128-gcm", "", "encrypt", Provider.BouncyCastle, 1024),
        new("chacha20-poly1305", "", "encrypt", Provider.Sodium, 1024),
    ];

    public string Name => "calls";

    public IEnumerable<Target> Measure()
    {
        using var scratch = new TempFolder();
        var ours = new List<CaseResult>();
        var plain = new List<(BenchCase Case, double Nanoseconds)>();
        for (var run = 0; run < Runs; run++)
        {
            foreach (var sameAlgorithm in Cases.GroupBy(one => one.Algorithm))
            {
                ours.AddRange(Run([.. sameAlgorithm], scratch[$"{sameAlgorithm.Key}-{run}"]));
                plain.AddRange(sameAlgorithm.SelectMany(RunPlainProgram));
            }
        }

        var figures = ours.ToLookup(result => result.Case, result => result.Time!.NsPerOp);
        foreach (var one in figures.OrderBy(one => one.Key.Calls))
        {
            var theirs = plain.Where(call => call.Case == one.Key).Select(call => call.Nanoseconds).Median();
            var each = string.Join(", ", one.Select(figure => $"{figure.Value / 1e3:0.0}"));
            yield return new Target(
                $"{one.Key.Label}, ours / the plain program",
                one.Select(figure => figure.Value).Median() / theirs,
                AtLeast: 0.7,
                AtMost: 1.4,
                $"{each} against {theirs / 1e3:0.0} µs"
            );
        }

        foreach (var pattern in figures.GroupBy(one => one.Key.Calls))
        {
            var holds =
                from one in pattern
                from figure in one
                from other in one.Where(other => other != figure)
                select figure.Low <= other.Value && other.Value <= figure.High ? 100.0 : 0;
            var factor = pattern.SelectMany(one => one).Select(figure => figure.High / figure.Value).Median();
            yield return new Target(
                $"{pattern.Key.Name()}: intervals that hold another run's figure, %",
                holds.Average(),
                AtLeast: 90,
                Detail: $"{holds.Count()} pairs; the usual interval is a factor of {factor:0.00} each way"
            );
        }
    }

    private static IReadOnlyList<CaseResult> Run(BenchCase[] cases, string folder)
    {
        var providers = string.Join(',', cases.Select(one => one.Provider));
        var plan = $"run {cases[0].Algorithm} --provider {providers} --op encrypt --size 1KiB --calls after-idle,first";
        var done = Cli.Run([.. plan.Split(' '), "--energy", "none", "--out", folder]);
        return done.ExitCode == 0 ? RunFile.Load(folder).Results : throw new InvalidOperationException(done.Error);
    }

    private static IEnumerable<(BenchCase, double)> RunPlainProgram(BenchCase hot)
    {
        var program = Path.Combine(AppContext.BaseDirectory, "Bench.PlainCalls.dll");
        for (var launch = 0; launch < FirstCallsPerRun; launch++)
        {
            var output = ChildProcess
                .Run("dotnet", program, hot.Provider, $"{(launch == 0 ? CallsAfterIdle : 0)}")
                .Output;
            var lines = output.Split('\n', StringSplitOptions.RemoveEmptyEntries);
            for (var line = 0; line < lines.Length; line++)
            {
                var calls = line == 0 ? CallPattern.First : CallPattern.AfterIdle;
                yield return (hot.Called(calls), double.Parse(lines[line], CultureInfo.InvariantCulture));
            }
        }
    }
}
