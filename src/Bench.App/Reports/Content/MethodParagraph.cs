using Bench.App.Output;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>How a run was measured, as a paragraph for a paper. It says only what the saved run shows.</summary>
internal static class MethodParagraph
{
    private const string Program = "Crypto.Bench";

    public static string Of(SavedRun run)
    {
        var timed = run.Results.Where(result => result.Time is not null).ToList();
        return timed.Count == 0
            ? ""
            : string.Join(' ', [.. Setting(run), .. Time(timed), .. Energy(run, timed), .. Command(run)]);
    }

    private static IEnumerable<string> Setting(SavedRun run)
    {
        var version = run.Libraries.TryGetValue(Program, out var number) ? $" {number}" : "";
        var commit = run.Invocation?.Commit is { } hash ? $"commit {hash}" : "commit not recorded";
        var model = run.Device.Model is { Length: > 0 } name ? $"{name}, " : "";
        yield return $"We measured with {Program}{version} ({commit}), starting at {RunFacts.Started(run)}, on "
            + $"{model}{run.Device.Processor} ({Prose.Count(run.Device.LogicalCores, "logical core")}), under "
            + $"{run.Device.Os} ({run.Device.OsArchitecture}) and {run.Runtime} ({run.Device.ProcessArchitecture}).";
        if (RunFacts.Libraries(run.Libraries.Where(library => library.Key != Program)) is { Length: > 0 } libraries)
        {
            yield return $"The libraries were {libraries}.";
        }
    }

    private static IEnumerable<string> Time(List<CaseResult> timed)
    {
        var unverified = timed.Count(result => result.Status == CaseStatus.Unverified);
        yield return "Each implementation passed known-answer tests before it was timed"
            + (unverified > 0 ? ", except those marked unverified, which have no published vector." : ".");

        var counts = timed.ConvertAll(result => (double)result.Time!.Launches.Count);
        var launches = Prose.Range(counts, count => $"{(int)count}") + (counts.Max() > 1 ? " launches" : " launch");
        if (timed.Exists(result => result.Time!.Speed is not null))
        {
            yield return $"Each case (an algorithm, operation, library and message size) had {launches} in fresh "
                + "processes, in shuffled rounds. After warm-up, a fixed reference loop ran between iterations. "
                + "An iteration was kept if that loop was within 10 % of its usual time, and scaled to one clock rate. "
                + "A time is the weighted Hodges-Lehmann estimate of the launches' means.";
        }
        else
        {
            yield return $"Each case (an algorithm, operation, library and message size) had {launches} of a worker "
                + "process. A time is the mean after warm-up, without iterations above Tukey's upper fence.";
        }

        if (timed.Exists(result => result.HasNote(Note.Median)))
        {
            yield return "For an operation that searches for primes, it is the median of all calls.";
        }

        if (timed.Exists(result => OccasionalCalls.KindOf(result) is not null))
        {
            yield return "Occasional calls were timed singly, after a rest or in a new process; theirs is the median.";
        }

        yield return RunFacts.DescribeIntervals(timed);
        if (timed.Select(CycleEstimate.Gigahertz).OfType<double>().ToList() is { Count: > 0 } clocks)
        {
            yield return "Cycles are estimates, from a clock rate measured beside each launch "
                + $"({Prose.Range(clocks, Quantity.Number)} GHz).";
        }
    }

    private static IEnumerable<string> Energy(SavedRun run, List<CaseResult> timed)
    {
        var kinds = EnergyKind.In(timed);
        if (kinds.Count == 0)
        {
            return ["Energy was not measured."];
        }

        string[] source =
            run.EnergySource is { } read && kinds.Any(kind => !kind.IsAssumed)
                ? [$"Energy was read from {read.Name}, channel {read.Channel}."]
                : [];
        return source.Concat(CaseTable.EnergyRemarks(timed).Select(Prose.Capitalise));
    }

    private static IEnumerable<string> Command(SavedRun run)
    {
        if (run.Invocation is { } invocation)
        {
            yield return $"The command was: cryptobench {string.Join(' ', invocation.CommandLine.Select(Quoted))}";
        }

        // Double quotes mean the same in every shell, for the words that a plan can hold.
        static string Quoted(string word) => word.Any(" ;*?&|<>()".Contains) ? $"\"{word}\"" : word;
    }
}
