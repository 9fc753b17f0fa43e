using System.Globalization;
using Bench.Core.Primitives;
using nietras.SeparatedValues;

namespace Bench.Core.Analysis.Published;

/// <summary>Every device and number that the five papers print.</summary>
internal static class PublishedData
{
    public static IReadOnlyList<PublishedValue> Values { get; } =
        Read("published.csv", cell => new PublishedValue(
            cell["study"],
            cell["where"],
            cell["device"],
            cell["algorithm"],
            cell["operation"],
            cell["variant"],
            (int?)Number(cell["size_bytes"]),
            cell["metric"],
            cell["value"],
            cell["unit"],
            cell["note"]
        )
        {
            IsDoubtful = cell["doubtful"] == "yes",
        });

    public static IReadOnlyList<PublishedDevice> Devices { get; } = Read("devices.csv", cell => new PublishedDevice(
            cell["device"],
            cell["study"],
            cell["name"],
            cell["cpu"]
        )
        {
            ShortName = cell["short_name"],
            Megahertz = Number(cell["mhz"]),
            Memory = cell["ram"],
            Os = cell["os"],
            Battery = cell["battery"],
            BatteryJoules = Number(cell["battery_kj"]) * 1e3,
            BatteryMilliampHours = Number(cell["battery_mah"]),
            IdleWatts = Number(cell["idle_mw"]) / 1e3,
            ScreenWatts = Number(cell["screen_mw"]) / 1e3,
            WifiIdleWatts = Number(cell["wifi_idle_mw"]) / 1e3,
            SendJoulesPerByte = Number(cell["send_uj_per_byte"]) / 1e6,
            ReceiveJoulesPerByte = Number(cell["receive_uj_per_byte"]) / 1e6,
            Software = cell["software"],
            TimeMethod = cell["time_method"],
            EnergyMethod = cell["energy_method"],
            Note = cell["note"],
        });

    /// <summary>Finds an id in any usual spelling.</summary>
    public static PublishedDevice Device(string id) =>
        Devices.FirstOrDefault(device => Spelling.Normalise(device.Id) == Spelling.Normalise(id))
        ?? throw new BadInputException(
            $"There is no published device '{id}'. "
                + $"The devices are {string.Join(", ", Devices.Select(device => device.Id))}."
        );

    private static double? Number(string text) =>
        text.Length == 0 ? null : double.Parse(text, CultureInfo.InvariantCulture);

    private static List<T> Read<T>(string name, Func<Dictionary<string, string>, T> create)
    {
        using var stream = typeof(PublishedData).Assembly.GetManifestResourceStream($"Published/{name}")!;
        using var reader = Sep.New(',').Reader(options => options with { Unescape = true }).From(stream);
        var rows = new List<T>();
        foreach (var row in reader)
        {
            var cells = new Dictionary<string, string>();
            foreach (var column in reader.Header.ColNames)
            {
                cells[column] = row[column].ToString();
            }

            rows.Add(create(cells));
        }

        return rows;
    }
}
