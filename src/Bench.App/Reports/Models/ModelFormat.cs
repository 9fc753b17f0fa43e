using System.Globalization;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Models;

/// <summary>The models' figures as cells, captions and points.</summary>
internal static class ModelFormat
{
    /// <summary>More rows than this make a plot that nobody reads; the table has them all.</summary>
    public const int MaxPlotRows = 60;

    public const string HollowMarkerNote =
        "A hollow marker or a † is a figure that was not itself measured: shared, derived or extrapolated.";

    public static string InUnit(double value, CostUnit unit) =>
        unit == CostUnit.Time ? Quantity.Time(value * 1e9) : Quantity.Energy(value);

    public static string Name(CostUnit unit) => unit == CostUnit.Time ? "Time" : "Energy";

    public static string FileName(CostUnit unit) => unit == CostUnit.Time ? "time" : "energy";

    public static AxisFormat ScaleOf(CostUnit unit, string of) =>
        new($"{Name(unit)} {of}", value => InUnit(value, unit));

    public static string Size(double bytes) =>
        bytes switch
        {
            < 1024 => Quantity.Bytes(bytes),
            _ when bytes <= ByteSize.MaxBytes
                    && (bytes % 1024 == 0 || bytes % 1000 == 0)
                    && ByteSize.Format((int)bytes) is { Length: <= 7 } exact => exact,
            < 1 << 20 => $"{Quantity.Number(bytes / 1024)} KiB",
            _ => $"{Quantity.Number(bytes / (1 << 20))} MiB",
        };

    public static string Percent(double value) => $"{Quantity.Number(value)} %";

    public static string Count(double value) => value.ToString("#,0.###", CultureInfo.InvariantCulture);

    public static string Noise(bool? isBeyond) =>
        isBeyond switch
        {
            true => "beyond the noise",
            false => "within the noise",
            null => "noise unknown",
        };

    public static Column<T> Text<T>(string title, Func<T, string> text) =>
        new(title, false, row => new Cell(text(row)));

    public static Column<T> Figure<T>(
        string title,
        Func<T, double?> value,
        Func<double, string> format,
        string subtitle = ""
    ) => new(title, true, row => Cell.Of(value(row), format), subtitle);

    public static Column<T> Notes<T>(Func<T, IEnumerable<string>> marks) =>
        new("Notes", true, row => Cell.Empty with { Marks = [.. marks(row).Distinct()] });

    public static Column<T> Named<T>()
        where T : ImplementationRow =>
        new("Algorithm", false, row => new Cell(row.Implementation.Label) { Marks = MarksOf(row.Implementation.Mark) });

    public static string Interval(Cost? cost) =>
        cost is { Value: > 0, High: { } high } && high > cost.Value ? Quantity.Error(cost.AsEstimate()) : "";

    public static Caption CaptionOf(ImplementationCosts candidate, string detail = "") =>
        new(
            candidate.Algorithm,
            string.Join(' ', new[] { candidate.Variant, detail, candidate.Provider }.Where(part => part.Length > 0)),
            candidate.Mark?.Word ?? ""
        )
        {
            Mark = candidate.Mark,
        };

    public static IReadOnlyList<string> MarksOf(SecurityMark? mark) => mark is null ? [] : [mark.Word];

    public static SeriesStyle StyleOf(ImplementationCosts candidate) =>
        SeriesStyle.ForIndex(Math.Max(0, Provider.All.ToList().IndexOf(candidate.Provider)));

    public static ChartValue Point(double value, bool isBorrowed = false) => new(Estimate.Exact(value), isBorrowed);

    public static ChartValue Point(Cost cost) => new(cost.AsEstimate(), IsInferred(cost.Marks));

    /// <summary>A figure that is <paramref name="numerator"/> over a cost.</summary>
    public static ChartValue Inverse(double numerator, Cost cost) =>
        new(cost.AsEstimate().Reciprocal(numerator), IsInferred(cost.Marks));

    public static bool IsInferred(IEnumerable<string> marks) => marks.Any(mark => mark != "assumed");

    public static FigureHeading Titled(this FigureHeading heading, string title, params string[] footnotes) =>
        heading with
        {
            Title = title,
            Footnotes = [.. footnotes.Where(text => text.Length > 0), .. heading.Footnotes],
        };

    public static string TruncationNote(int rows, int most = MaxPlotRows) =>
        rows > most ? $"Only {most} of {rows} are drawn; --only chooses." : "";

    /// <summary>Ticked at powers of 16 or of 4, as sizes are read.</summary>
    public static Axis SizeAxis(double least, double most)
    {
        var step = most / least > 1 << 14 ? 4 : 2;
        var (first, last) = ((int)Math.Floor(Math.Log2(least) / step), (int)Math.Ceiling(Math.Log2(most) / step));
        var axis = Axis.LogAt([least, most], Size);
        var ticks = Enumerable
            .Range(first, last - first + 1)
            .Select(power => Math.Pow(2, power * step))
            .Where(size => size >= axis.Min && size <= axis.Max)
            .ToList();
        return ticks.Count < 2 ? axis : axis with { Ticks = [.. ticks.Select(size => new Tick(size, Size(size)))] };
    }

    public static IEnumerable<double> Between(double least, double most) =>
        Enumerable.Range(0, 41).Select(step => least * Math.Pow(most / least, step / 40.0));
}
