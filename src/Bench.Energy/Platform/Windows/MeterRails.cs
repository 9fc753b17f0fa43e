namespace Bench.Energy.Platform.Windows;

/// <summary>Turns the Energy Meter's counts into joules and watts, whichever way they were fetched.</summary>
internal sealed class MeterRails : IRails
{
    private const double JoulesPerPicowattHour = 3.6e-9;

    // What a package can use between the reads of two dies. Separate sockets drift further apart within seconds.
    private const double MirrorJoules = 2;

    private readonly Func<Dictionary<string, MeterCount>> fetch;
    private readonly IReadOnlyList<IDisposable> handles;
    private readonly (MeterCount Count, ulong Used, double? Watts)[] rails;

    public MeterRails(Func<Dictionary<string, MeterCount>> fetch, IReadOnlyList<IDisposable> handles)
    {
        (this.fetch, this.handles) = (fetch, handles);
        var first = Polling.WithRetries(() => fetch() is { Count: > 0 } counts ? counts : null) ?? [];

        // The counters give names in either case, and a run that is resumed must find its channel again.
        var names = first.Keys.Select(name => name.ToUpperInvariant()).Order(StringComparer.Ordinal).ToList();
        Names = [.. names.Except(MirroredPackages(names, first))];
        rails = [.. Names.Select(name => (first[name], 0UL, (double?)null))];
    }

    public IReadOnlyList<string> Names { get; }

    public RailValue?[] Read(double seconds)
    {
        var fetched = fetch();
        MeterCount?[] counts =
        [
            .. Names.Select(name => fetched.TryGetValue(name, out var count) ? count : (MeterCount?)null),
        ];

        // A new time beside energies that all stood still is a read that fell inside the meter's update.
        var published = counts
            .Where((count, i) => count is { } known && known.PicowattHours != rails[i].Count.PicowattHours)
            .Any();
        return
        [
            .. counts.Select(
                (count, i) => count is { } known ? Advance(ref rails[i], known, published) : (RailValue?)null
            ),
        ];
    }

    public void Dispose()
    {
        foreach (var handle in handles)
        {
            handle.Dispose();
        }
    }

    // On some AMD chips every die shows the whole socket's counter, so their sum would be several times too large.
    private static IEnumerable<string> MirroredPackages(List<string> names, Dictionary<string, MeterCount> counts)
    {
        var packages = names.FindAll(name => RailChannel.IsPackage(name) && Joules(name) > MirrorJoules);
        return packages.Where(
            (name, index) =>
                packages.Take(index).Any(earlier => Math.Abs(Joules(name) - Joules(earlier)) < MirrorJoules)
        );

        double Joules(string name) => counts[name].PicowattHours * JoulesPerPicowattHour;
    }

    private static RailValue Advance(
        ref (MeterCount Count, ulong Used, double? Watts) rail,
        MeterCount now,
        bool published
    )
    {
        var last = rail.Count;
        var isReset = now.PicowattHours < last.PicowattHours;
        if (isReset)
        {
            rail = (now, rail.Used, null);
        }
        else if (published && now != last)
        {
            // The counts outgrow a double's precision, so they are subtracted as integers.
            var step = now.PicowattHours - last.PicowattHours;
            rail = (
                now,
                rail.Used + step,
                now.Ticks > last.Ticks
                    ? step * JoulesPerPicowattHour * TimeSpan.TicksPerSecond / (now.Ticks - last.Ticks)
                    : null
            );
        }

        return new RailValue(rail.Used * JoulesPerPicowattHour, rail.Watts, isReset ? RailValue.Reset : null)
        {
            IsUnwired = now.PicowattHours == 0,
        };
    }
}
