namespace Bench.App.Import.Traces.Integration;

/// <summary>
/// Makes time run forward. A stray stamp loses its sample; after a clock was set back, the rest follows on.
/// </summary>
internal static class TimeOrder
{
    private const int LongestOverlapSteps = 10;

    public static IEnumerable<Sample> Forward(IEnumerable<Sample> samples, List<string> warnings)
    {
        // One sample is held back, since only the next shows whether its stamp was a stray.
        var (held, count) = (default(Sample), 0L);
        var (first, settled, shift) = (0.0, double.NegativeInfinity, 0.0);
        Sample? behind = null;
        ProblemCounter strays = default,
            restarts = default;
        foreach (var raw in samples)
        {
            var sample = raw with { Seconds = raw.Seconds + shift };
            if (count > 0 && sample.Seconds < held.Seconds)
            {
                var step = count > 2 ? (settled - first) / (count - 2) : 0;
                if (sample.Seconds >= settled && count > 1)
                {
                    strays.Add(settled - first);
                    held = sample;
                    continue;
                }

                if (
                    behind is not { } earlier
                    || sample.Seconds < earlier.Seconds
                    || held.Seconds - earlier.Seconds <= LongestOverlapSteps * step
                )
                {
                    strays.Add(held.Seconds - first);
                    behind = sample;
                    continue;
                }

                restarts.Add(held.Seconds - first);
                var jump = held.Seconds + step - earlier.Seconds;
                yield return held;
                (shift, held, sample) = (
                    shift + jump,
                    earlier with
                    {
                        Seconds = earlier.Seconds + jump,
                    },
                    sample with
                    {
                        Seconds = sample.Seconds + jump,
                    }
                );
                count++;
            }

            if (count++ == 0)
            {
                first = sample.Seconds;
            }
            else
            {
                settled = held.Seconds;
                yield return held;
            }

            (held, behind) = (sample, null);
        }

        if (count > 0)
        {
            yield return held;
        }

        if (strays.Count > restarts.Count)
        {
            warnings.Add(
                FormattableString.Invariant(
                    $"{ProblemCounter.Pluralize(strays.Count - restarts.Count, "sample")} left out because the stamps run backward, first near {strays.First:0.######} s."
                )
            );
        }

        restarts.ReportTimes(
            warnings,
            "jump",
            "backward of the clock",
            "what follows was joined on as if no time had passed"
        );
    }
}
