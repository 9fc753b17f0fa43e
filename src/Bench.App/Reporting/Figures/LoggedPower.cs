using Bench.Energy.Sources;

namespace Bench.App.Reporting.Figures;

/// <summary>Watts against time from one channel's readings, with NaN where they are no measurement.</summary>
internal static class LoggedPower
{
    /// <summary>
    /// The reported power where the source gives one. A source with only a counter moves in steps,
    /// so its power is the mean from one step to the next, and is unknown before the first and after the last.
    /// </summary>
    public static IEnumerable<(double Seconds, double Watts)> Of(IEnumerable<LoggedReading> readings)
    {
        var hasWatts = false;
        double? counter = null;
        var sinceStep = new List<double>();
        foreach (var (seconds, _, joules, watts, fault) in readings)
        {
            hasWatts |= watts is not null;
            if (fault is not null || joules < counter)
            {
                counter = null;
                sinceStep.Clear();
                yield return (seconds, double.NaN);
            }
            else if (watts is { } reported)
            {
                yield return (seconds, reported);
            }
            else if (!hasWatts && joules is { } now)
            {
                if (now > counter)
                {
                    if (sinceStep.Count > 0 && seconds > sinceStep[0])
                    {
                        var mean = (now - counter.Value) / (seconds - sinceStep[0]);
                        foreach (var time in sinceStep.Append(seconds))
                        {
                            yield return (time, mean);
                        }
                    }

                    sinceStep = [seconds];
                }
                else if (sinceStep.Count > 0)
                {
                    sinceStep.Add(seconds);
                }

                counter = now;
            }
        }
    }
}
