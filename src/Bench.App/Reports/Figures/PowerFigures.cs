using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports.Figures;

/// <summary>Power against time with the windows marked: for the whole run, and closer up for each family.</summary>
internal sealed class PowerFigures(SavedRun run, IReadOnlyList<FamilyResults> families, FigureStyle style)
{
    private const int MaxWindows = 30;

    private readonly ILookup<BenchCase, CaseResult> results = run.Results.ToLookup(result => result.Case);

    /// <summary>Assumed power was never read, so there is no curve to draw.</summary>
    public static bool AppliesTo(SavedRun run) =>
        run.EnergySource is not null && !EnergyKind.In(run.Results).Any(kind => kind.IsAssumed);

    /// <summary>Goes through the readings once, however many figures there are.</summary>
    public IReadOnlyList<Figure> From(IEnumerable<LoggedReading> readings)
    {
        var source = run.EnergySource!;
        var views = families
            .SelectMany(CloseUps)
            .Append(new View(null, "Power against time, whole run", double.MinValue, double.MaxValue))
            .ToList();
        var power = new LoggedPower(source.StepJoules ?? 0);
        foreach (
            var (seconds, watts) in readings.Where(reading => reading.Channel == source.Channel).SelectMany(power.Of)
        )
        {
            foreach (var view in views)
            {
                if (seconds >= view.Start && seconds <= view.End)
                {
                    view.Curve.Add(seconds, watts);
                }
            }
        }

        var subtitle =
            $"{(power.HasWatts ? "As reported" : "Means between steps of an energy counter")}, idle power included. "
            + $"Source: {source.Name}, channel {source.Channel}, boundary: {source.Boundary}. "
            + "Unshaded stretches, such as warming up, count towards no joules.";
        return
        [
            .. from view in views
            where !view.Curve.IsEmpty
            select new Figure(view.Family, view.Family is null ? "power" : $"{view.Family}-power", () =>
                PowerChart.Draw(style.HeadingOf(view.Title, subtitle, []), view.Curve, Shades(view))
            ),
        ];
    }

    private IEnumerable<View> CloseUps(FamilyResults family)
    {
        var cases = family.All.Select(result => result.Case).ToHashSet();
        var loads = run
            .Windows.Where(window => window.Case is { } one && cases.Contains(one))
            .OrderBy(window => window.StartSeconds)
            .ToList();
        var parts = FigureStyle.Split(loads, MaxWindows);
        return parts.Select(
            (part, index) =>
            {
                var (before, after) = run.IdleAround(part[0], part[^1]);
                return new View(
                    family.Id,
                    $"{family.Title}: power against time{FigureStyle.PartSuffix(index, parts.Count)}",
                    (before ?? part[0]).StartSeconds,
                    (after ?? part[^1]).EndSeconds
                );
            }
        );
    }

    private CaseResult? ResultOf(Window window) => window.Case is null ? null : results[window.Case].FirstOrDefault();

    private List<ShadedSpan> Shades(View view) =>
        [
            .. from window in run.Windows
            where window.StartSeconds >= view.Start && window.EndSeconds <= view.End
            let name = view.Family is not null && ResultOf(window) is { } result
                ? $"{style.Names.InProse(result)} {SizedOperation.Of(result).Title}{Threads(result)}"
                : ""
            select new ShadedSpan(
                window.StartSeconds,
                window.EndSeconds,
                KindOf(window),
                name,
                window.Refusal is null ? window.Watts : null
            ),
        ];

    private static string Threads(CaseResult result) =>
        result.Case.Threads > 1 ? $", {result.Case.Threads} threads" : "";

    private static ShadedSpanKind KindOf(Window window) =>
        window switch
        {
            { Refusal: not null } => ShadedSpanKind.Refused,
            { Kind: WindowKind.Load } => ShadedSpanKind.Load,
            { Kind: WindowKind.Marker } => ShadedSpanKind.Marker,
            _ => ShadedSpanKind.Idle,
        };

    private sealed record View(string? Family, string Title, double Start, double End)
    {
        public PowerCurve Curve { get; } = new();
    }
}
