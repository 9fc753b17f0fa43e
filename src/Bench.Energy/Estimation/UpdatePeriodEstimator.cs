using MathNet.Numerics.Statistics;

namespace Bench.Energy.Estimation;

/// <summary>Finds a signal's step and period from its changes.</summary>
internal static class UpdatePeriodEstimator
{
    // Halfway between one and two: below it, a change is a single step and a period is a single bin.
    private const double SingleMultiple = 1.5;

    // With fewer changes, a rate's period is only bounded.
    private const int MinChangesForPeriod = 5;

    // The lower quartile of the waits is one period. A wait this many times longer has skipped an update.
    private const double ShortWaitQuantile = 0.25;
    private const double SkippedUpdateFactor = 1.6;

    // A wait may miss a multiple of the period by about one poll, within a share of the period, plus clock drift.
    private const double JitterPolls = 1.1;
    private const double MaxJitterShare = 0.3;
    private const double ClockDriftShare = 0.02;

    // Floating-point rounding in a reported value, and the decimals that are kept of a step.
    private const double RoundingTolerance = 1e-6;
    private const int StepDecimals = 6;

    // A common divisor above the first is surely the step. Below the second it is only rounding.
    private const double CertainStepJoules = 0.01;
    private const double MinStepJoules = 1e-3;

    // A charge step is sought among whole fractions of the smallest change. Voltage moves it by a few per cent.
    private const int MaxChargeStepsPerChange = 12;
    private const double MinChargeStepJoules = 3;
    private const double VoltageVariationShare = 0.03;
    private const double MaxChargeStepMisfit = 0.2;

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
    public static SignalBehaviour? OfCounter(IReadOnlyList<Sample> samples, double pollSeconds, TimeRange load)
    {
        var changes = Changes(samples, SignalKind.Counter);
        if (changes.Count < 2)
        {
            return null;
        }

        var step = CounterStep([.. changes.Select(change => Math.Abs(change.By))]);
        var waits = UpdateIntervals(changes);
        var period = changes.TrueForAll(change => change.By < SingleMultiple * step)
            ? HiddenPeriod(waits, pollSeconds)
            : TypicalInterval(waits);
        var restSeconds = samples[^1].Seconds - load.End;
        var lateChanges = changes.Count(change =>
            change.Seconds > load.End + (restSeconds / 2) && change.By > SingleMultiple * step
        );
        return new SignalBehaviour(SignalKind.Counter, step, CorrectForBinning(period, samples), pollSeconds)
        {
            AlwaysMoves = lateChanges > 0,
        };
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
            samples.All(sample =>
                sample.Watts is not { } watts || Math.Abs(Math.IEEERemainder(watts, step)) < RoundingTolerance
            )
        );
        var period = changes.Count > 1 ? TypicalInterval(UpdateIntervals(changes)) : load.Seconds;
        if (changes.Count >= MinChangesForPeriod)
        {
            return new SignalBehaviour(SignalKind.Rate, step, CorrectForBinning(period, samples), pollSeconds);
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

    private static double[] UpdateIntervals(List<(double Seconds, double By)> changes) =>
        [.. changes.Zip(changes.Skip(1), (early, late) => late.Seconds - early.Seconds)];

    // A value that happens to repeat doubles a wait, so only the short ones count.
    private static double TypicalInterval(double[] waits)
    {
        var shortWait = waits.QuantileCustom(ShortWaitQuantile, QuantileDefinition.R1);
        return waits.Where(wait => wait < SkippedUpdateFactor * shortWait).Average();
    }

    // A counter that moves one step at a time is updated more often than it changes: its waits are multiples of the
    // period.
    private static double HiddenPeriod(double[] waits, double pollSeconds)
    {
        const int MaxParts = 4;
        var shortest = waits.Where(wait => wait < waits.Min() + (JitterPolls * pollSeconds)).Average();
        var parts = Enumerable.Range(1, MaxParts - 1).FirstOrDefault(parts => FitsAllWaits(shortest / parts), MaxParts);
        return Math.Max(shortest / parts, Math.Min(shortest, pollSeconds));

        bool FitsAllWaits(double period)
        {
            var jitter = Math.Min(JitterPolls * pollSeconds, MaxJitterShare * period);
            return waits.All(wait => Math.Abs(Math.IEEERemainder(wait, period)) <= jitter + (ClockDriftShare * wait));
        }
    }

    // Binning makes a fast meter seem to update once a bin. Its true period is the time between its readings.
    private static double CorrectForBinning(double period, IReadOnlyList<Sample> samples)
    {
        var readingSeconds = (samples[^1].Seconds - samples[0].Seconds) / samples.Sum(sample => (long)sample.Readings);
        var isOneBin = period < SingleMultiple * SampleBuffer.BinSeconds;
        return isOneBin && readingSeconds < period / SingleMultiple ? readingSeconds : period;
    }

    private static double CounterStep(double[] increments)
    {
        // Euclid's algorithm gives the greatest common divisor of the changes, to within a grain.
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
        if (exact > CertainStepJoules)
        {
            return Math.Round(exact, StepDecimals);
        }

        return ChargeStep(increments) ?? (exact > MinStepJoules ? Math.Round(exact, StepDecimals) : 0);
    }

    // A gauge that counts charge has steps of several joules that vary a little with the voltage.
    private static double? ChargeStep(double[] increments)
    {
        var smallest = increments.Min();
        return Enumerable
            .Range(1, MaxChargeStepsPerChange)
            .Select(parts => (double?)(smallest / parts))
            .TakeWhile(step => step >= MinChargeStepJoules)
            .FirstOrDefault(step =>
                increments.All(increment =>
                    Math.Abs(Math.IEEERemainder(increment, step!.Value))
                    <= Math.Min(VoltageVariationShare * increment, MaxChargeStepMisfit * step.Value)
                )
            );
    }
}
