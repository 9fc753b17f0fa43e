using System.Globalization;
using System.Xml;
using System.Xml.Linq;
using Bench.Energy;

namespace Bench.App.Import.BatteryReports;

/// <summary>Reads what <c>powercfg /batteryreport /xml</c> writes.</summary>
internal static class XmlBatteryReport
{
    /// <exception cref="FormatException">With the cause as a clause.</exception>
    public static BatteryReport Parse(string text)
    {
        var root = Load(text);
        if (!Children(root, "Batteries").Any())
        {
            throw new FormatException("it has no list of batteries");
        }

        // The estimates hold a second DesignCapacity and FullChargeCapacity, so each is taken by its path.
        List<ReportedBattery> batteries = [.. Items(root, "Batteries", "Battery").Select(Battery)];
        if (batteries.Count == 0)
        {
            return new BatteryReport("xml", [], [], [], [], []);
        }

        var usage = Items(root, "RecentUsage", "UsageEntry").ToList();
        return new BatteryReport(
            "xml",
            batteries,
            [
                .. usage
                    .Where(entry => Number(entry, "Ac") == 0 && Text(entry, "EntryType") != "ReportGenerated")
                    .Select(ToDrain),
            ],
            [.. usage.Select(entry => Level(entry, ""))],
            [.. Items(root, "EnergyDrains", "Drain").Select(drain => (Level(drain, "Start"), Level(drain, "End")))],
            [
                .. Items(root, "History", "HistoryEntry")
                    .Select(entry => new CapacityPeriod(
                        DateOnly.FromDateTime(Time(entry, "LocalStartDate")),
                        Number(entry, "FullChargeCapacity") ?? 0,
                        Number(entry, "DesignCapacity") ?? 0
                    )),
            ]
        );
    }

    private static XElement Load(string text)
    {
        try
        {
            return SafeXml.Parse(text);
        }
        catch (XmlException error)
        {
            throw new FormatException($"its XML is cut short or broken at line {error.LineNumber}", error);
        }
    }

    private static ReportedBattery Battery(XElement battery) =>
        ReportedBattery.From(
            Number(battery, "DesignCapacity"),
            Number(battery, "FullChargeCapacity"),
            Number(battery, "CycleCount")
        ) with
        {
            IsRelative = Number(battery, "RelativeCapacity") > 0,
            IsUps = Number(battery, "LongTerm") == 0,
        };

    private static BatteryDrain ToDrain(XElement entry) =>
        new(
            Level(entry, ""),
            Time(entry, "Timestamp"),
            Int128.TryParse(Text(entry, "Duration"), NumberStyles.Integer, CultureInfo.InvariantCulture, out var ticks)
                ? BatteryDrain.SecondsOf((double)ticks / TimeSpan.TicksPerSecond)
                : throw Bad(entry, "Duration", "a whole number"),
            Number(entry, "Discharge"),
            BatteryDrain.StateName(Text(entry, "EntryType") ?? throw Bad(entry, "EntryType", "a state"))
        );

    private static ChargeLevel Level(XElement entry, string end)
    {
        var (charge, full) = (Number(entry, $"{end}ChargeCapacity"), Number(entry, $"{end}FullChargeCapacity"));
        return new ChargeLevel(Time(entry, $"Local{end}Timestamp"), charge, full > 0 ? 100.0 * charge / full : null);
    }

    private static IEnumerable<XElement> Children(XElement parent, string name) =>
        parent.Elements().Where(child => child.Name.LocalName == name);

    private static IEnumerable<XElement> Items(XElement root, string list, string item) =>
        Children(root, list).SelectMany(parent => Children(parent, item));

    private static string? Text(XElement element, string name) =>
        (element.Attribute(name)?.Value ?? Children(element, name).FirstOrDefault()?.Value)?.Trim();

    /// <summary>Windows' figures are 32 bits wide, which also keeps their sums in range.</summary>
    private static long? Number(XElement element, string name) =>
        Text(element, name) is not { Length: > 0 } text ? null
        : long.TryParse(text, NumberStyles.Integer, CultureInfo.InvariantCulture, out var value)
        && value is >= int.MinValue and <= uint.MaxValue
            ? (value == uint.MaxValue ? null : value)
        : throw Bad(element, name, "a whole number of 32 bits");

    private static DateTime Time(XElement element, string name) =>
        DateTime.TryParseExact(
            Text(element, name),
            "yyyy-MM-dd'T'HH:mm:ss.FFFFFFFK",
            CultureInfo.InvariantCulture,
            DateTimeStyles.AdjustToUniversal,
            out var time
        )
            ? time
            : throw Bad(element, name, "a time such as 2024-06-28T09:04:06");

    private static FormatException Bad(XElement element, string name, string wanted) =>
        new($"{name} in the {element.Name.LocalName} at line {((IXmlLineInfo)element).LineNumber} is not {wanted}");
}
