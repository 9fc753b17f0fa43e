using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>Turns a battery driver that hangs into one that gives no answer.</summary>
internal sealed class TimeLimitedBatteries : IBatteries
{
    /// <summary>A slow embedded controller answers within a second or two.</summary>
    public static readonly TimeSpan DefaultLimit = TimeSpan.FromSeconds(10);

    private readonly TimeLimitedCaller caller;
    private IBatteries? batteries;

    /// <param name="open">It asks the driver too.</param>
    public TimeLimitedBatteries(Func<IBatteries> open, TimeSpan? limit = null)
    {
        caller = new TimeLimitedCaller(limit ?? DefaultLimit);
        caller.Call(() => batteries = open());
    }

    public IReadOnlyList<string> Warnings => batteries?.Warnings ?? [];

    public EnergyProblem? UnusableReason => batteries?.UnusableReason;

    public double FastestPollSeconds => batteries?.FastestPollSeconds ?? Polling.FastestSeconds;

    public BatterySnapshot? ReadSnapshot() => caller.Call(() => batteries?.ReadSnapshot());

    public BatteryState? State() => caller.Call(() => batteries?.State());

    public void Dispose()
    {
        // Closing a handle waits for the call that hangs on it, so that too has the limit.
        caller.Call(() =>
        {
            batteries?.Dispose();
            return batteries;
        });
        caller.Dispose();
    }
}
