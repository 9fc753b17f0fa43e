using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.SideBySide;

/// <summary>One of several runs that are shown together, with the name and the style that it has everywhere.</summary>
internal sealed class LabelledRun(string label, SavedRun run, SeriesStyle look)
{
    private readonly Dictionary<BenchCase, CaseResult> results = run.Results.ToDictionary(result => result.Case);

    public string Label => label;

    public SavedRun Run => run;

    public SeriesStyle Style => look;

    public IReadOnlyList<EnergyKind> Kinds { get; } = EnergyKind.In(run.Results);

    /// <summary>This run's result for the same case, if it has one.</summary>
    public CaseResult? Match(CaseResult other) => results.GetValueOrDefault(other.Case);

    public Estimate? FigureOf(CaseMetric measure, CaseResult other) =>
        Match(other) is { } result ? measure.Of(result) : null;
}
