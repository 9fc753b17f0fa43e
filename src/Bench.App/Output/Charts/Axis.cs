using Bench.Core.Primitives;

namespace Bench.App.Output.Charts;

/// <param name="Text">Empty for a tick that only draws a short mark.</param>
internal readonly record struct Tick(double Value, string Text);

/// <summary>A range of values with its ticks.</summary>
internal sealed record Axis(double Min, double Max, bool IsLog, IReadOnlyList<Tick> Ticks)
{
    private static readonly int[] RoundSteps = [1, 2, 5, 10];

    /// <summary>Logarithmic where the values span more than a decade, and otherwise linear from zero.</summary>
    public static Axis Fit(IEnumerable<Estimate> estimates, Func<double, string> format)
    {
        var all = estimates.ToList();
        var ends = Ends(all);
        var min = all.Min(estimate => estimate.Value);
        var spansDecade = min > 0 && all.Max(estimate => estimate.Value) > 10 * min;
        return spansDecade ? Log(ends.Where(end => end > 0).Min(), ends.Max(), format) : FromZero(all, format);
    }

    public static Axis FromZero(IEnumerable<Estimate> estimates, Func<double, string> format, int steps = 4) =>
        Linear(0, Ends(estimates).Max() * 1.06, format, steps);

    /// <param name="steps">About how many intervals to tick.</param>
    public static Axis Linear(double min, double max, Func<double, string> format, int steps = 5)
    {
        max = max > min ? max : min + 1;
        var decade = Math.Pow(10, Math.Floor(Math.Log10((max - min) / steps)));
        var step = decade * RoundSteps.First(multiple => decade * multiple * (steps + 1) >= max - min);
        return Stepped(min, max, step, value => value == 0 ? "0" : Quantity.WithoutTrailingZeros(format(value)));
    }

    /// <summary>Ticks at the multiples of <paramref name="step"/>.</summary>
    public static Axis Stepped(double min, double max, double step, Func<double, string> format)
    {
        var first = Math.Ceiling((min / step) - 1e-9);
        var count = (int)(Math.Floor((max / step) + 1e-9) - first) + 1;
        return new Axis(
            min,
            max,
            IsLog: false,
            [
                .. Enumerable
                    .Range(0, count)
                    .Select(index => (first + index) * step)
                    .Select(value => new Tick(value, format(value))),
            ]
        );
    }

    public static Axis Log(double min, double max, Func<double, string> format)
    {
        var (low, high) = WithMargin(min, max);
        var isShort = high / low < 600;
        var firstDecade = (int)Math.Floor(Math.Log10(low));
        var ticks =
            from decade in Enumerable.Range(firstDecade, (int)Math.Floor(Math.Log10(high)) - firstDecade + 1)
            from digit in Enumerable.Range(1, high / low < 1e6 ? 9 : 1)
            let value = digit * Math.Pow(10, decade)
            where value >= low && value <= high
            select new Tick(
                value,
                digit == 1 || (isShort && digit == 3) ? Quantity.WithoutTrailingZeros(format(value)) : ""
            );
        return new Axis(low, high, IsLog: true, [.. ticks]);
    }

    /// <summary>A logarithmic axis that is ticked at just these values, such as the sizes that were timed.</summary>
    public static Axis LogAt(IEnumerable<double> values, Func<double, string> format)
    {
        var ticks = values.Distinct().Order().Select(value => new Tick(value, format(value))).ToList();
        var (low, high) = WithMargin(ticks[0].Value, ticks[^1].Value);
        return new Axis(low, high, IsLog: true, ticks);
    }

    /// <summary>From 0 at the start of the axis to 1 at its end, where values beyond it stop.</summary>
    public double Fraction(double value)
    {
        var fraction = IsLog ? Math.Log(value / Min) / Math.Log(Max / Min) : (value - Min) / (Max - Min);
        return double.IsNaN(fraction) ? 0 : Math.Clamp(fraction, 0, 1);
    }

    private static (double Low, double High) WithMargin(double min, double max)
    {
        var margin = Math.Max(Math.Pow(max / min, 0.06), 1.05);
        return (min / margin, max * margin);
    }

    // One wild interval must not squeeze every other figure into a corner, so it runs to the edge instead.
    private static List<double> Ends(IEnumerable<Estimate> estimates) =>
        [
            .. estimates
                .SelectMany(estimate =>
                    new[]
                    {
                        estimate.Value,
                        Math.Max(estimate.Low, estimate.Value / 3),
                        Math.Min(estimate.High, estimate.Value * 3),
                    }
                )
                .Where(double.IsFinite),
        ];
}
