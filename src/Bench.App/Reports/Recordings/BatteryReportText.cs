using System.Globalization;
using Bench.App.Import.BatteryReports;
using Bench.App.Output;

namespace Bench.App.Reports.Recordings;

/// <summary>A battery report for the terminal and for scripts.</summary>
internal static class BatteryReportText
{
    private const int LargestDrainsShown = 10;
    private const int Width = 100;

    public static object ForJson(BatteryReport report) =>
        new
        {
            report.Format,
            Batteries = report.Batteries.Select(battery => new
            {
                battery.DesignMwh,
                battery.FullMwh,
                battery.Cycles,
                battery.WearPercent,
            }),
            FullJ = report.FullJoules,
            Totals = report.Totals(),
            Drains = report.Drains.Select(drain => new
            {
                Start = drain.StartUtc ?? drain.Start,
                drain.Seconds,
                drain.Mwh,
                Watts = report.Watts(drain),
                drain.State,
            }),
            Warnings = report.Warnings(),
        };

    public static List<string> Lines(BatteryReport report)
    {
        if (report.Batteries.Count == 0)
        {
            return ["No battery."];
        }

        List<string> lines = [.. Lay(Batteries(report))];
        if (report.FullJoules is { } joules)
        {
            lines.Add(
                $"A full charge holds {Quantity.Energy(joules)}: "
                    + $"multiply a run's MB/J by {Count(joules)} for MB per charge."
            );
        }

        lines.AddRange(
            report.Drains.Count == 0
                ? ["", "The device did not run on battery in the days that the report covers."]
                : ["", .. Lay(Totals(report)), "", .. Lay(Largest(report))]
        );
        return lines;
    }

    private static Table Batteries(BatteryReport report) =>
        Table.Of<(ReportedBattery Battery, int Number)>(
            "Batteries",
            [.. report.Batteries.Select((battery, index) => (battery, index + 1))],
            [
                new("Battery", false, row => new Cell($"{row.Number}")),
                new("Design", true, row => Cell.Of(row.Battery.DesignMwh, Mwh)),
                new("Full charge", true, row => Cell.Of(row.Battery.FullMwh, Mwh)),
                new("Wear", true, row =>
                    Cell.Of(row.Battery.WearPercent, percent =>
                        string.Create(CultureInfo.InvariantCulture, $"{percent:0.0} %")
                    )
                ),
                // A battery that does not count its cycles says zero.
                new("Cycles", true, row => Cell.Of(row.Battery.Cycles > 0 ? row.Battery.Cycles : null, Count)),
            ]
        );

    private static Table Totals(BatteryReport report) =>
        Table.Of<DrainTotal>(
            "On battery",
            [.. report.Totals()],
            [
                new("State", false, total => new Cell(total.State)),
                new("Stretches", true, total => Cell.Of(total.Count, Count)),
                new("Time", true, total => Cell.Of(total.Seconds, Quantity.Duration)),
                new("Drained", true, total => Cell.Of(total.Mwh, Mwh)),
                new("Mean power", true, total => Cell.Of(total.Watts, Quantity.Power)),
                new("A charge lasts", true, total => Cell.Of(report.FullJoules / total.Watts, Quantity.Duration)),
            ]
        );

    private static Table Largest(BatteryReport report) =>
        Table.Of<BatteryDrain>(
            "Largest drains (--json lists all)",
            [.. report.Drains.OrderByDescending(drain => drain.Mwh).Take(LargestDrainsShown)],
            [
                new("Start, local time", false, drain => new Cell(
                    drain.Start.ToString("yyyy-MM-dd HH:mm:ss", CultureInfo.InvariantCulture)
                )),
                new("State", false, drain => new Cell(drain.State)),
                new("Time", true, drain => Cell.Of(drain.Seconds, Quantity.Duration)),
                new("Drained", true, drain => Cell.Of(drain.Mwh, Mwh)),
                new("Mean power", true, drain => Cell.Of(report.Watts(drain), Quantity.Power)),
            ]
        );

    private static IEnumerable<string> Lay(Table table) =>
        TextTable.Render(table, Width).Select(line => "  " + line.Text).Prepend(table.Title);

    private static string Count(double value) => value.ToString("N0", CultureInfo.InvariantCulture);

    private static string Mwh(double value) => $"{Count(value)} mWh";
}
