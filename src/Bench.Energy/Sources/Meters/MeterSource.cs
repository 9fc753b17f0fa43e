namespace Bench.Energy.Sources.Meters;

/// <summary>How to reach one meter.</summary>
/// <param name="Boundary">What its joules include, unless the user says otherwise.</param>
/// <param name="Cure">What to check when it cannot be reached, as a sentence.</param>
internal sealed record MeterConnector(string Boundary, string Cure, Func<IMeter> Connect);

/// <summary>
/// Makes an energy source of any meter: it marks a gap and reconnects after trouble, and gives up when that lasts.
/// </summary>
internal sealed class MeterSource : IEnergySource
{
    public const double GiveUpSeconds = 20;
    private const double FirstReadingSeconds = 12;

    // Connecting, asking and closing can each take a reply's time, so no attempt starts after this.
    private const double LastAttemptSeconds = 8;
    private const double RetrySeconds = 0.5;

    private readonly string name;
    private readonly MeterConnector route;
    private readonly Timeline timeline;
    private readonly ReadingFilter guard;
    private readonly BatteryFlowMonitor? battery;
    private readonly List<Reading> batch = [];
    private IMeter? meter;
    private MeterException? trouble;
    private int failures;
    private double lastValueAt;
    private double retryAt;

    public MeterSource(string name, MeterConnector route, MeterHost host)
    {
        (this.name, this.route, timeline) = (name, route, host.Timeline);
        try
        {
            meter = route.Connect();
            var info = AwaitFirstValue(meter.Info);
            var reversed = batch.Sum(reading => reading.Watts) < 0;
            guard = new ReadingFilter(reversed);
            battery = BatteryFlowMonitor.AppliesTo(route.Boundary)
                ? new BatteryFlowMonitor(host.OpenBatteries(), timeline.Now)
                : null;
            string?[] warnings =
            [
                .. info.Warnings,
                battery?.Warning,
                reversed
                    ? "The meter read negative power at the start, "
                        + "so its leads are taken to be swapped and the sign is turned."
                    : null,
            ];
            Info = new SourceInfo(name, [new Channel(info.Channel, route.Boundary)], info.PollSeconds)
            {
                Warnings = [.. warnings.OfType<string>()],
            };
        }
        catch (MeterException error)
        {
            Dispose();
            throw Failure("cannot be used", error);
        }
        catch
        {
            Dispose();
            throw;
        }
    }

    public SourceInfo Info { get; }

    public void Read(List<Reading> readings)
    {
        Poll();
        if (battery?.Fault(timeline.Now) is { } fault)
        {
            guard.MarkGap(fault);
        }

        guard.Filter(batch, readings);
        batch.Clear();
    }

    public void Dispose()
    {
        Disconnect();
        battery?.Dispose();
    }

    private void Disconnect()
    {
        meter?.Dispose();
        meter = null;
    }

    // A meter that connects but measures nothing is refused now, and not after the first case. What was read is kept
    // for the first Read.
    private MeterInfo AwaitFirstValue(MeterInfo info)
    {
        var opened = lastValueAt = timeline.Now;
        while (true)
        {
            Poll();
            info = meter?.Info ?? info;
            if (batch.Exists(IsValue))
            {
                return info;
            }

            if (timeline.Now - opened > (meter is null ? LastAttemptSeconds : FirstReadingSeconds))
            {
                throw trouble ?? new MeterException(batch.LastOrDefault().Fault ?? "no reading came");
            }

            timeline.Wait(info.PollSeconds, CancellationToken.None);
        }
    }

    private void Poll()
    {
        if (meter is null && timeline.Now < retryAt)
        {
            return;
        }

        var from = batch.Count;
        try
        {
            meter ??= route.Connect();
            meter.Read(batch);
            if (batch.FindIndex(from, IsValue) >= 0)
            {
                (lastValueAt, failures, trouble) = (timeline.Now, 0, null);
            }
        }
        catch (MeterException error)
        {
            Disconnect();
            trouble = error;
            batch.Add(new Reading(timeline.Now, 0, null, null, error.Message));

            // After the device has slept, the first failure is old but nothing has been tried yet.
            if (++failures > 1 && timeline.Now - lastValueAt > GiveUpSeconds)
            {
                throw Failure($"has given no reading for {GiveUpSeconds} s", error);
            }

            retryAt = timeline.Now + (failures > 1 ? RetrySeconds : 0);
        }
    }

    private static bool IsValue(Reading reading) => (reading.Watts ?? reading.Joules) is not null;

    private EnergySourceException Failure(string what, MeterException cause) =>
        new($"The energy source '{name}' {what}: {cause.Message}. {cause.Cure ?? route.Cure}");
}
