using Bench.Energy.Sources;

namespace Bench.App.Reports.Figures;

/// <summary>Watts against time from one channel's readings, with NaN where they are no measurement.</summary>
/// <param name="stepJoules">The least by which the channel's counter moves; 0 if that is unknown.</param>
internal sealed class LoggedPower(double stepJoules)
{
    // From one step to the next, the power of a coarse counter jumps between a few values that the device never drew.
    private const double StepsPerMean = 5.5;

    private readonly List<double> times = [];
    private double? counter;
    private double counterAtStart;

    /// <summary>False while the channel has given only a counter.</summary>
    public bool HasWatts { get; private set; }

    /// <summary>
    /// The reported power where the source gives one. From a counter it is the mean between two of its steps,
    /// and is unknown before the first step and after the last.
    /// </summary>
    public IEnumerable<(double Seconds, double Watts)> Of(LoggedReading reading)
    {
        HasWatts |= reading.Watts is not null;
        if (reading.Fault is not null || reading.Joules < counter)
        {
            counter = null;
            times.Clear();
            return [(reading.Seconds, double.NaN)];
        }

        return reading switch
        {
            { Watts: { } watts } => [(reading.Seconds, watts)],
            { Joules: { } joules } when !HasWatts => FromCounter(reading.Seconds, joules),
            _ => [],
        };
    }

    private List<(double, double)> FromCounter(double seconds, double joules)
    {
        var (hasStepped, isStarted) = (joules > counter, times.Count > 0);
        counter = joules;
        if (isStarted)
        {
            times.Add(seconds);
        }

        if (!hasStepped || (isStarted && (joules - counterAtStart < StepsPerMean * stepJoules || seconds <= times[0])))
        {
            return [];
        }

        var points = times.ConvertAll(time => (time, (joules - counterAtStart) / (seconds - times[0])));
        times.Clear();
        times.Add(seconds);
        counterAtStart = joules;
        return points;
    }
}
