using Bench.App.Reports.Content;
using Bench.App.Reports.Tls;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports.Figures;

/// <summary>
/// Every figure of a run, in the order of the page, each with a name that is safe and unique as a file's.
/// </summary>
internal static class RunFigures
{
    private const int LongestName = 80;

    public static IReadOnlyList<Figure> Of(
        SavedRun run,
        IReadOnlyList<FamilyResults> families,
        IEnumerable<LoggedReading> readings
    )
    {
        var plotted = families.Select(family => family.Plotted()).ToList();
        var style = new FigureStyle(run, plotted);
        var power = PowerFigures.AppliesTo(run) ? new PowerFigures(run, plotted, style).From(readings) : [];
        var ofFamilies = plotted.SelectMany(family =>
            family.IsOccasional ? CallFigures.Of(run, family, style) : Of(family, style)
        );
        return Named([.. OverviewFigure.Of(plotted, style), .. ofFamilies, .. power]);
    }

    public static IReadOnlyList<Figure> Named(IEnumerable<Figure> figures)
    {
        var taken = new HashSet<string>();
        return [.. figures.Select(figure => figure with { Name = Unique(Slug(figure.Name), taken) })];
    }

    public static string Slug(string text) =>
        string.Concat(
                text.Take(LongestName)
                    .Select(letter => char.IsAsciiLetterOrDigit(letter) ? char.ToLowerInvariant(letter) : '-')
            )
            .Trim('-');

    private static IEnumerable<Figure> Of(FamilyResults family, FigureStyle style)
    {
        var rows = new RowFigures(family, style);
        var lines = new LineFigures(family, style);
        var kinds = EnergyKind.In(family.AtFewestThreads);
        return
        [
            .. kinds.DefaultIfEmpty().SelectMany(rows.Bars),
            .. rows.Latency(),
            .. lines.BySize(),
            .. kinds.SelectMany(rows.Energy),
            .. lines.ByThreads(),
            .. new TlsFigures(family, style).All(),
        ];
    }

    public static string Unique(string name, HashSet<string> taken) =>
        Enumerable.Range(1, int.MaxValue).Select(number => number == 1 ? name : $"{name}-{number}").First(taken.Add);
}
