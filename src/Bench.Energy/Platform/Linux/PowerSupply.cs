namespace Bench.Energy.Platform.Linux;

/// <summary>
/// One folder of the kernel's <c>power_supply</c> class, read from its separate files or, without them, from
/// <c>uevent</c>.
/// </summary>
internal sealed class PowerSupply
{
    private const string UeventPrefix = "POWER_SUPPLY_";

    private readonly Dictionary<string, SysfsFile> files = [];
    private readonly SysfsFile? uevent;
    private Dictionary<string, string> ueventValues = [];

    public PowerSupply(string folder)
    {
        Folder = folder;

        // Separate files come first: `uevent` makes the driver fetch every value that it has.
        if (!File("status").Exists && !File("online").Exists)
        {
            uevent = File("uevent");
            ueventValues = ParseUevent(uevent.ReadWithRetries());
        }

        // Old kernels leave the type out of `uevent`.
        Type = ReadWithRetries("type")
            ?? SysfsFile.Text(folder, "type")
            ?? (
                ReadWithRetries("status") is not null ? "Battery"
                : ReadWithRetries("online") is not null ? "Mains"
                : null
            );
        IsPeripheral = Is(ReadWithRetries("scope"), "Device");
    }

    public string Folder { get; }

    /// <summary>Null where the folder is no power supply.</summary>
    public string? Type { get; }

    /// <summary>It powers a mouse or a pen, not the system.</summary>
    public bool IsPeripheral { get; }

    public bool IsBattery => Is(Type, "Battery") && !IsPeripheral;

    public bool IsUps => Is(Type, "UPS");

    /// <summary>Mains, USB of any kind, or wireless.</summary>
    public bool IsCharger =>
        Type is not null && !Is(Type, "Battery") && !IsUps && !IsPeripheral && ReadWithRetries("online") is not null;

    public static bool Is(string? text, string word) => string.Equals(text, word, StringComparison.OrdinalIgnoreCase);

    /// <summary>Begins a look, after which <see cref="ReadLatest"/> gives its values.</summary>
    public void Refresh()
    {
        if (uevent is not null)
        {
            ueventValues = ParseUevent(uevent.Read());
        }
    }

    public string? ReadLatest(string name) => uevent is null ? File(name).Read() : ueventValues.GetValueOrDefault(name);

    /// <summary>A value that is not polled, and so is worth waiting for.</summary>
    public string? ReadWithRetries(string name) =>
        uevent is null ? File(name).ReadWithRetries() : ueventValues.GetValueOrDefault(name);

    private static Dictionary<string, string> ParseUevent(string? text)
    {
        var values = new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);
        foreach (var line in (text ?? "").Split('\n', StringSplitOptions.TrimEntries))
        {
            if (
                line.StartsWith(UeventPrefix, StringComparison.OrdinalIgnoreCase)
                && line.IndexOf('=') is > 0 and var equals
            )
            {
                values[line[UeventPrefix.Length..equals]] = line[(equals + 1)..];
            }
        }

        return values;
    }

    private SysfsFile File(string name) =>
        files.TryGetValue(name, out var file) ? file : files[name] = new SysfsFile(Folder, name);
}
