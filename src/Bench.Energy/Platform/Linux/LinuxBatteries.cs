using Bench.Energy.Sources;

namespace Bench.Energy.Platform.Linux;

/// <summary>The batteries and chargers in a folder of supplies, or one battery and the chargers beside it.</summary>
internal sealed class LinuxBatteries : IBatteries
{
    private const int LooksBetweenScans = 10;

    private readonly string? suppliesFolder;
    private string[] folders = [];
    private LinuxBattery[] batteries = [];
    private PowerSupply[] chargers = [];
    private int looks;

    public LinuxBatteries(string folder)
    {
        folder = Path.TrimEndingDirectorySeparator(Path.GetFullPath(folder));
        var named = new PowerSupply(folder);
        if (named.Type is null)
        {
            suppliesFolder = folder;
            folders = SysfsFile.Folders(folder);
            UnusableReason = Adopt([.. folders.Select(each => new PowerSupply(each))]);
            return;
        }

        var beside = SysfsFile.Folders(Path.GetDirectoryName(folder)).Select(each => new PowerSupply(each)).ToArray();
        UnusableReason = Adopt([named, .. beside.Where(supply => supply.IsCharger)]);
        if (named.IsBattery && beside.Any(supply => supply.IsBattery && supply.Folder != folder))
        {
            Warnings =
            [
                "Only the named battery is read, and there is another beside it. "
                    + "Name the folder above them to sum both.",
            ];
        }
    }

    public IReadOnlyList<string> Warnings { get; } = [];

    public EnergyProblem? UnusableReason { get; }

    public double FastestPollSeconds => Polling.FastestSeconds;

    public BatterySnapshot? ReadSnapshot()
    {
        if (++looks % LooksBetweenScans == 0)
        {
            FollowHotPlugging();
        }

        var packs = new List<BatteryPack>(batteries.Length);
        foreach (var battery in batteries.Where(battery => battery.Refresh()))
        {
            if (battery.Look() is not { } pack)
            {
                return null;
            }

            packs.Add(pack);
        }

        return new BatterySnapshot(packs, chargers.Any(IsOnline));
    }

    public BatteryState? State() =>
        Polling.WithRetries(ReadSnapshot) is { } look
            ? BatteryState.Combine(
                [.. batteries.Where(battery => battery.IsPresent).Select(battery => battery.Charge())],
                look.Discharging
            )
            : null;

    public void Dispose()
    {
        // No file stays open between looks.
    }

    private static bool IsOnline(PowerSupply charger)
    {
        charger.Refresh();

        // A USB-C port is online also while it feeds a phone or a disk.
        return SysfsFile.Parse(charger.ReadLatest("online")) > 0
            && !PowerSupply.Is(charger.ReadLatest("status"), "Discharging");
    }

    /// <returns>Why these supplies can never measure, if so.</returns>
    private EnergyProblem? Adopt(PowerSupply[] supplies)
    {
        var packs = Array.FindAll(supplies, supply => supply.IsBattery);
        batteries = Array.ConvertAll(packs, supply => new LinuxBattery(supply, isOneOfSeveral: packs.Length > 1));
        chargers = [.. supplies.Where(supply => supply.IsCharger)];
        if (batteries.Length == 0 && supplies.Any(supply => supply.IsUps))
        {
            return IBatteries.OnlyUps;
        }

        return batteries.Any(battery => battery.Refresh() && !battery.HasStatus)
            ? new EnergyProblem(
                "The battery has no readable 'status', so a charge cannot be told from a discharge;",
                Remedy.NameAnotherSource
            )
            : null;
    }

    private void FollowHotPlugging()
    {
        if (
            suppliesFolder is not null
            && SysfsFile.Folders(suppliesFolder) is var found
            && !found.SequenceEqual(folders)
        )
        {
            folders = found;
            Adopt([.. found.Select(each => new PowerSupply(each))]);
        }
    }
}
