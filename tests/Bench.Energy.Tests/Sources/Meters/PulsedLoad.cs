using Bench.Energy.Estimation;

namespace Bench.Energy.Tests.Sources.Meters;

/// <summary>A device on a simulated clock that draws 4 W, and 6 W more while it works.</summary>
internal sealed class PulsedLoad(Timeline timeline) : ILoad
{
    public const double JoulesPerOperation = 6e-6;
    private const double IdleWatts = 4;
    private const double NetWatts = 6;

    private volatile TimeRange[] pulses = [];

    public void Start() => pulses = [.. pulses, new TimeRange(timeline.Now, double.PositiveInfinity)];

    public LoadSpan Stop()
    {
        var pulse = pulses[^1] with { End = timeline.Now };
        pulses = [.. pulses[..^1], pulse];
        return new LoadSpan(pulse.Start, pulse.End, (long)(pulse.Seconds * NetWatts / JoulesPerOperation));
    }

    public double MeanWatts(double from, double to)
    {
        var working = 0.0;
        foreach (var pulse in pulses)
        {
            working += Math.Max(0, Math.Min(to, pulse.End) - Math.Max(from, pulse.Start));
        }

        return IdleWatts + (NetWatts * working / (to - from));
    }
}
