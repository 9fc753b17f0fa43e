using Bench.Energy.Estimation;
using Bench.Testing;
using MathNet.Numerics.Distributions;

namespace Bench.Energy.Tests.Estimation.Simulated;

/// <summary>What a simulated machine draws besides the load. All but the level are absent by default.</summary>
internal sealed record Background(double IdleWatts = 4)
{
    /// <summary>At its steepest; the drift is a slow wave, so that it stays within a third of the level.</summary>
    public double DriftWattsPerMinute { get; init; }

    /// <summary>The standard deviation of a wandering that forgets in two minutes.</summary>
    public double WanderWatts { get; init; }

    /// <summary>The standard deviation of each tenth of a second.</summary>
    public double NoiseWatts { get; init; }

    /// <summary>Each lasts 0.3 to 5 s and draws 0.5 to 4 W.</summary>
    public double BurstsPerMinute { get; init; }

    /// <summary>Lasting changes of up to a tenth of the level, as when a fan or a radio switches.</summary>
    public double JumpsPerMinute { get; init; }

    /// <summary>How much a load's power creeps up as the chip warms, as a share.</summary>
    public double Warming { get; init; }

    /// <summary>The largest share of its core that a load loses, for a second or so at a time.</summary>
    public double Contention { get; init; }

    public DeviceEffects Effects { get; init; } = new();
}

/// <summary>
/// The true energy of a simulated machine at any time up to now, from ten minutes before the timeline began.
/// </summary>
internal sealed class Machine(Background background, Random random)
{
    public const double Past = 600;
    public const double OperationsPerSecond = 1000;

    private const double CellSeconds = 0.1;
    private const double WarmingSeconds = 20;

    private readonly List<double> backgroundJoules = [0];
    private readonly List<double> coreSeconds = [0];
    private readonly List<(double Start, double End, double Watts)> work = [];
    private readonly List<double> effectJoules = [0];
    private readonly List<double> speedSeconds = [0];
    private readonly DevicePhysics physics = new(background.Effects);
    private readonly double driftPhase = random.NextDouble() * Math.Tau;
    private double wander;
    private double jump;
    private double coreShare = 1;
    private (double Until, double Watts) burst = (double.NegativeInfinity, 0);

    public FakeTimeline Timeline { get; } = new();

    public double JoulesAt(double seconds) =>
        Interpolate(backgroundJoules, seconds) + WorkJoulesAt(seconds) + EffectAt(effectJoules, seconds);

    public double MeanWatts(double until, double seconds) => (JoulesAt(until) - JoulesAt(until - seconds)) / seconds;

    /// <summary>The truth that a net figure is compared with.</summary>
    public double NetJoules(double start, double end) => WorkJoulesAt(end) - WorkJoulesAt(start);

    /// <summary>Work that the meter is not told of.</summary>
    public void Work(double watts, double seconds)
    {
        work.Add((Timeline.Now, Timeline.Now + seconds, watts));
        Timeline.Pass(seconds);
    }

    /// <summary>A load that takes a moment to start and to stop.</summary>
    public ILoad Load(double watts) => new MachineLoad(this, watts);

    private double Interpolate(List<double> cumulative, double seconds)
    {
        var place = (Math.Max(seconds, -Past) + Past) / CellSeconds;
        var cell = (int)place;
        while (backgroundJoules.Count < cell + 2)
        {
            backgroundJoules.Add(
                backgroundJoules[^1]
                    + (CellSeconds * NextBackgroundWatts((backgroundJoules.Count * CellSeconds) - Past))
            );
            coreShare =
                background.Contention > 0 && Happens(60)
                    ? 1 - (background.Contention * random.NextDouble())
                    : coreShare;
            coreSeconds.Add(coreSeconds[^1] + (CellSeconds * coreShare));
        }

        return cumulative[cell] + ((place - cell) * (cumulative[cell + 1] - cumulative[cell]));
    }

    // The device answers the work at the start of each cell, so that no cell needs to know the future.
    private double EffectAt(List<double> cumulative, double seconds)
    {
        var place = Math.Max(seconds, 0) / CellSeconds;
        var cell = (int)place;
        while (effectJoules.Count < cell + 2)
        {
            var demand = DemandAt((effectJoules.Count - 1) * CellSeconds);
            effectJoules.Add(effectJoules[^1] + (CellSeconds * physics.Step(CellSeconds, demand, demand > 0)));
            speedSeconds.Add(speedSeconds[^1] + (CellSeconds * physics.Speed));
        }

        return cumulative[cell] + ((place - cell) * (cumulative[cell + 1] - cumulative[cell]));
    }

    private double DemandAt(double seconds)
    {
        var latest = work.Count - 1;
        while (latest >= 0 && work[latest].Start > seconds)
        {
            latest--;
        }

        return latest >= 0 && seconds < work[latest].End ? work[latest].Watts : 0;
    }

    private double WorkJoulesAt(double seconds)
    {
        var joules = 0.0;
        foreach (var (start, end, watts) in work)
        {
            var until = Math.Clamp(seconds, start, end);
            var length =
                background.Contention > 0
                    ? Interpolate(coreSeconds, until) - Interpolate(coreSeconds, start)
                    : until - start;
            joules += watts * (length + (background.Warming * length * length / (length + WarmingSeconds)));
        }

        return joules;
    }

    private double NextBackgroundWatts(double seconds)
    {
        var swing = background.IdleWatts / 3;
        var drift =
            swing
            * (
                Math.Sin(driftPhase + (seconds * background.DriftWattsPerMinute / 60 / swing))
                - (background.DriftWattsPerMinute == 0 ? Math.Sin(driftPhase) : 0)
            );
        wander +=
            (-wander * CellSeconds / 120)
            + (background.WanderWatts * Math.Sqrt(2 * CellSeconds / 120) * Math.Sqrt(12) * (random.NextDouble() - 0.5));
        jump = Happens(background.JumpsPerMinute) ? 0.1 * background.IdleWatts * random.NextDouble() : jump;
        burst = Happens(background.BurstsPerMinute) ? (seconds + random.Spread(0.3, 5), random.Spread(0.5, 4)) : burst;

        // Skewed, as a processor's wake-ups are.
        var noise = background.NoiseWatts * (Exponential.Sample(random, 1) - 1);
        return background.IdleWatts + drift + wander + jump + noise + (seconds < burst.Until ? burst.Watts : 0);
    }

    private bool Happens(double perMinute) => random.NextDouble() < perMinute * CellSeconds / 60;

    private sealed class MachineLoad(Machine machine, double watts) : ILoad
    {
        public void Start()
        {
            machine.Timeline.Pass(0.003);
            machine.work.Add((machine.Timeline.Now, double.PositiveInfinity, watts));
        }

        public LoadSpan Stop()
        {
            machine.Timeline.Pass(0.017);
            var (start, end) = (machine.work[^1].Start, machine.Timeline.Now);
            machine.work[^1] = (start, end, watts);
            var sustainedSeconds =
                machine.EffectAt(machine.speedSeconds, end) - machine.EffectAt(machine.speedSeconds, start);
            return new LoadSpan(start, end, (long)(sustainedSeconds * OperationsPerSecond));
        }
    }
}

internal static class Draws
{
    public static double Between(this Random random, double low, double high) =>
        low + ((high - low) * random.NextDouble());

    /// <summary>Even on a logarithmic scale.</summary>
    public static double Spread(this Random random, double low, double high) =>
        low * Math.Pow(high / low, random.NextDouble());

    public static T OneOf<T>(this Random random, params T[] choices) => choices[random.Next(choices.Length)];
}
