using System.Globalization;
using System.Text;
using Bench.App.Output;
using Bench.Core.Results;

namespace Bench.App.Reports.Page;

/// <summary>
/// A case's launches side by side as a small SVG: a dot for each iteration, over the figure and its interval. It is
/// written as text and styled by the page, since a page holds hundreds.
/// </summary>
internal sealed class LaunchPlot
{
    private const int Left = 56;
    private const int Right = 326;
    private const int Top = 8;
    private const int Bottom = 98;
    private const int LaunchGap = 6;

    // Iterations beyond this multiple of the figure stand at the upper edge.
    private const double TallestMultiple = 3;

    private readonly Timing time;
    private readonly List<List<Sample>> launches;
    private readonly double low;
    private readonly double high;

    /// <param name="maxDots">More iterations than this are thinned evenly.</param>
    private LaunchPlot(CaseResult result, int maxDots)
    {
        time = result.Time!;
        var perLaunch = Math.Max(1, maxDots / Math.Max(1, time.Launches.Count));
        launches =
        [
            .. time.Launches.Select(launch => Thinned([.. Sample.Of(result, launch).Select(AtUsualClock)], perLaunch)),
        ];
        var figure = time.NsPerOp;
        var times = launches.SelectMany(launch => launch).Select(sample => sample.NsPerOp).ToList();
        low = times.Append(figure.Low).Min();
        high = Math.Min(times.Append(figure.High).Max(), TallestMultiple * figure.Value);
    }

    public static string Of(CaseResult result, int maxDots) => new LaunchPlot(result, maxDots).Svg();

    private static List<Sample> Thinned(List<Sample> samples, int most) =>
        samples.Count <= most
            ? samples
            : [.. Enumerable.Range(0, most).Select(index => samples[(int)((long)index * samples.Count / most)])];

    // As the figure is, so that the dots lie around it.
    private Sample AtUsualClock(Sample sample) =>
        sample is { IsQuiet: true, ReferenceNs: { } reference }
            ? sample with
            {
                NsPerOp = time.Speed!.Scale(sample.NsPerOp, reference),
            }
            : sample;

    private int Y(double nanoseconds)
    {
        var fraction = high > low ? Math.Clamp((nanoseconds - low) / (high - low), 0, 1) : 0.5;
        return (int)Math.Round(Bottom - (fraction * (Bottom - Top)));
    }

    private string Svg()
    {
        var figure = time.NsPerOp;
        var count = Prose.Count(launches.Count, "launch", "launches");
        var band = time.CoversNextRun ? "95 % CI" : "scatter";
        var key = launches.Exists(launch => launch.Exists(sample => sample.IsQuiet == false))
            ? "; grey: disturbed"
            : "";
        var isCut = launches.Exists(launch => launch.Exists(sample => sample.NsPerOp > high));
        return string.Create(
            CultureInfo.InvariantCulture,
            $"<svg class=\"launches\" viewBox=\"0 0 330 134\" role=\"img\" aria-label=\"Iterations of {count}\">"
                + $"<path class=\"band\" d=\"M{Left} {Y(figure.High)}H{Right}V{Y(figure.Low)}H{Left}z\"/>"
                + $"<path class=\"edges\" d=\"{Edges()}\"/>"
                + $"<path class=\"dots disturbed\" d=\"{Dots(isDisturbed: true)}\"/>"
                + $"<path class=\"dots\" d=\"{Dots(isDisturbed: false)}\"/>"
                + $"<path class=\"figure\" d=\"M{Left} {Y(figure.Value)}H{Right}\"/>"
                + $"<text y=\"{Top + 4}\">{Quantity.Time(high)}{(isCut ? "+" : "")}</text>"
                + $"<text y=\"{Bottom + 2}\">{Quantity.Time(low)}</text>"
                + $"<text y=\"115\">{count}, a dot an iteration{key}.</text>"
                + $"<text y=\"130\">Line and band: {Quantity.Time(figure.Value)} and its {band}.</text></svg>"
        );
    }

    private int Start(int launch) => Left + (launch * (Right - Left) / Math.Max(1, launches.Count));

    private string Edges() =>
        string.Concat(
            Enumerable
                .Range(0, launches.Count + 1)
                .Select(launch => FormattableString.Invariant($"M{Start(launch)} {Top - 4}V{Bottom + 4}"))
        );

    private string Dots(bool isDisturbed)
    {
        var path = new StringBuilder();
        for (var launch = 0; launch < launches.Count; launch++)
        {
            var samples = launches[launch];
            var width = Start(launch + 1) - Start(launch) - LaunchGap;
            for (var index = 0; index < samples.Count; index++)
            {
                if ((samples[index].IsQuiet == false) == isDisturbed)
                {
                    var x = Start(launch) + (LaunchGap / 2) + (int)((index + 0.5) * width / samples.Count);
                    path.Append(CultureInfo.InvariantCulture, $"M{x} {Y(samples[index].NsPerOp)}h0");
                }
            }
        }

        return path.ToString();
    }
}
