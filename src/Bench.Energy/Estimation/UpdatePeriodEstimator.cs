using MathNet.Numerics.Statistics;

namespace Bench.Energy.Estimation;

/// <summary>Finds a signal's step and period from its changes.</summary>
internal static class UpdatePeriodEstimator
{
    private static readonly double[] RateSteps = [1, 0.1, 0.01];

    /// <summary>When the signal took a new value, and by how much.</summary>
    public static List<(double Seconds, double By)> Changes(IReadOnlyList<Sample> samples, SignalKind kind)
    {
        var changes = new List<(double, double)>();
        double? held = null;
        foreach (var sample in samples)
        {
            var value = (kind == SignalKind.Counter ? sample.Joules : sample.Watts) ?? held;
            if (held is not null && value != held)
            {
                changes.Add((sample.Seconds, value!.Value - held.Value));
            }

            held = value;
        }

        return changes;
    }

    /// <returns>Null where the counter changed too seldom to tell.</returns>
    public static SignalBehaviour? OfCounter(IReadOnlyList<Sample> samples, double pollSeconds)
    {
        var changes = Changes(samples, SignalKind.Counter);
        if (changes.Count < 2)
        {
            return null;
        }

        var step = CounterStep([.. changes.Select(change => Math.Abs(change.By))]);
        var waits = Waits(changes);
        var period = changes.TrueForAll(change => change.By < 1.5 * step)
            ? HiddenPeriod(waits, pollSeconds)
            : UsualWait(waits);
        return new SignalBehaviour(SignalKind.Counter, step, Unbinned(period, samples), pollSeconds);
    }

    /// <returns>Null where the rate never changed.</returns>
    public static SignalBehaviour? OfRate(IReadOnlyList<Sample> samples, double pollSeconds, TimeRange load)
    {
        var changes = Changes(samples, SignalKind.Rate);
        if (changes.Count == 0)
        {
            return null;
        }

        var step = RateSteps.FirstOrDefault(step =>
            samples.All(sample => sample.Watts is not { } watts || Math.Abs(Math.IEEERemainder(watts, step)) < 1e-6)
        );
        var period = changes.Count > 1 ? UsualWait(Waits(changes)) : load.Seconds;
        if (changes.Count > 4)
        {
            return new SignalBehaviour(SignalKind.Rate, step, Unbinned(period, samples), pollSeconds);
        }

        // A steady rate changes only with the load, and then the time that it took to answer is the better guide.
        var answer = new[] { load.Start, load.End }.Max(edge =>
            changes
                .Where(change => change.Seconds > edge)
                .Select(change => change.Seconds - edge)
                .FirstOrDefault(period)
        );
        return new SignalBehaviour(
            SignalKind.Rate,
            step,
            Math.Min(period, Math.Max(2 * answer, pollSeconds)),
            pollSeconds
        )
        {
            IsPeriodSeen = false,
        };
    }

    private static double[] Waits(List<(double Seconds, double By)> changes) =>
        [.. changes.Zip(changes.Skip(1), (early, late) => late.Seconds - early.Seconds)];

    // A value that happens to repeat doubles a wait, so only the short ones count.
    private static double UsualWait(double[] waits)
    {
        var shortWait = waits.QuantileCustom(0.25, QuantileDefinition.R1);
        return waits.Where(wait => wait < 1.6 * shortWait).Average();
    }

    // A counter that moves one step at a time is renewed more often than it changes: its waits are multiples of the period.
    private static double HiddenPeriod(double[] waits, double pollSeconds)
    {
        const int MostParts = 4;
        var shortest = waits.Where(wait => wait < waits.Min() + (1.1 * pollSeconds)).Average();
        var parts = Enumerable
            .Range(1, MostParts - 1)
            .FirstOrDefault(
                parts =>
                    waits.All(wait =>
                        Math.Abs(Math.IEEERemainder(wait, shortest / parts))
                        <= Math.Min(1.1 * pollSeconds, 0.3 * shortest / parts) + (0.02 * wait)
                    ),
                MostParts
            );
        return Math.Max(shortest / parts, Math.Min(shortest, pollSeconds));
    }

    private static double Unbinned(double period, IReadOnlyList<Sample> samples)
    {
        var readingSeconds = (samples[^1].Seconds - samples[0].Seconds) / samples.Sum(sample => (long)sample.Readings);
        return period < 1.5 * Recording.BinSeconds && readingSeconds < period / 1.5 ? readingSeconds : period;
    }

    private static double CounterStep(double[] increments)
    {
        const double Grain = 1e-4;
        var exact = increments.Aggregate(
            (common, next) =>
            {
                while (next > Grain)
                {
                    (common, next) = (next, Math.Abs(Math.IEEERemainder(common, next)));
                }

                return common;
            }
        );
        return exact > 0.01
            ? Math.Round(exact, 6)
            : ChargeStep(increments) ?? (exact > 10 * Grain ? Math.Round(exact, 6) : 0);
    }

    // A gauge that counts charge has steps of several joules that vary a little with the voltage.
    private static double? ChargeStep(double[] increments)
    {
        var smallest = increments.Min();
        return Enumerable
            .Range(1, 12)
            .Select(parts => (double?)(smallest / parts))
            .TakeWhile(step => step >= 3)
            .FirstOrDefault(step =>
                increments.All(increment =>
                    Math.Abs(Math.IEEERemainder(increment, step!.Value)) <= Math.Min(0.03 * increment, 0.2 * step.Value)
                )
            );
    }
}
