using Bench.Core.Primitives;

namespace Bench.App.Import.Traces.Text;

/// <summary>
/// Turns a file's stamps, in order, into seconds. Only differences matter, so whether 01/02 is in January or February
/// needs settling only when the date changes, and a change to the next day settles it.
/// </summary>
internal sealed class TimestampReader(TraceOptions options)
{
    private const double Day = 86400;

    private DateOrder[] orders = options.Dates is { } given ? [given] : Enum.GetValues<DateOrder>();
    private ParsedTimestamp? previous;
    private double carried;

    // While the text around the seconds stays the same, only they are read.
    private string? beforeSeconds;
    private string afterSeconds = "";
    private double minuteStart;

    /// <returns>NaN when the text is no stamp.</returns>
    public double Read(ReadOnlySpan<char> text)
    {
        if (
            beforeSeconds is not null
            && text.Length > beforeSeconds.Length + afterSeconds.Length
            && text.StartsWith(beforeSeconds)
            && text.EndsWith(afterSeconds)
            && TrySeconds(text[beforeSeconds.Length..^afterSeconds.Length], out var seconds)
        )
        {
            return minuteStart + seconds;
        }

        var normalized = CellText.Normalize(text);
        if (
            ParsedTimestamp.Parse(normalized) is not { SecondsOfDay: { } clock } stamp
            || (previous is not null && (previous.Days is null != stamp.Days is null))
            || !TryAddElapsedDays(stamp, normalized)
        )
        {
            return double.NaN;
        }

        previous = stamp;
        var total = (carried + clock) * (stamp.HasTwoParts && options.TimeUnit?.Scale >= 60 ? 60 : 1);
        CacheTextAroundSeconds(text, normalized, stamp, total);
        return total;
    }

    private static bool TrySeconds(ReadOnlySpan<char> text, out double seconds) =>
        (
            NumberParser.TryParsePlain(text, DecimalMark.Point, out seconds)
            || NumberParser.TryParsePlain(text, DecimalMark.Comma, out seconds)
        ) && seconds is >= 0 and < 61;

    private void CacheTextAroundSeconds(ReadOnlySpan<char> text, string normalized, ParsedTimestamp stamp, double total)
    {
        beforeSeconds = null;
        var padding = text.IndexOfAnyExcept(' ');
        if (
            stamp.SecondsRange is { } place
            && text.Trim(' ').SequenceEqual(normalized)
            && TrySeconds(text[padding..][place], out var seconds)
        )
        {
            (beforeSeconds, afterSeconds, minuteStart) = (
                text[..(padding + place.Start.Value)].ToString(),
                text[(padding + place.End.Value)..].ToString(),
                total - seconds
            );
        }
    }

    /// <summary>Adds the days that have passed since the stamp before.</summary>
    private bool TryAddElapsedDays(ParsedTimestamp stamp, string text)
    {
        var clockStep = stamp.SecondsOfDay - previous?.SecondsOfDay ?? 0;
        if (stamp.Days is null)
        {
            // A clock with no date starts again at midnight; one of minutes and seconds, on the hour.
            var turn =
                !stamp.HasTwoParts ? Day
                : options.TimeUnit?.Scale >= 60 ? 24 * 60
                : 3600;
            carried += clockStep < -0.75 * turn && clockStep > -turn ? turn : 0;
            return true;
        }

        var steps = orders
            .Select(order => (Order: order, Days: stamp.Days[(int)order] - (previous ?? stamp).Days![(int)order]))
            .Where(step => step.Days is not null)
            .ToList();
        if (steps.DistinctBy(step => step.Days).Count() > 1)
        {
            steps.RemoveAll(step => Math.Abs((step.Days!.Value * Day) + clockStep) > Day);
            if (steps.DistinctBy(step => step.Days).Count() != 1)
            {
                throw new BadInputException(
                    $"The date in '{text}' may have the day or the month first, "
                        + "and the recording's length depends on it. Give --dates dmy or --dates mdy."
                );
            }
        }

        if (steps.Count > 0)
        {
            orders = [.. steps.Select(step => step.Order)];
            carried += steps[0].Days!.Value * Day;
        }

        return steps.Count > 0;
    }
}
