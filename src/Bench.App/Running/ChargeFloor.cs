using Bench.Energy.Device;

namespace Bench.App.Running;

/// <summary>Stops a run before the battery is so low that the system throttles or shuts down.</summary>
internal sealed class ChargeFloor(double percent, Func<BatteryState?> battery)
{
    /// <returns>What to tell the user, or null while the run may go on.</returns>
    public string? Reached() => battery() is { Discharging: true, Fraction: { } fraction } && fraction * 100 <= percent
        ? $"The battery is at {fraction * 100:0.#} %, and the charge floor is {percent} %. Charge it, or lower --charge-floor."
        : null;
}
