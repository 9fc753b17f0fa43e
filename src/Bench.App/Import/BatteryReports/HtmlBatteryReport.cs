using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Core.Primitives;

namespace Bench.App.Import.BatteryReports;

/// <summary>
/// Reads the page that <c>powercfg /batteryreport</c> writes. It goes by classes and position, since the words may be
/// translated.
/// </summary>
internal static partial class HtmlBatteryReport
{
    /// <exception cref="FormatException">With the cause as a clause.</exception>
    public static BatteryReport Parse(string text)
    {
        var rows = HtmlRow.ReadAll(text).ToList();
        var isCutShort = !text.Contains("</html>", StringComparison.OrdinalIgnoreCase);
        var batteries = Batteries([.. rows.Where(row => row.Has("span.label"))]);
        var usage = Usage(rows.Where(row => row.Has("acdc") && row.Cells.Count == 5));
        if (batteries.Count == 0)
        {
            return isCutShort || usage.Exists(entry => entry.Level.Mwh > 0) || !rows.Exists(row => row.Has("label"))
                ? throw new FormatException("its table of batteries is missing")
                : new BatteryReport("html", [], [], [], [], []);
        }

        return new BatteryReport(
            "html",
            batteries,
            [.. Drains(rows.Where(row => row.Has("state") && row.Has("hms") && row.Cells.Count == 5), usage)],
            usage.ConvertAll(entry => entry.Level),
            [.. Segment().Matches(text).Select(match => (Point(match, "x0", "y0"), Point(match, "x1", "y1")))],
            [
                .. rows.Where(row => row.Has("dateTime") && row.Has("mw") && row.Cells.Count == 3)
                    .Select(row => new CapacityPeriod(
                        Date(row.Cells[0].Text.Split(' ')[0]),
                        Number(row.Cells[1]) ?? 0,
                        Number(row.Cells[2]) ?? 0
                    )),
            ]
        )
        {
            IsCutShort = isCutShort,
        };
    }

    /// <summary>
    /// Each battery is a column. The table ends with design capacity, full capacity and, in newer reports, cycles.
    /// </summary>
    private static List<ReportedBattery> Batteries(List<HtmlRow> rows)
    {
        var hasCycles = rows.Count > 0 && !rows[^1].Cells.Skip(1).Any(cell => cell.Text.Any(char.IsLetter));
        var design = rows.Count - (hasCycles ? 3 : 2);
        return design < 0
            ? []
            :
            [
                .. rows[design]
                    .Cells.Skip(1)
                    .Select(
                        (cell, index) =>
                            ReportedBattery.From(
                                Number(cell),
                                Number(rows[design + 1].Cells.ElementAtOrDefault(index + 1)),
                                hasCycles ? Number(rows[^1].Cells.ElementAtOrDefault(index + 1)) : null
                            )
                    ),
            ];
    }

    /// <summary>A date is printed only when it changes.</summary>
    private static List<(ChargeLevel Level, bool OnBattery)> Usage(IEnumerable<HtmlRow> rows)
    {
        var usage = new List<(ChargeLevel, bool)>();
        DateOnly? date = null;
        foreach (var row in rows)
        {
            var (printed, time) = Stamp(row);
            date = printed ?? date ?? throw new FormatException("its recent usage begins without a date");
            usage.Add(
                (
                    new ChargeLevel(date.Value.ToDateTime(time), Number(row.Cells[4]), Number(row.Cells[3])),
                    row.Classes.Contains("dc")
                )
            );
        }

        return usage;
    }

