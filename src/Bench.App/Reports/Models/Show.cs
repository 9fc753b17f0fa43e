using System.Globalization;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Models;

/// <summary>The models' figures as cells, captions and points.</summary>
internal static class Show
{
    /// <summary>More rows than this make a plot that nobody reads; the table has them all.</summary>
    public const int MostPlotRows = 60;

    public const string Hollow =
        "A hollow marker or a † is a figure that was not itself measured: shared, derived or extrapolated.";

    public static string InUnit(double value, Unit unit) =>
        unit == Unit.Time ? Quantity.Time(value * 1e9) : Quantity.Energy(value);

    public static string Name(Unit unit) => unit == Unit.Time ? "Time" : "Energy";

    public static string FileName(Unit unit) => unit == Unit.Time ? "time" : "energy";

    public static Scale ScaleOf(Unit unit, string of) => new($"{Name(unit)} {of}", value => InUnit(value, unit));

    public static string Size(double bytes) =>
        bytes switch
        {
            < 1024 => Quantity.Bytes(bytes),
            _ when bytes <= ByteSize.Limit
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
        where T : OfferRow =>
        new("Algorithm", false, row => new Cell(row.Offer.Label) { Marks = row.Offer.IsBroken ? ["broken"] : [] });

    public static string Interval(Cost? cost) =>
        cost is { Value: > 0, High: { } high } && high > cost.Value ? Quantity.Error(cost.AsEstimate()) : "";

    public static Caption CaptionOf(ImplementationCosts offer, string detail = "") =>
        new(
            offer.Algorithm,
            string.Join(' ', new[] { offer.Variant, detail, offer.Provider }.Where(part => part.Length > 0)),
            offer.IsBroken ? "broken" : ""
        );

    public static SeriesStyle LookOf(ImplementationCosts offer) =>
        SeriesStyle.Number(Math.Max(0, Provider.All.ToList().IndexOf(offer.Provider)));

    public static Datum Point(double value, bool isBorrowed = false) => new(Estimate.Exact(value), isBorrowed);

    public static Datum Point(Cost cost) => new(cost.AsEstimate(), IsBorrowed(cost.Marks));

    /// <summary>A figure that is <paramref name="numerator"/> over a cost.</summary>
    public static Datum Inverse(double numerator, Cost cost) =>
        new(cost.AsEstimate().Into(numerator), IsBorrowed(cost.Marks));

    public static bool IsBorrowed(IEnumerable<string> marks) => marks.Any(mark => mark != "assumed");

    public static Heading Titled(this Heading heading, string title, params string[] footnotes) =>
        heading with
        {
            Title = title,
            Footnotes = [.. footnotes.Where(text => text.Length > 0), .. heading.Footnotes],
        };

    public static string Cut(int rows, int most = MostPlotRows) =>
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
