namespace Bench.Energy.Sources;

/// <summary>One look at one channel. What the source does not know is null, never zero.</summary>
/// <param name="Seconds">On the run's <see cref="Timeline"/>.</param>
/// <param name="Channel">An index into <see cref="SourceInfo.Channels"/>.</param>
/// <param name="Joules">
/// A counter of energy used, from an arbitrary zero, with wraps undone. It falls only if the device's own does.
/// </param>
/// <param name="Watts">The power that the device reports; positive while energy is used.</param>
/// <param name="Fault">
/// Why the time since the channel's last reading is no measurement, as a clause: "the charger is plugged in".
/// </param>
internal readonly record struct Reading(
    double Seconds,
    int Channel,
    double? Joules,
    double? Watts,
    string? Fault = null
);
