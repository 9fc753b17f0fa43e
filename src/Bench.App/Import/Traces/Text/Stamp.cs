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
/// <param name="Days">The day's number under each <see cref="DateOrder"/> that makes it a date. Null when there is no date.</param>
/// <param name="Clock">Seconds since midnight, less any zone's offset. Null when there is only a date.</param>
internal sealed partial record Stamp(int?[]? Days, double? Clock)
{
    /// <summary>The clock has two parts, and nothing shows that they are hours and minutes. <see cref="Clock"/> takes them for minutes and seconds.</summary>
    public bool HasTwoParts { get; private init; }

    /// <summary>Where the seconds stand in the text, if they are a plain number.</summary>
    public Range? SecondsAt { get; private init; }

    public static Stamp? Parse(string text)
    {
        if (text.Length is < 3 or > 64)
        {
            return null;
        }

        var clock = ClockPart().Match(text);
        if (!clock.Success)
        {
            return ParseDate(text) is { } date ? new Stamp(date, null) : null;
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
            return new Stamp(null, (first * 60) + second) { HasTwoParts = true };
        }

        var hours = half.Success ? (first % 12) + (half.Groups["pm"].Success ? 12 : 0) : first;
        var offset = (zone.Groups["sign"].Value == "-" ? -1 : 1) * ((Number(zone, "h") * 60) + Number(zone, "m"));
        return new Stamp(
            days,
            (((hours * 60) + second - offset) * 60) + Number(clock, "s") + (Number(clock, "ms") / 1000)
        )
        {
            SecondsAt =
                seconds.Success && !clock.Groups["ms"].Success ? seconds.Index..(seconds.Index + seconds.Length) : null,
        };
    }

    private static int?[]? ParseDate(string text)
    {
        int?[] days;
        if (NumericDate().Match(text) is { Success: true } date)
        {
            var (a, b, c) = ((int)Number(date, "a"), (int)Number(date, "b"), (int)Number(date, "c"));
            days =
                date.Groups["a"].Length == 4 ? [Day(a, b, c), Day(a, b, c), Day(a, b, c)]
                : date.Groups["c"].Length == 1 ? []
                :
                [
                    Day(c, b, a),
                    text.Contains('.', StringComparison.Ordinal) && b <= 12 ? null : Day(c, a, b),
                    Day(a, b, c),
                ];
        }
        else if (
            MonthName().IsMatch(text)
            && DateOnly.TryParse(text, CultureInfo.InvariantCulture, DateTimeStyles.AllowWhiteSpaces, out var named)
        )
        {
            days = [named.DayNumber, named.DayNumber, named.DayNumber];
        }
        else
        {
            return null;
        }

        return days.Any(day => day is not null) ? days : null;
    }

    private static int? Day(int year, int month, int day)
    {
        year += year < 100 ? 2000 : 0;
        return month is >= 1 and <= 12 && day >= 1 && day <= DateTime.DaysInMonth(year, month)
            ? new DateOnly(year, month, day).DayNumber
            : null;
    }

    private static double Number(Match match, string group) => Numbers.ParseSetting(match.Groups[group].Value) ?? 0;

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

    [GeneratedRegex(@"^ ?(?:Z|UTC|GMT)?(?:(?<sign>[-+])(?<h>[0-9]{1,2})(?::?(?<m>[0-9]{2}))?)?(?: ?[A-Z]{2,3}T\b)?")]
    private static partial Regex ZonePart();

    [GeneratedRegex(
        @"\b(?:a|(?<pm>p))\.? ?m\b\.?|上午|午前|오전|(?<pm>下午|午後|오후)",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex HalfOfDay();

    [GeneratedRegex(
        @"^(?:(?<a>[0-9]{1,4})[-/.年] ?(?<b>[0-9]{1,2})[-/.月] ?(?<c>[0-9]{4}|[0-9]{1,2})[.日]?|(?<a>[0-9]{4})(?<b>[0-9]{2})(?<c>[0-9]{2}))$"
    )]
    private static partial Regex NumericDate();

    [GeneratedRegex(
        "^(?=.*[0-9]).*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex MonthName();
}
