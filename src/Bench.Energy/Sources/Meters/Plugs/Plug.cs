namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>What a plug says when asked.</summary>
internal readonly record struct PlugStatus(double? Watts, double? Joules);

/// <summary>
/// A smart plug, polled over HTTP. Its watts give the figures. Its counter moves in steps of 3.6 J to 3600 J, on some only once a minute,
/// so that is recorded beside them.
/// </summary>
internal abstract class Plug(PlugClient client, Timeline timeline) : IMeter
{
    protected const double JoulesPerWattHour = 3600;
    private const string Cure = "Check the plug's address in a browser, that it is this kind of plug, and that the device's charger is plugged into it and switched on.";

    // More than any socket gives.
    private const double MostWatts = 25_000;

    public MeterInfo Info { get; protected set; } = new(PollSeconds: 0.5, "power", "counter");

    protected PlugClient Client => client;

    public void Read(List<Reading> readings)
    {
        var asked = timeline.Now;
        var (watts, joules) = Ask();
        var seconds = (asked + timeline.Now) / 2;
        var fault = watts switch
        {
            null or > MostWatts or < 0 => "the plug had no valid reading",
            0 => "the plug reads no power at all",
            _ => null,
        };

        // The counter goes first, so that its restart marks this very reading of the watts.
        if (joules is not null)
        {
            readings.Add(new Reading(seconds, 1, joules, null));
        }

        readings.Add(new Reading(seconds, 0, null, fault is null ? watts : null, fault));
    }

    public void Dispose() => client.Dispose();

    protected static MeterRoute Plan(SourceSpec spec, MeterHost host, Func<PlugClient, PlugAddress, Plug> connect)
    {
        var address = new PlugAddress(spec);
        return new MeterRoute(Boundary.Wall, Cure, () =>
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
        new($"the device has no power meter on channel {channel}", "Use a plug that measures power, and check 'channel=', which counts from 0.");

    protected abstract PlugStatus Ask();
}
