using Bench.Energy.Estimation;

namespace Bench.Energy;

/// <summary>Measures the energy of any piece of code.</summary>
public static class Joulemeter
{
    private const double WarmUpSeconds = 1;

    /// <summary>
    /// Calls <paramref name="action"/> over and over on another thread, between idle windows, until its energy is known
    /// to 5 % or more time would not help. That takes seconds on a fast meter and many minutes on a battery gauge. Keep
    /// the device otherwise idle.
    /// </summary>
    /// <param name="action">The code to measure. What it throws is thrown from here.</param>
    /// <param name="source">
    /// As <c>battery</c> or <c>shelly:URL</c>. By default the variable <c>BENCH_ENERGY_SOURCE</c>, or else the device's
    /// best sensor.
    /// </param>
    /// <param name="cancellation">Ends the measurement once the call under way has returned.</param>
    /// <exception cref="EnergySourceException">
    /// There is no source, or its readings were no measurement. The message says why.
    /// </exception>
    public static EnergyResult Measure(Action action, string? source = null, CancellationToken cancellation = default)
    {
        ArgumentNullException.ThrowIfNull(action);
        using var named = PackageMeter.Open(source, cancellation);
        var load = new ActionLoad(action, named.Timeline);

        // The runtime compiles code again once it is hot, which must not be metered.
        load.Start();
        cancellation.WaitHandle.WaitOne(TimeSpan.FromSeconds(WarmUpSeconds));
        load.Stop();

        var measurement = named.Meter.Measure(load, new MeterGoal(), cancellation: cancellation);
        return new EnergyResult(measurement.Energy ?? throw PackageMeter.Failure(measurement.Rejection!), named.Info);
    }
}
