using MathNet.Numerics.Distributions;
using MathNet.Numerics.Statistics;

namespace Bench.Energy.Estimation;

/// <summary>Measures the power of the device at rest, for as long as the precision needs.</summary>
internal sealed class IdleSession(MeasurementClock measurementClock, SourceBehaviour behaviour, MeterGoal goal)
{
    private const int Attempts = 3;
    private const int Blocks = 6;
    private const double MinSeconds = 10;

    // The window grows by this factor until the precision is met.
    private const double WindowGrowth = 1.5;

    private readonly MeterPlan plan = MeasurementPlanner.Plan(behaviour, goal);

    public IdleMeasurement Run()
    {
        var windows = new List<MeasurementWindow>();
        while (true)
        {
            var (rest, watts, refusal) = Attempt();
            windows.Add(
                new MeasurementWindow(MeasurementWindowKind.Idle, rest.Start, rest.End)
                {
                    Watts = watts?.Value,
                    Refusal = refusal?.Reason,
                }
            );
            if (
                refusal is not { IsTransient: true }
                || windows.Count == Attempts
                || measurementClock.Elapsed > plan.LimitSeconds / 2
                || !measurementClock.Recover()
            )
            {
                return new IdleMeasurement(watts, refusal, windows);
            }
        }
    }

    private (TimeRange Range, ConfidenceInterval? Watts, Rejection? Refusal) Attempt()
    {
        var start = measurementClock.Now;
        var end = start - measurementClock.Elapsed + plan.LimitSeconds;
        var enoughForBlocks = (Blocks + 1) * plan.Signal.SpacingSeconds(behaviour.IdleWatts);
        var firstSeconds = goal.WindowSeconds ?? Math.Max(MinSeconds, enoughForBlocks);
        for (var seconds = firstSeconds; ; seconds *= WindowGrowth)
        {
            measurementClock.WaitUntil(Math.Min(end, start + plan.SettleSeconds + seconds), MeasurementWindowKind.Idle);
            var rest = measurementClock.CloseWindow(start, behaviour.ReadingSeconds);
            var samples = measurementClock.SamplesSince(start);
            if (ReadingValidator.ValidateRange(samples, rest, behaviour) is { } refusal)
            {
                return (rest, null, refusal);
            }

            // A gauge's level may still be recovering from a sag.
            var byRate = behaviour is { IsGauge: true, Rate: { } rate }
                ? Mean(new EnergyCurve(samples, rate), rest)
                : null;
            var watts = byRate
                ?? behaviour
                    .Signals.Select(signal => Mean(new EnergyCurve(samples, signal), rest))
                    .OfType<ConfidenceInterval>()
                    .MinBy(mean => mean.HalfWidth);
            if (
                goal.WindowSeconds is not null
                || watts?.RelativeError <= goal.Precision
                || measurementClock.Now >= end - 1
            )
            {
                return (rest, watts, watts is null ? Rejection.TooFewReadings : null);
            }
        }
    }

    /// <summary>
    /// The interval is that of the means of a few blocks, and never less than the signal's rounding allows.
    /// </summary>
    private ConfidenceInterval? Mean(EnergyCurve curve, TimeRange rest)
    {
        if (curve.SettledPoints(rest) is not { Count: > 2 } settled)
        {
            return null;
        }

        var signal = curve.Signal;
        var watts = EnergyCurve.MeanWatts(settled);
        var seconds = settled[^1].Seconds - settled[0].Seconds;
        var blocks = EnergyIncrement.Consecutive(EnergyCurve.Downsample(settled, Blocks + 1)).ToList();

        // The window's energy is the difference of two points.
        var rounding = 2 * signal.PointVariance(watts);

        // Smoothing hides some of the scatter of short blocks.
        var hidden =
            IdleCovarianceKernel.WhiteVariance(signal, seconds)
            / blocks.Sum(block => IdleCovarianceKernel.WhiteVariance(signal, block.Seconds));

        // Batch means: the sum of n blocks has n times the variance of one, here without the rounding of a point.
        var blockVariance = blocks.Select(block => block.Joules - (watts * block.Seconds)).Variance();
        var scatter = hidden * Math.Max(0, blockVariance - (rounding / 2)) * blocks.Count;

        // Time lessens neither a gain error nor a rate's rounding.
        var scale =
            Math.Pow(signal.GainError * watts, 2) + (signal.IsCounter ? 0 : ErrorBudget.UniformVariance(signal.Step));

        // On average half the remainder of the probing load is left, for about one settling time.
        var trace =
            Lag.SettlingTolerance / 2 * (behaviour.LoadWatts ?? 0) * Math.Min(1, signal.Lag.SettleSeconds / seconds);

        // The scatter comes from few blocks, so it is widened by Student's t over the normal quantile.
        var student =
            StudentT.InvCDF(0, 1, blocks.Count - 1, (1 + ConfidenceInterval.Level) / 2) / ConfidenceInterval.Deviations;

        // P = E / T, so a variance in J² is divided by T².
        var variance = (((student * student * scatter) + rounding) / (seconds * seconds)) + scale + (trace * trace);
        return new ConfidenceInterval(watts, ConfidenceInterval.Deviations * Math.Sqrt(variance));
    }
}
