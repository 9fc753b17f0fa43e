using Bench.Energy.Estimation;
using Bench.Energy.Sources;
using Bench.Energy.Tests.Estimation.Simulated;

namespace Bench.Energy.Tests.Estimation;

/// <summary>
/// A meter on a simulated machine and instrument, on a fake clock. Its usual load draws 6 W and costs 6 mJ an
/// operation.
/// </summary>
internal sealed class Rig : IDisposable
{
    public const double LoadWatts = 6;
    public const double JoulesPerOperation = 0.006;

    public Rig(
        Flaws flaws,
        Background? background = null,
        int seed = 1,
        bool hasCoreRail = false,
        Action<IReadOnlyList<Reading>>? sink = null
    )
    {
        Machine = new Machine(background ?? new Background { NoiseWatts = 0.05 }, new Random(seed));
        Instrument = new Instrument(Machine, flaws, new Random(seed), hasCoreRail);
        Meter = new LoadMeter(Instrument, Machine.Timeline, sink);
    }

    public static Flaws QuickGauge { get; } = new(1, 0.36) { Smoothing = (2, 0) };

    public static Flaws Rails { get; } = new(1, 0.01) { IsGauge = false, HasRate = false };

    public Machine Machine { get; }

    public Instrument Instrument { get; }

    public LoadMeter Meter { get; }

    public double Now => Machine.Timeline.Now;

    public CalibrationResult Observe(MeterGoal? goal = null) =>
        Meter.Observe(goal ?? new MeterGoal(), Machine.Load(LoadWatts));

    /// <summary>Observes the source first, if that is still to do.</summary>
    public Measurement Measure(MeterGoal? goal = null, double watts = LoadWatts, Action<MeterProgress>? progress = null)
    {
        if (Meter.Behaviour is null)
        {
            Assert.Null(Observe(goal is null ? null : goal with { LimitSeconds = null }).Rejection);
        }

        Machine.Work(LoadWatts, 3);
        return Meter.Measure(Machine.Load(watts), goal ?? new MeterGoal(), progress);
    }

    public void Dispose() => Meter.Dispose();
}