    /// <summary>
    /// This table leaves out the rows on mains, and the dates with them, so each row takes its date from its twin in
    /// the recent usage.
    /// </summary>
    private static IEnumerable<BatteryDrain> Drains(
        IEnumerable<HtmlRow> rows,
        List<(ChargeLevel Level, bool OnBattery)> usage
    )
    {
        var twin = -1;
        foreach (var row in rows)
        {
            var (date, time) = Stamp(row);
            twin = usage.FindIndex(twin + 1, entry =>
                entry.OnBattery
                && TimeOnly.FromDateTime(entry.Level.Time) == time
                && (date is null || DateOnly.FromDateTime(entry.Level.Time) == date)
            );
            yield return twin < 0
                ? throw new FormatException(
                    $"the drain at {time:HH:mm:ss} has no row in the recent usage to give its date"
                )
                : new BatteryDrain(
                    usage[twin].Level,
                    null,
                    Seconds(row.Cells[2].Text),
                    Number(row.Cells[4]),
                    BatteryDrain.StateName(row.Cells[1].Text)
                );
        }
    }

    private static (DateOnly? Date, TimeOnly Time) Stamp(HtmlRow row) =>
        row.Cells[0].Text is { Length: >= 8 } text
        && TimeOnly.TryParseExact(
            text[^8..],
            "HH:mm:ss",
            CultureInfo.InvariantCulture,
            DateTimeStyles.None,
            out var time
        )
            ? (text.Length > 8 ? Date(text[..^8].Trim()) : null, time)
            : throw Bad(row.Cells[0].Text, "a time such as 2024-06-28 09:04:06");

    private static DateOnly Date(string text) =>
        DateOnly.TryParseExact(text, "yyyy-MM-dd", CultureInfo.InvariantCulture, DateTimeStyles.None, out var date)
            ? date
            : throw Bad(text, "a date such as 2024-06-28");

    /// <summary>The hours run past 24.</summary>
    private static double Seconds(string text) =>
        Duration().Match(text) is { Success: true } match
            ? BatteryDrain.SecondsOf(
                match
                    .Groups.Values.Skip(1)
                    .Aggregate(0.0, (sum, part) =>
                        (sum * 60) + double.Parse(part.ValueSpan, CultureInfo.InvariantCulture)
                    )
            )
            : throw Bad(text, "a duration such as 1:06:20");

    /// <summary>
    /// Every figure is whole, so any mark between digits parts thousands. A cell may hold a dash, or a unit alone.
    /// </summary>
    private static long? Number(HtmlCell? cell)
    {
        if (cell is null || !cell.Text.Any(char.IsDigit))
        {
            return null;
        }

        return WholeNumber().Match(cell.Text) is { Success: true } match
            ? (match.Groups["minus"].Success ? -1 : 1)
                * long.Parse(string.Concat(cell.Text.Where(char.IsAsciiDigit)), CultureInfo.InvariantCulture)
            : throw Bad(cell.Text, "a whole number");
    }

    private static ChargeLevel Point(Match segment, string x, string y) =>
        new(
            DateTime.TryParseExact(
                segment.Groups[x].Value,
                "s",
                CultureInfo.InvariantCulture,
                DateTimeStyles.None,
                out var time
            )
                ? time
                : throw Bad(segment.Groups[x].Value, "a time"),
            null,
            double.TryParse(segment.Groups[y].Value, NumberStyles.Float, CultureInfo.InvariantCulture, out var fraction)
            && double.IsFinite(100 * fraction)
                ? 100 * fraction
                : null
        );

    private static FormatException Bad(string text, string wanted) => new($"'{PlainText.Of(text)}' is not {wanted}");

    [GeneratedRegex(
        @"^% ?[0-9]{1,4}$|^(?<minus>[-−])?(?:[0-9]{1,10}|[0-9]{1,3}(?:[,. '’\uFFFD][0-9]{2,3}){0,2}[,. '’\uFFFD][0-9]{3})\D*$"
    )]
    private static partial Regex WholeNumber();

    [GeneratedRegex("^([0-9]{1,12}):([0-9]{2}):([0-9]{2})$")]
    private static partial Regex Duration();

    [GeneratedRegex(
        """x0: "(?<x0>[^"]{19})",\s*x1: "(?<x1>[^"]{19})",\s*y0: (?<y0>[^,\s]{1,40}),\s*y1: (?<y1>[^}\s]{1,40})"""
    )]
    private static partial Regex Segment();
}
