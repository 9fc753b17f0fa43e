using Bench.Energy.Sources;

namespace Bench.Energy.Estimation;

/// <summary>One reading, or the mean of a fast meter's readings in one bin, stamped with the last of them.</summary>
internal readonly record struct Sample(double Seconds, double? Joules, double? Watts, int Readings, string? Fault);

/// <summary>The recent readings of one channel, at most fifty a second.</summary>
internal sealed class SampleBuffer
{
    public const double BinSeconds = 0.02;

    // Readings exactly one bin apart must each fill a bin, despite rounding.
    private const double FullBinShare = 0.999;
    private const int MeanDecimals = 9;

    private readonly List<Sample> samples = [];
    private double wattsSum;
    private int wattsCount;
    private int count;
    private double? joules;

    public Sample? Latest => samples.Count > 0 ? samples[^1] : null;

    public double LastFaultSeconds { get; private set; } = double.NegativeInfinity;

    public void Add(in Reading reading)
    {
        var last = samples.Count > 0 ? samples[^1].Seconds : double.NegativeInfinity;
        var isNumber = double.IsFinite((reading.Watts ?? 0) + (reading.Joules ?? 0));
        var fault = reading.Fault ?? (isNumber ? null : "the source gave a value that is not a number");
        if (fault is not null)
        {
            if (reading.Seconds - last >= BinSeconds || samples[^1].Fault is null)
            {
                LastFaultSeconds = Math.Max(reading.Seconds, last);
                samples.Add(new Sample(LastFaultSeconds, null, null, 1, fault));
            }

            (wattsSum, wattsCount, count, joules) = (0, 0, 0, null);
            return;
        }

        if (reading.Watts is { } watts)
        {
            wattsSum += watts;
            wattsCount++;
        }

        joules = reading.Joules ?? joules;
        count++;
        if (reading.Seconds - last >= BinSeconds * FullBinShare && (wattsCount > 0 || joules is not null))
        {
            // Rounded, so that equal readings give equal means however many fall in a bin.
            samples.Add(
                new Sample(
                    reading.Seconds,
                    joules,
                    wattsCount > 0 ? Math.Round(wattsSum / wattsCount, MeanDecimals) : null,
                    count,
                    null
                )
            );
            (wattsSum, wattsCount, count, joules) = (0, 0, 0, null);
        }
    }

    /// <summary>The samples of a range, and the next one, whose fault would speak of the range's end.</summary>
    public Sample[] Within(TimeRange range)
    {
        var first = FirstFrom(range.Start);
        var copy = new Sample[Math.Min(FirstFrom(range.End) + 1, samples.Count) - first];
        samples.CopyTo(first, copy, 0, copy.Length);
        return copy;
    }

    public void ForgetBefore(double seconds) => samples.RemoveRange(0, FirstFrom(seconds));

    private int FirstFrom(double seconds)
    {
        var found = samples.BinarySearch(
            default(Sample) with
            {
                Seconds = seconds,
            },
            Comparer<Sample>.Create((left, right) => left.Seconds < right.Seconds ? -1 : 1)
        );
        return ~found;
    }
}
