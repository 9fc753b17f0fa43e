using System.Globalization;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Results;

namespace Bench.App.Reports.Device;

/// <summary>
/// Idle powers side by side. Each is compared with the lowest on its sensor, so that a screen or a radio comes out as a
/// difference.
/// </summary>
internal static class BaselineReport
{
    public static Table Table(IReadOnlyList<IdleBaseline> baselines) =>
        Output.Table.Of<IdleBaseline>(
            "Idle power",
            baselines,
            [
                new("Label", false, one => new Cell(one.Label)),
                new("Power", true, one => Cell.Of(one.Watts.Value, Quantity.Power)),
                new("Interval", true, one => new Cell(Quantity.Error(one.Watts))),
                new("Difference", false, one => new Cell(Difference(one, baselines))),
                new("Boundary", false, one => new Cell($"{one.Boundary} ({one.Source})")),
                new("Taken", false, one => new Cell(
                    one.Taken.ToLocalTime().ToString("yyyy-MM-dd HH:mm", CultureInfo.InvariantCulture)
                )),
            ]
        );

    /// <param name="baselines">At least one.</param>
    public static FigureCanvas Plot(IReadOnlyList<IdleBaseline> baselines)
    {
        var isMixed = !baselines.All(baselines[0].IsComparableWith);
        var heading = new FigureHeading(
            "Idle power by state",
            isMixed ? "" : $"Boundary: {baselines[0].Boundary}; lines are 95 % intervals"
        )
        {
            Alarm = isMixed ? "These come from different sensors or devices. Compare only those of the same one." : "",
        };
        BarRow[] rows =
        [
            .. baselines.Select(
                (one, index) =>
                    new BarRow(
                        new Caption(one.Label, Difference(one, baselines), isMixed ? one.Boundary : ""),
                        SeriesStyle.ForIndex(index),
                        new ChartValue(one.Watts)
                    )
            ),
        ];
        return BarChart.Draw(heading, rows, new AxisFormat("Power", Quantity.Power));
    }

    public static object ForJson(IReadOnlyList<IdleBaseline> baselines) =>
        new
        {
            Baselines = from one in baselines
            let lowest = Lowest(one, baselines)
            let above = one.Above(lowest)
            select new
            {
                one.Label,
                Watts = one.Watts.Value,
                WattsLow = one.Watts.Low,
                WattsHigh = one.Watts.High,
                Above = lowest == one
                    ? null
                    : new
                    {
                        lowest.Label,
                        above.Watts,
                        WattsLow = above.Watts - above.HalfWidth,
                        WattsHigh = above.Watts + above.HalfWidth,
                    },
                one.Source,
                one.Channel,
                one.Boundary,
                one.Taken,
                one.Conditions,
            },
        };

    private static IdleBaseline Lowest(IdleBaseline one, IReadOnlyList<IdleBaseline> baselines) =>
        baselines.Where(one.IsComparableWith).MinBy(other => other.Watts.Value)!;

    private static string Difference(IdleBaseline one, IReadOnlyList<IdleBaseline> baselines)
    {
        var lowest = Lowest(one, baselines);
        var (watts, halfWidth) = one.Above(lowest);
        if (lowest == one)
        {
            return "";
        }

        return watts <= halfWidth
            ? $"cannot be told from '{lowest.Label}'"
            : $"{Quantity.Power(watts)} ± {Quantity.Power(halfWidth)} above '{lowest.Label}'";
    }
}
