namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>What a plug says when asked.</summary>
/// <param name="Count">Its energy counter, in any unit.</param>
/// <param name="JoulesPerCount">
/// Null where the counter is too coarse to measure with, and shows only that the plug has restarted.
/// </param>
internal readonly record struct PlugStatus(double? Watts, double? Count, double? JoulesPerCount = null);

/// <summary>A smart plug, polled over HTTP.</summary>
internal abstract class Plug(PlugClient client, Timeline timeline) : IMeter
{
    private const string Cure =
        "Check the plug's address in a browser, that it is this kind of plug, "
        + "and that the device's charger is plugged into it and switched on.";

    // More than any socket gives.
    private const double MaxWatts = 25_000;

    private double? lastCount;

    public MeterInfo Info { get; protected set; } = new(PollSeconds: 0.5, "socket");

    protected PlugClient Client => client;

    public void Read(List<Reading> readings)
    {
        var asked = timeline.Now;
        var (watts, count, joulesPerCount) = ReadStatus();
        var seconds = (asked + timeline.Now) / 2;
        var fault = watts switch
        {
            null or > MaxWatts or < 0 => "the plug had no valid reading",
            0 => "the plug reads no power at all",
            _ => count < lastCount ? ReadingFilter.CounterRestarted : null,
        };
        lastCount = count ?? lastCount;
        readings.Add(
            fault is null
                ? new Reading(seconds, 0, count * joulesPerCount, watts)
                : new Reading(seconds, 0, null, null, fault)
        );
    }

    public void Dispose() => client.Dispose();

    protected static MeterConnector Plan(SourceSpec spec, MeterHost host, Func<PlugClient, PlugAddress, Plug> connect)
    {
        var address = new PlugAddress(spec);
        return new MeterConnector(Boundary.Wall, Cure, () =>
        {
            var client = new PlugClient(address, host);
            try
            {
                return connect(client, address);
            }
            catch
            {
                client.Dispose();
                throw;
            }
        });
    }

    protected static MeterException NoMeter(int channel) =>
        new(
            $"the device has no power meter on channel {channel}",
            "Use a plug that measures power, and check 'channel=', which counts from 0."
        );

    protected abstract PlugStatus ReadStatus();
}
