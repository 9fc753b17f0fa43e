namespace Bench.Testing;

/// <summary>Leakage that follows the chip's temperature, which rises and falls as a first-order system.</summary>
/// <param name="Share">Of the load's power, once the chip is hot.</param>
public sealed record Heat(double Share, double RiseSeconds, double FadeSeconds);

/// <summary>A fan with a thermostat: it starts after so much work, and runs on after the work has ended.</summary>
public sealed record Fan(double Watts, double OnAfterSeconds, double OffAfterSeconds);

/// <summary>Clocks and voltage that stay up after a load.</summary>
/// <param name="Share">Of the load's power.</param>
public sealed record Tail(double Share, double Seconds);

/// <summary>A budget of boosted seconds, which a rest fills again.</summary>
/// <param name="PowerFactor">The boosted power over the sustained.</param>
/// <param name="SpeedFactor">The boosted speed over the sustained.</param>
/// <param name="RefillSeconds">The rest that fills an empty budget.</param>
public sealed record Turbo(double PowerFactor, double Seconds, double SpeedFactor = 1, double RefillSeconds = 3);

/// <summary>Another program's work, which takes no notice of the load.</summary>
public sealed record PeriodicTask(double Watts, double Seconds, double EverySeconds, double PhaseSeconds = 0);

/// <summary>What a device does besides drawing the power that its work demands. By default, nothing.</summary>
public sealed record DeviceEffects
{
    public Heat? Heat { get; init; }

    public Fan? Fan { get; init; }

    public Tail? Tail { get; init; }

    public Turbo? Turbo { get; init; }

    public PeriodicTask? Task { get; init; }

    /// <summary>The truth: the power above a cold rest of a load that has run for ever.</summary>
    public double SustainedWatts(double demandWatts) => (demandWatts * (1 + (Heat?.Share ?? 0))) + (Fan?.Watts ?? 0);
}

/// <summary>The state of a device with some <see cref="DeviceEffects"/>, moved on in small steps of time.</summary>
public sealed class DevicePhysics(DeviceEffects effects)
{
    private double seconds;
    private double leakageWatts;
    private double fanHeatSeconds;
    private bool isFanOn;
    private double restSeconds = double.PositiveInfinity;
    private double workSeconds;
    private double recentWatts;
    private double boostedSeconds;

    /// <summary>How fast the work ran in the last step, over its sustained speed.</summary>
    public double Speed { get; private set; } = 1;

    /// <param name="demandWatts">What the work would draw on a cold chip at its sustained clock.</param>
    /// <param name="isBusy">Whether there was enough work for the governor to raise the clock.</param>
    /// <returns>The watts that the effects add during this step.</returns>
    public double Step(double stepSeconds, double demandWatts, bool isBusy)
    {
        seconds += stepSeconds;
        restSeconds = isBusy ? 0 : restSeconds + stepSeconds;
        return Leakage(stepSeconds, demandWatts)
            + FanWatts(stepSeconds, isBusy)
            + TailWatts(stepSeconds, demandWatts, isBusy)
            + Boost(stepSeconds, demandWatts, isBusy)
            + TaskWatts();
    }

    private double Leakage(double stepSeconds, double demandWatts)
    {
        if (effects.Heat is { } heat)
        {
            var target = heat.Share * demandWatts;
            var constant = target > leakageWatts ? heat.RiseSeconds : heat.FadeSeconds;
            leakageWatts += (target - leakageWatts) * stepSeconds / (constant + (stepSeconds / 2));
        }

        return leakageWatts;
    }

    private double FanWatts(double stepSeconds, bool isBusy)
    {
        if (effects.Fan is not { } fan)
        {
            return 0;
        }

        // Heat from short loads adds up, and leaks away as slowly as the fan runs on.
        var change = isBusy ? stepSeconds : -stepSeconds * fan.OnAfterSeconds / fan.OffAfterSeconds;
        fanHeatSeconds = Math.Clamp(fanHeatSeconds + change, 0, fan.OnAfterSeconds);
        isFanOn = fanHeatSeconds >= fan.OnAfterSeconds || (isFanOn && fanHeatSeconds > 0);
        return isFanOn ? fan.Watts : 0;
    }

    private double TailWatts(double stepSeconds, double demandWatts, bool isBusy)
    {
        // The clocks stay where the last second of work put them.
        workSeconds = isBusy ? workSeconds + stepSeconds : 0;
        recentWatts += isBusy ? (demandWatts - recentWatts) * Math.Min(1, stepSeconds / Math.Min(workSeconds, 1)) : 0;
        return effects.Tail is { } tail && !isBusy && restSeconds <= tail.Seconds ? tail.Share * recentWatts : 0;
    }

    private double Boost(double stepSeconds, double demandWatts, bool isBusy)
    {
        if (effects.Turbo is not { } turbo)
        {
            return 0;
        }

        var change = isBusy ? stepSeconds : -stepSeconds * turbo.Seconds / turbo.RefillSeconds;
        boostedSeconds = Math.Clamp(boostedSeconds + change, 0, turbo.Seconds);
        var isBoosted = boostedSeconds < turbo.Seconds;
        Speed = isBoosted ? turbo.SpeedFactor : 1;
        return isBoosted ? (turbo.PowerFactor - 1) * demandWatts : 0;
    }

    private double TaskWatts() =>
        effects.Task is { } task && (seconds + task.PhaseSeconds) % task.EverySeconds < task.Seconds ? task.Watts : 0;
}
