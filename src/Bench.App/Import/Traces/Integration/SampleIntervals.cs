using System.Globalization;

namespace Bench.App.Import.Traces.Integration;

/// <summary>
/// The times between samples, counted by size in constant memory, so that gaps show against the whole recording.
/// </summary>
internal sealed class SampleIntervals
{
    private const double GapSteps = 3.5;

    // A double's exponent and first three bits make classes about a tenth wide.
    private const int Shift = 49;

    private readonly (long Count, double Seconds)[] classes = new (long, double)[1 << (63 - Shift)];
    private (double Seconds, double Start) longest;
    private long count;

    /// <summary>
    /// The step that three in four do not pass. Unlike the median, it is not fooled by readings that arrive in pairs.
    /// </summary>
    public double Typical => Quantile(0.75);

    public static bool IsGap(double seconds, double usual) => seconds > LongestStep(usual);

    public static double LongestStep(double usual) => GapSteps * usual;

    public double Quantile(double share)
    {
        var left = (long)((count - 1) * share);
        var found = classes.FirstOrDefault(size => size.Count > 0 && (left -= size.Count) < 0);
        return found.Seconds / Math.Max(1, found.Count);
    }

    public void Add(double start, double seconds)
    {
        ref var size = ref classes[BitConverter.DoubleToInt64Bits(seconds) >> Shift];
        size = (size.Count + 1, size.Seconds + seconds);
        count++;
        if (seconds > longest.Seconds)
        {
            longest = (seconds, start);
        }
    }

    public void ReportGaps(List<string> warnings, double duration, string outcome)
    {
        var usual = Typical;
        var gaps = Array.FindAll(classes, size => size.Count > 0 && IsGap(size.Seconds / size.Count, usual));
        if (gaps.Length > 0)
        {
            var seconds = gaps.Sum(size => size.Seconds);
            warnings.Add(
                string.Create(
                    CultureInfo.InvariantCulture,
                    $"{ProblemCounter.Pluralize(gaps.Sum(size => size.Count), "gap")} of {seconds:G6} s in all "
                        + $"({100 * seconds / duration:0.##} % of the time) where samples are usually {usual:G3} s "
                        + $"apart, the longest {longest.Seconds:G6} s from {longest.Start:0.######} s: {outcome}."
                )
            );
        }
    }
}
