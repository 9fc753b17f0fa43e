using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// The log of LibreHardwareMonitor or Open Hardware Monitor. Above each heading stands the sensor's path, such as
/// <c>/intelcpu/0/power/0</c>, which alone says what the column is.
/// </summary>
internal sealed class HardwareMonitor : TableFormat
{
    private const string SensorPath = "^/.+/(?<type>[a-z]+)/[0-9]+$";

    public override string Name => "hardware-monitor";

    public override bool Recognises(TablePreview table) =>
        table.Preamble is [.., [_, var first, ..]] && TablePreview.Matches(first, SensorPath).Success;

    public override TraceColumn Describe(TraceColumn column, TablePreview table)
    {
        var path = TablePreview.Matches(table.Preamble[^1].ElementAtOrDefault(column.Index) ?? "", SensorPath);
        return path.Groups["type"].Value.ToLowerInvariant() switch
        {
            "" => column,
            "power" => column.In(Unit.Watt),
            "current" => column.In(Unit.Ampere),
            "voltage" => column.In(Unit.Volt),
            _ => column with { Quantity = null, Unit = null },
        };
    }

    public override bool IsTotal(TraceColumn column) => column.Stem is "cpu package" or "package";

    public override string BoundaryOf(TraceColumn column) => IsTotal(column) ? Boundary.CpuPackage : Boundary.Rail;
}
