using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>One job of one implementation, by how it was called. Each is null if it was not timed that way.</summary>
internal sealed record CallCosts(CaseResult? Hot, CaseResult? AfterIdle, CaseResult? First)
{
    /// <summary>Names the job, without the way it was called.</summary>
    public CaseResult Subject
    {
        get
        {
            var any = (AfterIdle ?? First)!;
            return any with { Case = OccasionalCalls.InLoop(any.Case) };
        }
    }
}

/// <summary>Single calls, after a rest or in a new process, beside the same job in a loop.</summary>
internal static class OccasionalCalls
{
    public const string Id = "calls";
    public const string Title = "Occasional calls";
    public const string Meaning =
        "In a loop, calls follow one another with warm caches. After a rest, one call meets the caches and the clock "
        + "as a pause left them. The first call in a new process also loads and compiles the code.";

    private const string Setting = "calls";
    private const string AfterIdle = "after-idle";
    private const string First = "first";

    public static IReadOnlyList<(string Title, Func<CallCosts, CaseResult?> Of)> Ways { get; } =
    [
        ("In a loop", costs => costs.Hot),
        ("After a rest", costs => costs.AfterIdle),
        ("First call", costs => costs.First),
    ];

    /// <summary>Null for calls in a loop.</summary>
    public static string? KindOf(CaseResult result) =>
        VariantSettings.Parse(result.Case.Variant).FirstOrDefault(setting => setting.Name == Setting).Value;

    public static BenchCase InLoop(BenchCase one)
    {
        var others = VariantSettings.Parse(one.Variant).Where(setting => setting.Name != Setting);
        return one with { Variant = string.Join(';', others.Select(setting => $"{setting.Name}={setting.Value}")) };
    }

    public static IReadOnlyList<CallCosts> Of(SavedRun run, FamilyResults calls)
    {
        var timed = run.Results.Where(result => result.Time is not null).ToLookup(result => result.Case);
        var costs = calls
            .All.GroupBy(result => InLoop(result.Case))
            .Select(job => new CallCosts(
                timed[job.Key].FirstOrDefault(),
                job.FirstOrDefault(result => KindOf(result) == AfterIdle),
                job.FirstOrDefault(result => KindOf(result) == First)
            ));
        return [.. costs.Where(job => (job.AfterIdle ?? job.First) is not null)];
    }

    public static Table TableOf(SavedRun run, FamilyResults calls)
    {
        var rows = Of(run, calls);
        var identity = CaseTable
            .Identity(calls.All)
            .Select(column => new Column<CallCosts>(column.Title, column.IsNumeric, row => column.Read(row.Subject)));
        var times = Ways.Select(way => new Column<CallCosts>(
            way.Title,
            true,
            row => CaseTable.FigureCell(CaseMetric.Latency, way.Of(row)),
            "time"
        ));
        return Table.Of("One call, by how it is made", rows, identity.Concat(times)) with { Remarks = [Meaning] };
    }

    /// <summary>How many times dearer a call after a rest is, where the same job ran in a loop too.</summary>
    public static IEnumerable<string> Findings(SavedRun run, FamilyResults calls)
    {
        var costs = Of(run, calls);
        var slowdowns = costs
            .Where(job => job is { Hot: not null, AfterIdle: not null })
            .Select(job => new PairwiseComparison(CaseMetric.Latency, job.Hot!, job.AfterIdle!))
            .ToList();
        if (slowdowns.Exists(slowdown => !slowdown.IsTooClose))
        {
            var range = Prose.Range(slowdowns.Select(slowdown => slowdown.Ratio), PairwiseComparison.FormatRatio);
            yield return $"After a rest, one call takes {range} times as long as in a busy loop.";
        }

        var firsts = costs.Select(job => job.First?.Time!.NsPerOp.Value).OfType<double>().ToList();
        if (firsts.Count > 1)
        {
            yield return $"The first call in a new process takes {Prose.Range(firsts, Quantity.Time)}.";
        }
    }
}
