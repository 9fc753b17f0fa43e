namespace Bench.Energy.Platform.Linux;

/// <summary>The power monitors of one <c>hwmon</c> chip: INA2xx, INA3221, or Snapdragon's rails.</summary>
internal sealed class HwmonRails : IRails
{
    public const string SystemFolder = "/sys/class/hwmon";

    private const int MaxInputs = 32;

    private readonly List<string> names = [];
    private readonly List<Func<double, RailValue?>> readers = [];

    public HwmonRails(string folder)
    {
        var inputs = Enumerable.Range(1, MaxInputs).ToList();
        foreach (var n in inputs)
        {
            var power = Readable($"power{n}_input") ?? Readable($"power{n}_average");
            if (Readable($"energy{n}_input") is { } energy)
            {
                Add(
                    Label($"energy{n}") ?? Label($"power{n}") ?? $"energy{n}",
                    new WrappingCounter(energy, range: null).Read
                );
            }
            else if (power is not null)
            {
                Add(Label($"power{n}") ?? $"power{n}", _ => Watts(power.ReadNumber() / 1e6));
            }
        }

        // The INA3221 has no power files. Its fourth current is a sum and its fourth voltage a shunt's, so they are no
        // rail.
        var chipInputs = SysfsFile.Text(folder, "name") == "ina3221" ? 3 : MaxInputs;
        var pairs = names.Count > 0 ? 0 : chipInputs;
        foreach (var n in inputs.Take(pairs))
        {
            if (Readable($"curr{n}_input") is { } milliamps && Readable($"in{n}_input") is { } millivolts)
            {
                Add(Label($"in{n}") ?? Label($"curr{n}") ?? $"in{n}", _ =>
                    Watts(milliamps.ReadNumber() / 1e3 * millivolts.ReadNumber() / 1e3)
                );
            }
        }

        string? Label(string input) => SysfsFile.Text(folder, $"{input}_label");

        SysfsFile? Readable(string name)
        {
            var file = new SysfsFile(folder, name);
            return SysfsFile.Parse(file.ReadWithRetries()) is not null ? file
                : file.IsForbidden
                    ? throw new EnergySourceException(
                        $"This user may not read the sensor's '{name}', so run with sudo, or make the file readable."
                    )
                : null;
        }
    }

    public IReadOnlyList<string> Names => names;

    /// <summary>
    /// The one chip whose rails are known to cover the device. Any other could be wired to anything, so the user must
    /// name it.
    /// </summary>
    public static HwmonRails? FindSnapdragon(string chipsFolder) =>
        SysfsFile.Folders(chipsFolder).FirstOrDefault(chip => SysfsFile.Text(chip, "name") == "qcom_pld_power")
            is { } found
            ? new HwmonRails(found)
            : null;

    public RailValue?[] Read(double seconds) => [.. readers.Select(read => read(seconds))];

    public void Dispose()
    {
        // No file stays open between reads.
    }

    private static RailValue? Watts(double? watts) => watts is null ? null : new RailValue(null, watts);

    private void Add(string name, Func<double, RailValue?> read)
    {
        names.Add(names.Contains(name, StringComparer.OrdinalIgnoreCase) ? $"{name} ({names.Count + 1})" : name);
        readers.Add(read);
    }
}
