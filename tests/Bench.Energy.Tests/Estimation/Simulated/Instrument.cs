using Bench.Energy.Sources;
using Bench.Testing;
using MathNet.Numerics.Distributions;

namespace Bench.Energy.Tests.Estimation.Simulated;

/// <summary>How a simulated gauge or meter distorts the truth.</summary>
/// <param name="StepJoules">Null for no counter.</param>
internal sealed record Flaws(double PeriodSeconds, double? StepJoules)
{
    public bool IsGauge { get; init; } = true;

    public bool HasRate { get; init; } = true;

    public double PollSeconds { get; init; } = 0.1;

    /// <summary>Each period differs from the mean by up to this share.</summary>
    public double Jitter { get; init; }

    /// <summary>How old a value is when it is published.</summary>
    public double DelaySeconds { get; init; }

    /// <summary>The rate starts from the mean of this long; by default, of the period.</summary>
    public double? MeanSeconds { get; init; }

    /// <summary>The time constants of one or two exponential smoothings in a row.</summary>
    public (double First, double Second) Smoothing { get; init; }

    /// <summary>How often the gauge works out new values for each time that it publishes them.</summary>
    public int UpdatesPerPeriod { get; init; } = 1;

    /// <summary>The counter adds up the smoothed rate instead of the true power.</summary>
    public bool SmoothsCounter { get; init; }

    /// <summary>
    /// The counter counts charge, so that its step shrinks by this share for each watt that pulls the voltage down.
    /// </summary>
    public double SagPerWatt { get; init; }

    public double RateStepWatts { get; init; } = 0.001;

    public double RateNoiseWatts { get; init; }

    public double RateGain { get; init; } = 1;

    public double CounterGain { get; init; } = 1;

    public VoltageSag? Sag { get; init; }

    /// <summary>The gauge recalibrates every so often, and its level drops at once.</summary>
    public (double Joules, double EverySeconds)? Jump { get; init; }

    /// <summary>Nothing new is published for a while, every so often. The counter then catches up.</summary>
    public (double Seconds, double EverySeconds)? Stall { get; init; }

    /// <summary>The rate always shows this.</summary>
    public double? StuckWatts { get; init; }

    /// <summary>
    /// The firmware's period over that of a driver which adds up the firmware's means on a timer of its own, and so
    /// counts one twice or skips one.
    /// </summary>
    public double? FirmwareClock { get; init; }

    /// <summary>Every value is delivered, with its own stamp, instead of only the latest.</summary>
    public bool IsBuffered { get; init; }
}

/// <summary>
/// A source that shows a <see cref="Machine"/> through some <see cref="Flaws"/>. A second channel shows the work alone.
/// </summary>
internal sealed class Instrument(Machine machine, Flaws flaws, Random random, bool hasCoreRail = false) : IEnergySource
{
    private readonly double counterOffset = random.NextDouble() * 1000;
    private double renewed = flaws.IsBuffered ? 0 : -random.Between(0.5, 1) * Machine.Past;
    private readonly double phase =
        flaws.Jump is null && flaws.Stall is null && flaws.FirmwareClock is null ? 0 : random.NextDouble();
    private double? sagJoules;
    private double? next;
    private (double First, double Second)? smoothed;
    private double exactSteps;
    private double? steps;
    private double shownJoules;
    private double shownWatts;

    public SourceInfo Info { get; } =
        new(
            "simulated",
            [
                new("system", Boundary.System),
                .. hasCoreRail ? [new("cores", Boundary.CpuCores), new("gpu", Boundary.Rail)] : Array.Empty<Channel>(),
            ],
            flaws.PollSeconds
        )
        {
            IsGauge = flaws.IsGauge,
        };

    /// <summary>Changes or drops readings of the first channel.</summary>
    public Func<Reading, Reading?> Tamper { get; set; } = reading => reading;

    public void Read(List<Reading> readings)
    {
        var now = machine.Timeline.Now;
        for (
            next ??= renewed + flaws.PeriodSeconds;
            next <= now;
            next += flaws.PeriodSeconds * (1 + (flaws.Jitter * random.Between(-1, 1)))
        )
        {
            for (var left = flaws.UpdatesPerPeriod; left > 0; left--)
            {
                Renew(renewed + ((next.Value - renewed) / left));
            }

            if (flaws.IsBuffered)
            {
                Deliver(readings, renewed);
            }
        }

        if (!flaws.IsBuffered)
        {
            Deliver(readings, now);
        }
    }

    public void Dispose() { }

    private static double Follow(double old, double input, double seconds, double constant) =>
        constant > 0 ? input + ((old - input) * Math.Exp(-seconds / constant)) : input;

    private void Deliver(List<Reading> readings, double seconds)
    {
        if (
            Tamper(
                new Reading(
                    seconds,
                    0,
                    flaws.StepJoules is null ? null : shownJoules,
                    flaws.HasRate ? shownWatts : null
                )
            ) is
            { } reading
        )
        {
            readings.Add(reading);
        }

        if (hasCoreRail)
        {
            readings.Add(new Reading(seconds, 1, (0.1 * renewed) + (0.8 * machine.NetJoules(0, renewed)), null));
            readings.Add(new Reading(seconds, 2, 0, null));
        }
    }

    private double JumpedJoules(double now) =>
        flaws.Jump is var (joules, every) ? joules * Math.Floor(((now + Machine.Past) / every) + phase) : 0;

    private double LatestFirmwareMean(double now, double period) =>
        machine.MeanWatts((Math.Floor((now / period) - phase) + phase) * period, period);

    private void Renew(double now)
    {
        var (seconds, seen) = (now - renewed, now - flaws.DelaySeconds);
        var used = flaws.FirmwareClock is { } clock
            ? LatestFirmwareMean(seen, clock * flaws.PeriodSeconds)
            : machine.MeanWatts(seen, seconds);
        var input = flaws.MeanSeconds is { } meanSeconds ? machine.MeanWatts(seen, meanSeconds) : used;
        var first = Follow(smoothed?.First ?? input, input, seconds, flaws.Smoothing.First);
        var rate = Follow(smoothed?.Second ?? input, first, seconds, flaws.Smoothing.Second);
        (smoothed, renewed) = ((first, rate), now);
        var isStalled = flaws.Stall is var (stall, every) && (now + Machine.Past + (phase * every)) % every < stall;
        var watts =
            Math.Round(((flaws.RateGain * rate) + Normal.Sample(random, 0, flaws.RateNoiseWatts)) / flaws.RateStepWatts)
            * flaws.RateStepWatts;
        shownWatts = flaws.StuckWatts ?? (isStalled ? shownWatts : watts);
        if (flaws.StepJoules is { } nominal)
        {
            // Energy is turned into charge, and whole steps of charge back into energy, at the voltage of the moment.
            var step = nominal * (1 - (flaws.SagPerWatt * input));
            exactSteps += flaws.CounterGain * (flaws.SmoothsCounter ? rate : used) * seconds / step;
            sagJoules = flaws.Sag?.After(sagJoules, used, seconds);
            var misread = (sagJoules ?? 0) + JumpedJoules(now);
            var whole =
                isStalled && steps is { } held ? held : Math.Floor(exactSteps + counterOffset + (misread / step));
            shownJoules += (whole - (steps ?? whole)) * step;
            steps = whole;
        }
    }
}
