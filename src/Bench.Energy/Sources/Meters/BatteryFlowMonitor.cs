namespace Bench.Energy.Sources.Meters;

/// <summary>
/// A meter in the charger's lead sees the battery too. What the battery is doing at the start becomes a warning.
/// What it takes up later is a fault for as long as it lasts, since no warning would go with those figures.
/// </summary>
internal sealed class BatteryFlowMonitor : IDisposable
{
    // Some gauges show a trickle when the battery is full.
    private const double MinWatts = 0.05;

    private readonly IBatteries batteries;
    private readonly BatteryFlow atStart;
    private BatteryFlow flow;
    private double lookedAt;

    public BatteryFlowMonitor(IBatteries batteries, double now)
    {
        (this.batteries, lookedAt) = (batteries, now);
        flow = atStart = Look();
    }

    public string? Warning =>
        atStart switch
        {
            BatteryFlow.Charging =>
                "The battery is charging, and a meter in the charger's lead counts that as the device's use. "
                    + "Let it fill first, or set a charge limit.",
            BatteryFlow.Discharging =>
                "The battery is supplying power, which a meter in the charger's lead does not see. "
                    + "Use a charger strong enough for full load; if the meter is in the battery's lead, "
                    + "add boundary=battery.",
            _ => null,
        };

    public static bool AppliesTo(string boundary) => boundary is Boundary.Wall or Boundary.DcInput or Boundary.External;

    /// <summary>Why the meter's readings are not the device's use just now, if so.</summary>
    public string? Fault(double now)
    {
        var before = flow;

        // Seldom, since the meter also sees what looking costs.
        if (now - lookedAt >= Math.Max(1, 10 * batteries.FastestPollSeconds))
        {
            (flow, lookedAt) = (Look(), now);
        }

        return flow switch
        {
            BatteryFlow.Charging when atStart != flow => "the battery began to charge through the meter",
            BatteryFlow.Discharging when atStart != flow =>
                "the battery began to supply power that the meter does not see",
            _ => flow == before ? null : "the battery's share of the power changed",
        };
    }

    public void Dispose() => batteries.Dispose();

    private BatteryFlow Look() =>
        batteries.ReadSnapshot() is { } look
            ? look.Packs.FirstOrDefault(pack => pack.Flow != BatteryFlow.Resting && pack.Watts is not < MinWatts)?.Flow
                ?? BatteryFlow.Resting
            : flow;
}
