using Bench.Energy.Sources.Checks;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>What a plug says when asked.</summary>
/// <param name="Count">
/// Its energy counter, in any unit. That moves by hundreds of joules at a time, however many decimals it has, so it
/// shows only that the plug has restarted.
/// </param>
internal readonly record struct PlugStatus(double? Watts, double? Count);

/// <summary>A smart plug, polled over HTTP.</summary>
internal abstract class Plug(PlugClient client, Timeline timeline) : IMeter
{
    private const string Cure =
        "Check the plug's address in a browser, that it is this kind of plug, "
        + "and that the device's charger is plugged into it and switched on.";

    // A plug that has refused a request is asked no more often than it measures.
    private const double ThrottledPollSeconds = 0.95;

    // One wait for a busy plug misses a reading or two, which is bridged. A longer one is a gap.
    private const double MaxWaitSeconds = 3;

    private double? lastCount;

    public MeterInfo Info { get; protected set; } = new(PollSeconds: 0.5, "socket");

    protected PlugClient Client => client;

    public void Read(List<Reading> readings)
    {
        var started = timeline.Now;
        if (client.WasThrottled && started - client.LastAsked < ThrottledPollSeconds)
        {
            return;
        }

        var (watts, count) = ReadStatus();
        var seconds = (client.LastAsked + timeline.Now) / 2;
        var fault = watts switch
        {
            null or >= Plausibility.MaxWatts or < 0 => "the plug had no valid reading",
            _ when client.LastAsked - started > MaxWaitSeconds => "the plug was too busy to answer",
            0 => "the plug reads no power at all",
            _ => count < lastCount ? ReadingFilter.CounterRestarted : null,
        };
        lastCount = count ?? lastCount;
        readings.Add(new Reading(seconds, 0, null, fault is null ? watts : null, fault));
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
