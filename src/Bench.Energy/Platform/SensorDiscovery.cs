using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>Looks through a device's own sensors, best first.</summary>
internal sealed class SensorDiscovery(IReadOnlyList<Sensor> sensors)
{
    /// <exception cref="EnergySourceException">None can measure now.</exception>
    public IEnergySource OpenBest(Timeline timeline)
    {
        EnergyProblem? problem = null;
        foreach (var sensor in sensors)
        {
            var (source, status) = Try(sensor, timeline);
            if (source is not null)
            {
                return source;
            }

            // The battery comes last, and unplugging is an easier cure than gaining rights.
            problem = status.IsPresent ? status.Problem : problem;
        }

        throw new EnergySourceException(
            problem
                ?? new EnergyProblem(
                    "This device has no battery or energy sensor, so run on one that has, or",
                    Remedy.NameExternalMeter
                )
        );
    }

    public IReadOnlyList<SensorStatus> Survey(Timeline timeline) =>
        [
            .. sensors.Select(sensor =>
            {
                var (source, status) = Try(sensor, timeline);
                source?.Dispose();
                return status;
            }),
        ];

    private static (IEnergySource? Source, SensorStatus Status) Try(Sensor sensor, Timeline timeline)
    {
        try
        {
            var source = sensor.Find(SourceSpec.Parse(sensor.Name), timeline);
            return (
                source,
                new SensorStatus(
                    sensor.Name,
                    source is not null,
                    source?.Info,
                    source is null ? sensor.AbsentReason : null
                )
            );
        }
        catch (EnergySourceException error)
        {
            return (null, new SensorStatus(sensor.Name, IsPresent: true, null, error.Problem));
        }
    }
}
