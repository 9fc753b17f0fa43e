namespace Bench.Energy.Sources.Checks;

/// <summary>
/// Finds clipping: a signal that changes with nearly every reading, but stands exactly still at its highest value.
/// </summary>
internal sealed class FlatTopDetector
{
    private const int MinRun = 12;

    // A coarse or slow meter repeats itself at any level.
    private const double MaxRepeatShare = 0.25;

    private double top;
    private double previous = double.NaN;
    private long count;
    private long repeats;
    private long repeatsAtTop;
    private long run;
    private long longestRun;

    /// <summary>How many readings had the highest value.</summary>
    public long CountAtTop { get; private set; }

    public bool IsClipped =>
        longestRun >= MinRun
        && count - CountAtTop >= MinRun
        && repeats - repeatsAtTop < MaxRepeatShare * (count - CountAtTop);

    /// <returns>Whether this reading lies on a flat top, as far as is known by now.</returns>
    public bool Add(double value)
    {
        if (!double.IsFinite(value))
        {
            return false;
        }

        var size = Math.Abs(value);
        var repeat = size == previous ? 1 : 0;
        previous = size;
        count++;
        repeats += repeat;
        if (size < top)
        {
            return false;
        }

        if (size > top)
        {
            top = size;
            CountAtTop = repeatsAtTop = longestRun = 0;
        }

        CountAtTop++;
        repeatsAtTop += repeat;
        run = repeat == 1 ? run + 1 : 1;
        longestRun = Math.Max(longestRun, run);
        return IsClipped;
    }
}
