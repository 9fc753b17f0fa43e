using System.Text.Json;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>Shelly's plugs and relays, whose first generation has an interface of its own.</summary>
internal abstract class Shelly(PlugClient client, Timeline timeline) : Plug(client, timeline)
{
    public static MeterConnector Plan(SourceSpec spec, MeterHost host) =>
        Plan(spec, host, (client, address) => client.TryGet("/shelly") switch
            {
                null => throw new MeterException("what answered is not a Shelly"),
                var identity when identity.At("gen").Number() >= 2 => new Gen2(client, host.Timeline, address.Channel),
                _ => new Gen1(client, host.Timeline, address.Channel),
            });

    private sealed class Gen1(PlugClient client, Timeline timeline, int channel) : Shelly(client, timeline)
    {
        // Its counter is in whole watt-minutes, and stands still until the plug knows the time.
        protected override PlugStatus ReadStatus()
        {
            JsonElement? meter = Client.Get("/status").At("meters").At(channel) ?? throw NoMeter(channel);
            return new PlugStatus(
                meter.At("is_valid").IsFalse() ? null : meter.At("power").Number(),
                meter.At("total").Number()
            );
        }
    }

    private sealed class Gen2 : Shelly
    {
        private static readonly string[] Components = ["Switch", "PM1", "EM1"];

        private readonly string path;

        public Gen2(PlugClient client, Timeline timeline, int channel)
            : base(client, timeline) =>
            path = Components
                .Select(component => $"/rpc/{component}.GetStatus?id={channel}")
                .FirstOrDefault(path => Power(client.TryGet(path)) is not null)
                ?? throw NoMeter(channel);

        protected override PlugStatus ReadStatus()
        {
            var status = Client.Get(path);
            return new PlugStatus(Power(status).Number(), status.At("aenergy").At("total").Number());
        }

        private static JsonElement? Power(JsonElement? status) => status.At("apower") ?? status.At("act_power");
    }
}
