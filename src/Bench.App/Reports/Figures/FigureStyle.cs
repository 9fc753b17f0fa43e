using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Platform;

namespace Bench.App.Reports.Figures;

/// <summary>
/// What the figures of one run have in common. Each carries its own warnings and origin, since it may be pasted
/// anywhere.
/// </summary>
internal sealed class FigureStyle(SavedRun run, IReadOnlyList<FamilyResults> families)
{
    private readonly Dictionary<string, SeriesStyle> looks = families
        .SelectMany(family =>
            family
                .All.Select(result => result.Case.Algorithm)
                .Distinct()
                .Select((algorithm, index) => (algorithm, index))
        )
        .DistinctBy(entry => entry.algorithm)
        .ToDictionary(entry => entry.algorithm, entry => SeriesStyle.ForIndex(entry.index));

    private readonly string origin = string.Join(
        " · ",
        new[]
        {
            RunFacts.DeviceName(run),
            $"{run.Runtime} {run.Device.ProcessArchitecture}",
            run.Plan.Cores is { } cores ? $"cores: {cores}" : null,
            run.Warnings.Any(warning => warning.Code == Advice.Emulated) ? "EMULATED" : null,
            run.Plan.NoIntrinsics ? "hardware intrinsics off" : null,
            run.Results.Any(result => result.Energy?.Basis == EnergyBasis.Assumed) ? "energy assumed" : null,
            RunFacts.Started(run),
            "Crypto.Bench",
        }.OfType<string>()
    );

    // Where no interval is 95 %, the footnote alone says so.
    private readonly bool anyCoversNextRun = run.Results.Any(result => result.Time?.CoversNextRun == true);

    public DisplayNames Names { get; } = DisplayNames.Of(run);

    public static Caption CaptionOf(CaseResult result, string detail, params string[] warnings) =>
        new(DisplayNames.Algorithm(result), detail, string.Join(", ", CaseLabels.Marks(result).Concat(warnings)))
        {
            Mark = CaseLabels.SecurityMarkOf(result),
        };

    public static ChartValue? ChartValueOf(CaseMetric measure, CaseResult? result) =>
        result is not null && measure.Of(result) is { } estimate
            ? new ChartValue(estimate, measure.IsShared(result))
            : null;

    public static AxisFormat ScaleOf(CaseMetric measure) =>
        new(measure.Kind is { } kind ? $"{measure.Title} ({kind.Tag})" : measure.Title, measure.Format);

    /// <summary>For a title that also heads a column of figures.</summary>
    public static AxisFormat ShortScaleOf(CaseMetric measure) => ScaleOf(measure with { Title = measure.ShortTitle });

    /// <summary>Splits into as few parts as will do, all of about one size.</summary>
    public static IReadOnlyList<T[]> Split<T>(IReadOnlyCollection<T> items, int most) =>
        items.Count == 0
            ? []
            : [.. items.Chunk((int)Math.Ceiling(items.Count / Math.Ceiling(items.Count / (double)most)))];

    public static string PartSuffix(int index, int count) => count > 1 ? $" ({index + 1} of {count})" : "";

    public Caption CaptionOf(CaseResult result) => CaptionOf([result]);

    /// <param name="cases">Those of one implementation that a row or a line shows.</param>
    public Caption CaptionOf(IReadOnlyList<CaseResult> cases, bool withProvider = true) =>
        CaptionOf(
            cases[0],
            withProvider ? $"({Names.Library(cases[0])})" : "",
            anyCoversNextRun && cases.Any(result => !result.Time!.CoversNextRun) ? ["few launches"] : []
        );

    public SeriesStyle SeriesStyleOf(CaseResult result) => looks[result.Case.Algorithm];

    /// <param name="shown">The cases that are drawn.</param>
    public FigureHeading HeadingOf(
        string title,
        string subtitle,
        IReadOnlyList<CaseResult> shown,
        EnergyKind? kind = null,
        bool hasIntervals = true
    )
    {
        var isShared = kind is not null && shown.Any(result => result.Energy?.Basis == EnergyBasis.Shared);
        var drawnFamilies = families.IntersectBy(shown.Select(result => result.Facts.Family), family => family.Id);
        string[] footnotes =
        [
            isShared ? $"† and hollow markers, {EnergyKind.SharedMeaning}" : "",
            .. drawnFamilies.Select(family => family.Selection),
            shown.Any(result => result.Case.Provider == Provider.Builtin) ? OwnTerms.Builtin : "",
            string.Join(' ', Findings.Disturbances(shown)),
            hasIntervals ? RunFacts.DescribeIntervals(shown) : "",
            origin,
        ];
        return new FigureHeading(title, kind is null ? subtitle : $"{subtitle} {kind.Description}.".TrimStart())
        {
            Alarm = kind is { IsAssumed: true } ? EnergyKind.AssumedWarning : "",
            Footnotes = [.. footnotes.Where(footnote => footnote.Length > 0)],
        };
    }
}
