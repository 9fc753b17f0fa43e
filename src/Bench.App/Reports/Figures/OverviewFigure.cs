using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Figures;

/// <summary>
/// The chart that a report opens with: speed and energy of each family's main job. It shows what works on bulk data,
/// or public-key work if the run has too little of that. It is short enough for a laptop's screen.
/// </summary>
internal static class OverviewFigure
{
    public const string Name = "overview";

    private const float Width = 760;
    private const int MaxRows = 12;
    private const int MaxFamilies = 5;

    public static IEnumerable<Figure> Of(IReadOnlyList<FamilyResults> families, FigureStyle style)
    {
        var inLoop = families.Where(family => !family.IsOccasional).ToList();
        var everything = inLoop.ConvertAll(MainJob);
        var leading = Shortlist.Of(inLoop).Select(list => list with { Field = list.Algorithms }).ToList();

        // A small run is shown whole, and a large one by what is fit for use.
        var isWhole = everything.Sum(list => list.Field.Count) <= MaxRows || leading.Sum(list => list.Field.Count) < 2;
        var chosen = (isWhole ? everything : leading)
            .GroupBy(list => list.Results.IsBulk(list.Job))
            .OrderByDescending(kind => kind.Key)
            .Select(kind => Shortened([.. kind.Take(MaxFamilies)]))
            .FirstOrDefault(lists => lists.Sum(list => list.Field.Count) > 1);
        if (chosen is not null)
        {
            var scope = isWhole ? "" : " The leading up-to-date algorithms, each in its fastest library.";
            yield return new Figure(Name, Name, () => Draw(chosen, scope, style, Width))
            {
                DrawNarrow = () => Draw(chosen, scope, style, PanelChart.NarrowWidth),
            };
        }
    }

    private static Shortlist MainJob(FamilyResults family)
    {
        var job = family.LeadingSizedOperations(family.AtFewestThreads).First();
        var field = family.AtFewestThreads.Where(result => SizedOperation.Of(result) == job);
        return new Shortlist(family, job, new Leaderboard(family.Speed(job), field).Ranked);
    }

    // Every family keeps its leader, then its second, and so on while there is room.
    private static List<Shortlist> Shortened(List<Shortlist> lists)
    {
        var kept = lists
            .SelectMany(list => list.Field.Select((result, place) => (result.Case, Place: place)))
            .OrderBy(entry => entry.Place)
            .Take(MaxRows)
            .Select(entry => entry.Case)
            .ToHashSet();
        return lists.ConvertAll(list => list with { Field = [.. list.Field.Where(one => kept.Contains(one.Case))] });
    }

    private static FigureCanvas Draw(List<Shortlist> lists, string scope, FigureStyle style, float width)
    {
        var shown = lists.SelectMany(list => list.Field).ToList();
        var (family, job, _) = lists[0];
        var speed = family.Speed(job);
        var kind = shown
            .Select(EnergyKind.Of)
            .OfType<EnergyKind>()
            .GroupBy(one => one)
            .MaxBy(same => same.Count())
            ?.Key;
        var energy = kind is null ? null : family.EnergyEfficiency(job, kind);
        var rows = lists.SelectMany(
            (list, index) =>
                list.Field.Select(result => new BarRow(
                    style.CaptionOf(result),
                    SeriesStyle.ForIndex(index),
                    FigureStyle.ChartValueOf(speed, result)!,
                    energy is null ? null : FigureStyle.ChartValueOf(energy, result)
                )
                {
                    Group = GroupOf(list, result),
                })
        );
        var direction = speed.IsHigherBetter ? "More is better." : "Less is better.";
        var unit = energy is { IsHigherBetter: true } ? " MB/J is megabytes for each joule." : "";
        var heading = style.HeadingOf(
            kind is null ? "Speed" : "Speed and energy",
            direction + scope + unit,
            shown,
            kind
        );
        return PanelChart.Draw(
            heading,
            [.. rows],
            FigureStyle.ShortScaleOf(speed),
            energy is null ? null : FigureStyle.ShortScaleOf(energy),
            width
        );
    }

    private static string GroupOf(Shortlist list, CaseResult result)
    {
        var threads = result.Case.Threads > 1 ? $", {result.Case.Threads} threads" : "";
        var work = list.Results.IsBulk(list.Job) ? ByteSize.Format(list.Job.SizeBytes!.Value) : list.Job.Title;
        return $"{list.Results.Title}, {work}{threads}";
    }
}
