using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Comparison;

/// <param name="AllowancePercent">The one in the time's interval; 0 where the samples are paired.</param>
internal sealed record CaseChange(CaseResult Old, CaseResult New, Change Time, Change? Energy, double AllowancePercent)
{
    /// <summary>Other programs were running on either side, which can slow a case by more than any allowance.</summary>
    public bool WasBusy => Old.HasNote(Note.OtherLoad) || New.HasNote(Note.OtherLoad);
}

/// <summary>A case that has a figure in only one of the runs.</summary>
/// <param name="Other">The other run's result, which is failed or unavailable; null where that run has none.</param>
internal sealed record UnmatchedCase(CaseResult Timed, CaseResult? Other);

internal enum ThresholdOutcome
{
    Passed,
    Inconclusive,
    Failed,
}

/// <summary>What changed from one run to another.</summary>
/// <param name="MeanTime">The geometric mean over the cases in common.</param>
/// <param name="IsPaired">Every case was timed in alternating turns.</param>
internal sealed record RunComparison(
    SavedRun Old,
    SavedRun New,
    IReadOnlyList<CaseChange> Cases,
    Change MeanTime,
    Change? MeanEnergy,
    IReadOnlyList<UnmatchedCase> OnlyOld,
    IReadOnlyList<UnmatchedCase> OnlyNew,
    bool IsPaired
)
{
    public IReadOnlyList<Difference> Differences => Comparison.Differences.Between([Old, New]);

    /// <summary>Cases that gave a figure before, and now a wrong answer or a crash.</summary>
    public IEnumerable<CaseResult> NewlyFailed =>
        OnlyOld.Select(lone => lone.Other).OfType<CaseResult>().Where(result => result.Status == CaseStatus.Failed);

    /// <summary>Cases whose joules exist on both sides, but at different boundaries or by assumption.</summary>
    public int IncomparableEnergies =>
        Cases.Count(one => one is { Old.Energy: not null, New.Energy: not null, Energy: null });

    public static RunComparison Of(SavedRun old, SavedRun now, double? allowancePercent = null)
    {
        var common = Timed(old)
            .Join(
                Timed(now),
                result => result.Case,
                result => result.Case,
                (before, after) => (Old: before, New: after)
            )
            .ToList();
        if (common.Count == 0)
        {
            throw new BadInputException(
                $"The runs have no timed case in common. OLD has {Contents(old)}; NEW has {Contents(now)}. Run both with the same algorithms, operations, providers, sizes and threads."
            );
        }

        var ratios = new CaseRatios(
            old.Plan.InterleavingId is { } id && id == now.Plan.InterleavingId,
            Comparison.Differences.IsSameMachine(old, now),
            allowancePercent
        );
        var rows = common.ConvertAll(pair =>
            (
                pair.Old,
                pair.New,
                Time: ratios.Time(pair.Old.Time!, pair.New.Time!),
                Energy: ratios.Energy(pair.Old, pair.New)
            )
        );
        var sharedError = common.Average(pair => ratios.SharedError(pair.Old.Time!, pair.New.Time!));
        var meanTime = Mean(rows.Select(row => (row.Old.Case, (LogRatio?)row.Time)), sharedError)!;
        var meanEnergy = Mean(rows.Select(row => (row.Old.Case, row.Energy)), sharedError);

        // The mean of one case is that case, and no second test.
        var tests = rows.SelectMany(row => new[] { row.Time, row.Energy })
            .Append(meanTime)
            .Append(meanEnergy)
            .OfType<LogRatio>()
            .Distinct<LogRatio>(ReferenceEqualityComparer.Instance)
            .ToList();
        var corrected = tests
            .Zip(Holm.Correct(tests.ConvertAll(test => test.PValue)))
            .DistinctBy(test => test.First)
            .ToDictionary();
        var cases = rows.ConvertAll(row => new CaseChange(
            row.Old,
            row.New,
            Judge(row.Time)!,
            Judge(row.Energy),
            ratios.ArePaired(row.Old.Time!, row.New.Time!) ? 0 : ratios.AllowancePercent(row.Old.Time!, row.New.Time!)
        ));
        return new RunComparison(
            old,
            now,
            cases,
            Judge(meanTime)!,
            Judge(meanEnergy),
            Lone(old, now),
            Lone(now, old),
            rows.TrueForAll(row => ratios.ArePaired(row.Old.Time!, row.New.Time!))
        );

        Change? Judge(LogRatio? ratio) => ratio is null ? null : Change.Of(ratio, corrected[ratio]);
    }

    /// <summary>What fails a threshold: each is significantly worse, and by more than it. Empty where the new run passes.</summary>
    public IReadOnlyList<string> Regressions(double percent) =>
        [
            .. NewlyFailed.Select(result => $"{result.Case.Label} (failed)"),
            .. Cases
                .Where(one => one.Time.Exceeds(percent))
                .OrderByDescending(one => one.Time.Percent)
                .Select(one => one.New.Case.Label),
            .. Cases.Where(one => one.Energy?.Exceeds(percent) == true).Select(one => $"{one.New.Case.Label} (energy)"),
            .. Cases.Count > 1 && MeanTime.Exceeds(percent) ? ["the geometric mean of time"] : Array.Empty<string>(),
            .. Cases.Count > 1 && MeanEnergy?.Exceeds(percent) == true
                ? ["the geometric mean of energy"]
                : Array.Empty<string>(),
        ];

    /// <summary>What neither fails a threshold nor is shown to be within it, with the largest change left open.</summary>
    public IReadOnlyList<(string Label, double HighPercent)> Inconclusive(double percent)
    {
        var times = Cases.Select(one => (one.New.Case.Label, Change: (Change?)one.Time));
        var energies = Cases.Select(one => (Label: $"{one.New.Case.Label} (energy)", Change: one.Energy));
        return
        [
            .. from figure in times.Concat(energies)
            where figure.Change is { } change && change.HighPercent > percent && !change.Exceeds(percent)
            orderby figure.Change!.HighPercent descending
            select (figure.Label, figure.Change!.HighPercent),
        ];
    }

    public ThresholdOutcome Outcome(double percent) =>
        Regressions(percent).Count > 0 ? ThresholdOutcome.Failed
        : Inconclusive(percent).Count > 0 ? ThresholdOutcome.Inconclusive
        : ThresholdOutcome.Passed;

    private static IEnumerable<CaseResult> Timed(SavedRun run) => run.Results.Where(result => result.Time is not null);

    private static LogRatio? Mean(IEnumerable<(BenchCase Case, LogRatio? Ratio)> rows, double sharedError) =>
        rows.Where(row => row.Ratio is not null)
            .GroupBy(row => row.Case.ImplementationId, row => row.Ratio!)
            .Select(worker => worker.ToList())
            .ToList() switch
        {
            [] => null,
            [[var only]] => only,
            var workers => LogRatio.Mean(workers, sharedError),
        };

    private static List<UnmatchedCase> Lone(SavedRun run, SavedRun other)
    {
        var others = other.Results.ToDictionary(result => result.Case);
        return
        [
            .. Timed(run)
                .Select(result => new UnmatchedCase(result, others.GetValueOrDefault(result.Case)))
                .Where(lone => lone.Other?.Time is null),
        ];
    }

    private static string Contents(SavedRun run) =>
        Timed(run).ToList() switch
        {
            [] => run.Results.SelectMany(result => result.Notes).FirstOrDefault() is { } why
                ? $"none at all ({why})"
                : "none at all",
            [var only] => $"only {only.Case.Label}",
            var all => $"{all.Count}, such as {all[0].Case.Label}",
        };
}
