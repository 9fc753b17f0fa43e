using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>A kind of sensor that a device may have.</summary>
/// <param name="IsNative">This operating system can have it, so <c>auto</c> and the survey look for it.</param>
/// <param name="AbsentReason">What to say when the device has none, with the cure.</param>
/// <param name="Find">
/// Null when there is none; throws <see cref="EnergySourceException"/> when there is one that cannot measure now.
/// </param>
internal sealed record Sensor(
    string Name,
    string Usage,
    IReadOnlyList<string> Options,
    bool IsNative,
    EnergyProblem AbsentReason,
    Func<SourceSpec, Timeline, IEnergySource?> Find
)
{
    public SourceKind Kind => new(Name, Usage, Options, Open);

    private IEnergySource Open(SourceSpec spec, Timeline timeline)
    {
        if (spec.Address is not { } folder)
        {
            return Find(spec, timeline) ?? throw new EnergySourceException(AbsentReason);
        }

        if (!Usage.Contains(":DIR", StringComparison.Ordinal))
        {
            throw new EnergyInputException($"The source '{Name}' takes no address. Write it as {Usage}.");
        }

        return Directory.Exists(folder)
            ? Find(spec, timeline)
                ?? throw new EnergySourceException(
                    $"The folder '{folder}' holds nothing that '{Name}' can read, "
                        + "so name the sensor's own folder, or leave it out to search the device."
                )
            : throw new EnergySourceException(
                $"There is no folder '{folder}', so correct the path in {Usage}, or leave it out to search the device."
            );
    }
}

/// <summary>One line of the survey: what the sensor offers, or why it cannot measure now.</summary>
/// <param name="IsPresent">The device has the sensor, whether or not it can measure now.</param>
/// <param name="Info">Null when it cannot measure now.</param>
/// <param name="Problem">The cause and the cure in one sentence; null when it can measure.</param>
internal sealed record SensorStatus(string Name, bool IsPresent, SourceInfo? Info, EnergyProblem? Problem);
