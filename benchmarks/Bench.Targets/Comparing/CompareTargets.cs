using System.Globalization;
using System.Text.Json;
using Bench.Testing;

namespace Bench.Targets.Comparing;

/// <summary>How often <c>compare</c> raises a false alarm and how often it misses a real slowdown, as CI would run it.</summary>
internal sealed class CompareTargets : ITargetGroup
{
    private const string Threshold = "5";

    // Two fewer than the default, which makes the test harder and keeps forty comparisons within eight minutes.
    private const string Pairs = "6";

    // A thousand blocks, so that a tenth more input is a tenth more work.
    private static readonly string[] Case = ["sha256", "--provider", "bc", "--size", "64000"];

    public string Name => "compare";

    /// <summary>Fewer than 20 try the experiment out, and meet no target.</summary>
    internal static int Trials =>
        int.Parse(
            Environment.GetEnvironmentVariable("CRYPTOBENCH_COMPARE_TRIALS") ?? "20",
            CultureInfo.InvariantCulture
        );

    public IEnumerable<Target> Measure()
    {
        using var folder = new TempFolder();
        var (same, slower) = (BuildCopies.Identical(folder["same"]), BuildCopies.Slower(folder["slower"], percent: 10));
        var trials = Enumerable
            .Range(0, Trials)
            .Select(trial => (Same: Interleave(same, $"same-{trial}"), Slower: Interleave(slower, $"slower-{trial}")))
            .ToList();
        yield return Count(
            $"interleaved, identical code: fails --fail-above {Threshold}",
            trials.ConvertAll(trial => trial.Same),
            atMost: 1
        );
        yield return Count(
            $"interleaved, 10 % more work: fails --fail-above {Threshold}",
            trials.ConvertAll(trial => trial.Slower),
            atLeast: 19
        );
        yield return new Target(
            $"identical code called worse, so failing --fail-above 0, of {Trials}",
            trials.Count(trial => trial.Same.Verdict == "worse")
        );

        Trial Interleave(string build, string name) =>
            Compare([
                "--interleave",
                AppContext.BaseDirectory,
                build,
                .. Case,
                "--pairs",
                Pairs,
                "--out",
                folder[name],
            ]);
    }

    internal static Trial Compare(string[] arguments)
    {
        var finished = Cli.Run(["compare", .. arguments, "--fail-above", Threshold, "--json"]);
        using var json = JsonDocument.Parse(
            finished.ExitCode is 0 or 1 ? finished.Output : throw new InvalidOperationException(finished.Error)
        );
        var time = json.RootElement.GetProperty("geometric_mean").GetProperty("time");
        return new Trial(
            finished.ExitCode == 1,
            time.GetProperty("percent").GetDouble(),
            time.GetProperty("verdict").GetString()!
        );
    }

    internal static Target Count(string name, IReadOnlyList<Trial> trials, int? atLeast = null, int? atMost = null) =>
        new(
            $"{name}, of {trials.Count}",
            trials.Count(trial => trial.Failed),
            trials.Count == 20 ? atLeast : null,
            trials.Count == 20 ? atMost : null,
            $"changes in %: {string.Join(' ', trials.Select(trial => $"{trial.Percent:0.0}"))}"
        );

    internal sealed record Trial(bool Failed, double Percent, string Verdict);
}
