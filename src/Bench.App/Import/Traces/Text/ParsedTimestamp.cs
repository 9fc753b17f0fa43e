using System.Globalization;
using System.Text.RegularExpressions;

namespace Bench.App.Import.Traces.Text;

internal enum DateOrder
{
    Dmy,
    Mdy,
    Ymd,
}

/// <summary>A date, a time of day or both, as written.</summary>
/// <param name="Days">
/// The day's number under each <see cref="DateOrder"/> that makes it a date. Null when there is no date.
/// </param>
/// <param name="SecondsOfDay">Seconds since midnight, less any zone's offset. Null when there is only a date.</param>
internal sealed partial record ParsedTimestamp(int?[]? Days, double? SecondsOfDay)
{
    /// <summary>
    /// The clock has two parts, and nothing shows that they are hours and minutes. <see cref="SecondsOfDay"/> takes them for
    /// minutes and seconds.
    /// </summary>
    public bool HasTwoParts { get; private init; }

    /// <summary>Where the seconds stand in the text, if they are a plain number.</summary>
    public Range? SecondsRange { get; private init; }

    public static ParsedTimestamp? Parse(string text)
    {
        if (text.Length is < 3 or > 64)
        {
            return null;
        }

        if (PaddedClock().Match(text) is { Success: true } padded)
        {
            var plain = text[..padded.Index] + padded.Result("${h}:${m}:${s}:${ms}").TrimEnd(':');
            return Parse(plain) is { } stamp ? stamp with { SecondsRange = null } : null;
        }

        var clock = ClockPart().Match(text);
        if (!clock.Success)
        {
            return ParseDate(text) is { } date ? new ParsedTimestamp(date, null) : null;
        }

        var after = text[(clock.Index + clock.Length)..];
        var zone = ZonePart().Match(after);
        var rest = $"{text[..clock.Index].TrimEnd('T', 't', '_', '-')} {after[zone.Length..]}";
        var half = HalfOfDay().Match(rest);
        rest = rest.Remove(half.Index, half.Length).Trim(' ', ',', '[', ']');
        var days = rest.Length == 0 ? null : ParseDate(rest);
        var (first, second, seconds) = (Number(clock, "h"), Number(clock, "m"), clock.Groups["s"]);
        if ((rest.Length > 0 && days is null) || Number(clock, "s") >= 61 || second >= 60)
        {
            return null;
        }

        if (!seconds.Success && days is null && !half.Success)
        {
            return new ParsedTimestamp(null, (first * 60) + second) { HasTwoParts = true };
        }

        var hours = half.Success ? (first % 12) + (half.Groups["pm"].Success ? 12 : 0) : first;
        var offset = (zone.Groups["sign"].Value == "-" ? -1 : 1) * ((Number(zone, "h") * 60) + Number(zone, "m"));
        return new ParsedTimestamp(
            days,
            (((hours * 60) + second - offset) * 60) + Number(clock, "s") + (Number(clock, "ms") / 1000)
        )
        {
            SecondsRange =
                seconds.Success && !clock.Groups["ms"].Success ? seconds.Index..(seconds.Index + seconds.Length) : null,
        };
    }

    private static int?[]? ParseDate(string text)
    {
        var dashed = DateSeparator().Replace(text.TrimEnd('.', '日'), "-");
        if ((DayNumber(dashed, "yyyy-M-d", "yyyyMMdd") ?? DayWithMonthName(text)) is { } certain)
        {
            return [certain, certain, certain];
        }

        var dayFirst = DayNumber(dashed, "d-M-yyyy", "d-M-yy");
        var yearFirst = DayNumber(dashed, "y-M-dd");

        // Where dates are written with dots, the day comes before the month.
        var isDotted = dayFirst is not null && text.Contains('.', StringComparison.Ordinal);
        var monthFirst = isDotted ? null : DayNumber(dashed, "M-d-yyyy", "M-d-yy");
        return (dayFirst ?? monthFirst ?? yearFirst) is null ? null : [dayFirst, monthFirst, yearFirst];
    }

    private static int? DayNumber(string text, params string[] formats) =>
        DateOnly.TryParseExact(text, formats, CultureInfo.InvariantCulture, DateTimeStyles.None, out var date)
            ? date.DayNumber
            : null;

    private static int? DayWithMonthName(string text) =>
        MonthName().IsMatch(text)
        && DateOnly.TryParse(text, CultureInfo.InvariantCulture, DateTimeStyles.AllowWhiteSpaces, out var date)
            ? date.DayNumber
            : null;

    private static double Number(Match match, string group) =>
        NumberParser.ParseSetting(match.Groups[group].Value) ?? 0;

    // DateTime cannot read these clocks: hours pass 24, "59:59.5" is minutes and seconds, and some loggers put the
    // milliseconds after a third colon.
    [GeneratedRegex(
        """
            (?<![0-9])(?<h>[0-9]{1,4}):(?<m>[0-9]{1,2}) : (?<s>[0-9]{1,2}(?:[.,][0-9]+)?) (?::(?<ms>[0-9]{1,3}))? (?![0-9])
            | (?<![0-9])(?<h>[0-9]{1,4}):(?<m>[0-9]{1,2}(?:[.,][0-9]+)?) (?![0-9])
            | (?<=^[0-9]{8}[T_\ -])(?<h>[0-9]{2})(?<m>[0-9]{2})(?<s>[0-9]{2}(?:[.,][0-9]+)?) (?![0-9])
            | (?<=^[0-9./-]{8,10}[T_\ ])(?<h>[0-9]{1,2})[.-](?<m>[0-9]{2})[.-](?<s>[0-9]{2}(?:[.,][0-9]+)?) (?![0-9])
            """,
        RegexOptions.IgnorePatternWhitespace
    )]
    private static partial Regex ClockPart();

    // Spaces stand where zeros should, so "17: 7. 99" is 7 seconds and 99 milliseconds.
    [GeneratedRegex(
        @"(?<![0-9])(?<h>[0-9]{1,2})(?=[0-9:.]*[:.] +[0-9]): *(?<m>[0-9]{1,2}): *(?<s>[0-9]{1,2})"
            + @"(?:\.(?: +(?<ms>[0-9]{1,3})|(?<ms>[0-9]{3})))?$"
    )]
    private static partial Regex PaddedClock();

    [GeneratedRegex(@"^ ?(?:Z|UTC|GMT)?(?:(?<sign>[-+])(?<h>[0-9]{1,2})(?::?(?<m>[0-9]{2}))?)?(?: ?[A-Z]{2,3}T\b)?")]
    private static partial Regex ZonePart();

    [GeneratedRegex(
        @"\b(?:a|(?<pm>p))\.? ?m\b\.?|上午|午前|오전|(?<pm>下午|午後|오후)",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex HalfOfDay();

    [GeneratedRegex("[-/.年月] ?")]
    private static partial Regex DateSeparator();

    [GeneratedRegex(
        "^(?=.*[0-9]).*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex MonthName();
}
