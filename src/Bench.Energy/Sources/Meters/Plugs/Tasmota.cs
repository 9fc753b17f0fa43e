using System.Text.Json;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>A plug with Tasmota's firmware. Its login travels in the query.</summary>
internal sealed class Tasmota(PlugClient client, PlugAddress address, Timeline timeline) : Plug(client, timeline)
{
    private readonly string path = address.Password is { } password
        ? $"/cm?user={Uri.EscapeDataString(address.User)}&password={Uri.EscapeDataString(password)}&cmnd=Status%2010"
        : "/cm?cmnd=Status%2010";

    public static MeterConnector Plan(SourceSpec spec, MeterHost host) =>
        Plan(spec, host, (client, address) => new Tasmota(client, address, host.Timeline));

    protected override PlugStatus ReadStatus()
    {
        var reply = Client.Get(path);
        if (reply.At("WARNING") is not null)
        {
            // Older firmware refuses a login with status 200.
            throw address.Refused();
        }

        var energy = reply.At("StatusSNS").At("ENERGY");
        JsonElement? power = Outlet(energy.At("Power")) ?? throw NoMeter(address.Channel);
        if (
            Info.Warnings.Count == 0
            && power.Number() is not null
            && !power.Value.GetRawText().Contains('.', StringComparison.Ordinal)
        )
        {
            Info = Info with
            {
                Warnings = ["The plug reports whole watts. Enter WattRes 2 in its console for finer readings."],
            };
        }

        return new PlugStatus(power.Number(), Outlet(energy.At("Total")).Number());
    }

    // A device with several outlets gives a list.
    private JsonElement? Outlet(JsonElement? value) =>
        value?.ValueKind == JsonValueKind.Array ? value.At(address.Channel)
        : address.Channel == 0 ? value
        : null;
}
