using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running.Metering;

/// <summary>Takes the device's idle power as it is now.</summary>
internal static class BaselineMeter
{
    /// <param name="meter">Has observed its source.</param>
    /// <exception cref="EnergySourceException">The readings are no measurement.</exception>
    public static IdleBaseline Measure(
        LoadMeter meter,
        IEnergySource source,
        string label,
        MeterGoal goal,
        CancellationToken interrupted
    )
    {
        Progress.Say("Measuring idle power. Leave the device alone.");
        var measurement = meter.MeasureIdle(goal, cancellation: interrupted);
        if (measurement.Watts is not { Low: > 0 } watts)
        {
            throw new EnergySourceException(
                $"No idle power was measured: {measurement.Rejection?.Reason ?? "it cannot be told from zero; try a longer --window, or another channel"}."
            );
        }

        var channel = source.Info.Channels[0];
        return new IdleBaseline(
            label,
            DateTimeOffset.UtcNow,
            new Estimate(watts.Value, watts.Low, watts.High),
            source.Info.Name,
            channel.Name,
            channel.Boundary,
            RunEnvironment.Describe()
        )
        {
            Conditions = new Dictionary<string, string>(ThisDevice.Conditions(source).Describe()),
        };
    }
}
