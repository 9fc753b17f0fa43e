using System.Collections.Concurrent;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.Energy.Estimation;

/// <summary>
/// A meter, ready to measure, on the source that a user of the package named. It keeps the device awake while it is
/// open.
/// </summary>
internal sealed class PackageMeter : IDisposable
{
    private const string Auto = "auto";
    private const string Battery = "battery";

    // Set to 1, it skips watching how the device settles. The figures may then be those of a burst.
    private const string QuickVariable = "BENCH_ENERGY_QUICK";

    // Observing takes from seconds to minutes, so a process does it once for each source.
    private static readonly ConcurrentDictionary<string, SourceBehaviour> Observed = new();

    private static bool autoUsesBattery;

    private readonly IEnergySource source;
    private readonly IDisposable? awake;

    private PackageMeter(string name)
    {
        try
        {
            source = EnergySources.Open(SourceSpec.Parse(name), Timeline);
        }
        catch (EnergyInputException error)
        {
            // Only this exception is public.
            throw new EnergySourceException(error.Problem, error);
        }

        awake = ThisDevice.KeepAwake();
        Meter = new LoadMeter(source, Timeline) { Behaviour = Observed.GetValueOrDefault(name) };
    }

    public Timeline Timeline { get; } = new(TimeProvider.System);

    public LoadMeter Meter { get; }

    public SourceInfo Info => source.Info;

    /// <param name="name">Without one, that in the environment, or else the device's best sensor.</param>
    /// <exception cref="EnergySourceException">There is no such source, or it cannot measure.</exception>
    public static PackageMeter Open(string? name, CancellationToken cancellation = default)
    {
        if (string.IsNullOrWhiteSpace(name))
        {
            var fromEnvironment = Environment.GetEnvironmentVariable(EnergyProblem.SourceVariable);
            name = string.IsNullOrWhiteSpace(fromEnvironment) ? Auto : fromEnvironment;
        }

        name = name == Auto && autoUsesBattery ? Battery : name;
        var opened = new PackageMeter(name);
        try
        {
            var observation = opened.Meter.Behaviour is { } known ? new(known, null) : opened.Observe(cancellation);
            var turnsToBattery =
                name == Auto && observation.Failure is not null && !opened.Info.IsGauge && IsBatteryUsable();
            if (!turnsToBattery)
            {
                Observed[name] = observation.Behaviour ?? throw Failure(observation.Rejection!);
                return opened;
            }
        }
        catch
        {
            opened.Dispose();
            throw;
        }

        opened.Dispose();
        autoUsesBattery = true;
        return Open(Battery, cancellation);
    }

    public static EnergySourceException Failure(Rejection refusal) => new(refusal.Sentence);

    private static bool IsBatteryUsable() =>
        DeviceSources
            .Survey(new Timeline(TimeProvider.System))
            .Any(status => status is { Name: Battery, Info: not null });

    private CalibrationResult Observe(CancellationToken cancellation) =>
        Environment.GetEnvironmentVariable(QuickVariable) == "1"
            ? Meter.Observe(new MeterGoal(), cancellation: cancellation)
            : Meter.ObserveWithDevice(new MeterGoal(), cancellation: cancellation);

    public void Dispose()
    {
        Meter.Dispose();
        source.Dispose();
        awake?.Dispose();
    }
}
