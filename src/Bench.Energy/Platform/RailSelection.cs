using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>
/// Watches rails for a moment to find the channel that will give the figures, and those to record beside it.
/// </summary>
/// <param name="Channels">The first gives the figures.</param>
internal sealed record RailSelection(RailChannel[] Channels, IReadOnlyList<string> Warnings)
{
    /// <summary>A one-second rail publishes at least twice in this time.</summary>
    private const double WatchSeconds = 2.5;
    private const double WatchStepSeconds = 0.1;

    /// <summary>AMD offers a rail for every core, which would swell the log.</summary>
    private const int MaxChannels = 12;

    /// <exception cref="EnergySourceException">No channel that may be used is alive.</exception>
    public static RailSelection Make(IRails rails, SourceSpec spec, Timeline timeline, bool charging)
    {
        var all = RailChannel.From(rails.Names);
        var named = Named(all, spec);
        if (charging && named is { SeesCharging: true })
        {
            throw new EnergySourceException(
                $"The channel {named.Name} may count what goes into the battery, "
                    + "so unplug the device or let it finish charging."
            );
        }

        var first = rails.Read(timeline.Now);
        var wired = all.Where(channel => channel.Sum(first)?.IsUnwired != true).ToArray();
        var preferred = wired.Where(channel => channel.Preference is not null && !(charging && channel.SeesCharging));
        RailChannel[] automatic = all.Length == 1 ? all : [.. preferred];
        RailChannel[] candidates = named is null ? automatic : [named];
        if (candidates.Length == 0 && wired.Length > 0)
        {
            throw new EnergySourceException(
                charging && wired.Any(channel => channel.SeesCharging)
                    ? $"The rails of '{spec.Name}' may count what goes into the battery, "
                        + "so unplug the device or let it finish charging."
                    : $"No rail of '{spec.Name}' is known to cover the processor, and rails may overlap, "
                        + $"so add ,channel= with one of: {List(wired)}."
            );
        }

        var main = FirstAlive(candidates, rails, first, timeline)
            ?? throw new EnergySourceException(
                named is null
                    ? new EnergyProblem(
                        $"The rails of '{spec.Name}' stay at zero or stand still, so",
                        Remedy.NameAnotherSourceSuchAsBattery
                    )
                    : new EnergyProblem(
                        $"The channel {named.Name} stays at zero or stands still on this device, "
                            + $"so leave out channel=, or name another of: {List(wired)}."
                    )
            );
        var warnings = new List<string>();
        if (
            named is null
            && charging
            && Array.Find(wired, channel => channel is { SeesCharging: true, Preference: 0 }) is { } passedOver
        )
        {
            warnings.Add(
                $"While the battery charges, {passedOver.Name} may count the charging too, "
                    + $"so the figures cover {main.Name} only. Unplug the device to measure all of it."
            );
        }

        if (main.Parts.Length > 1)
        {
            warnings.AddRange(
                main.Parts.Where(part => first[part]?.IsUnwired == true)
                    .Select(part =>
                        $"{rails.Names[part]} has always read zero, so {main.Name} may miss work done there."
                    )
            );
        }

        return new RailSelection([main, .. wired.Where(channel => channel != main).Take(MaxChannels - 1)], warnings);
    }

    private static string List(RailChannel[] channels) => string.Join(", ", channels.Select(channel => channel.Name));

    private static RailChannel? Named(RailChannel[] all, SourceSpec spec) =>
        !spec.Options.TryGetValue("channel", out var name)
            ? null
            : Array.Find(all, channel => channel.Name.Equals(name.Trim(), StringComparison.OrdinalIgnoreCase))
                ?? throw new EnergySourceException(
                    $"The source '{spec.Name}' has no channel '{name}' on this device, so name one of: {List(all)}."
                );

    private static RailChannel? FirstAlive(
        RailChannel[] candidates,
        IRails rails,
        RailValue?[] first,
        Timeline timeline
    )
    {
        var starts = Array.ConvertAll(candidates, channel => channel.Sum(first));
        var alive = new bool[candidates.Length];
        for (var deadline = timeline.Now + WatchSeconds; alive is [false, ..] && timeline.Now < deadline; )
        {
            timeline.Wait(WatchStepSeconds, CancellationToken.None);
            var values = rails.Read(timeline.Now);
            for (var i = 0; i < candidates.Length; i++)
            {
                var now = candidates[i].Sum(values);
                alive[i] |= now?.Joules is { } joules ? joules > starts[i]?.Joules : now?.Watts > 0;
                starts[i] ??= now;
            }
        }

        return candidates.Where((_, i) => alive[i]).FirstOrDefault();
    }
}
