namespace Bench.Energy.Platform.Linux;

/// <summary>The energy counters of an x86 processor, from the kernel's <c>powercap</c> class.</summary>
internal sealed class RaplZones : IRails
{
    public const string SystemFolder = "/sys/class/powercap";

    private const string Counter = "energy_uj";

    private readonly WrappingCounter[] counters;

    private RaplZones(List<(string Name, string Folder)> zones)
    {
        Names = [.. zones.Select(zone => zone.Name)];
        counters =
        [
            .. zones.Select(zone => new WrappingCounter(
                new SysfsFile(zone.Folder, Counter),
                SysfsFile.Number(zone.Folder, "max_energy_range_uj")
            )),
        ];
    }

    public IReadOnlyList<string> Names { get; }

    /// <param name="folder">Holds the zones, side by side or nested, or is one itself.</param>
    /// <exception cref="EnergySourceException">The counters may not be read.</exception>
    public static RaplZones Find(string folder)
    {
        var zones = new List<(string Name, string Folder)>();
        foreach (var zone in ZoneFolders(folder))
        {
            var counter = new SysfsFile(zone, Counter);
            if (counter.ReadWithRetries() is null && counter.IsForbidden)
            {
                throw new EnergySourceException(
                    "Only root may read the RAPL counters, so run with sudo, "
                        + $"or open them until the next boot with: sudo chmod a+r {SystemFolder}/*/{Counter}."
                );
            }

            // A second socket has its own `core` and `dram`.
            var name = SysfsFile.Text(zone, "name") ?? Path.GetFileName(zone);
            zones.Add((zones.Exists(other => other.Name == name) ? $"{name} ({Path.GetFileName(zone)})" : name, zone));
        }

        return new RaplZones(zones);
    }

    public RailValue?[] Read(double seconds) => Array.ConvertAll(counters, counter => counter.Read(seconds));

    public void Dispose()
    {
        // No file stays open between reads.
    }

    private static IEnumerable<string> ZoneFolders(string folder)
    {
        string[] top = [Path.TrimEndingDirectorySeparator(folder), .. SysfsFile.Folders(folder)];
        var zones = top.Concat(top.SelectMany(each => SysfsFile.Folders(each, "*rapl*")))
            .Where(zone => File.Exists(Path.Combine(zone, Counter)))
            .DistinctBy(Path.GetFileName)
            .ToLookup(zone => Path.GetFileName(zone).Contains("mmio", StringComparison.Ordinal));

        // The memory-mapped zones repeat the packages.
        return zones[false].Any() ? zones[false] : zones[true];
    }
}
