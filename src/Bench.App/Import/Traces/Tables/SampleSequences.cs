using Bench.Core.Primitives;

namespace Bench.App.Import.Traces.Tables;

/// <summary>Turns rows that mean something else into samples of the kinds that are integrated.</summary>
internal static class SampleSequences
{
    private const int MaxReversedRows = 4_000_000;

    public static List<Sample> Reversed(IEnumerable<Sample> samples, TraceDiagnostics findings)
    {
        var all = samples.Take(MaxReversedRows + 1).ToList();
        findings.SecondTotals.Clear();
        all.Reverse();
        return all.Count <= MaxReversedRows
            ? all
            : throw new BadInputException(
                "The newest row comes first, and such a table may have at most 4 million rows. "
                    + "Sort it with the oldest first."
            );
    }

    /// <summary>Each row's own energy, as a counter.</summary>
    public static IEnumerable<Sample> Accumulated(IEnumerable<Sample> samples)
    {
        var total = 0.0;
        return samples.Select(sample =>
            double.IsNaN(sample.Value) ? sample : sample with { Value = total += sample.Value }
        );
    }

    /// <summary>Powers that hold until the next row, as the mean power since the row before.</summary>
    public static IEnumerable<Sample> Held(IEnumerable<Sample> samples)
    {
        Sample? held = null;
        foreach (var sample in samples)
        {
            yield return (held ?? sample) with
            {
                Seconds = sample.Seconds,
            };
            held = sample;
        }
    }

    /// <summary>Rows of a duration and an energy, laid end to end, as mean powers.</summary>
    public static IEnumerable<Sample> Joined(IEnumerable<Sample> spans)
    {
        yield return new Sample(0, double.NaN);
        var (end, joules) = (0.0, 0.0);
        foreach (var span in spans)
        {
            // The energy of a row whose duration was rounded to zero goes to the next.
            joules += span.Value;
            if (span.Seconds > 0)
            {
                end += span.Seconds;
                yield return new Sample(end, joules / span.Seconds);
                joules = 0;
            }
        }
    }
}
