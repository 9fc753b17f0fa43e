using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// A log of Windows' performance counters, from <c>typeperf</c> or <c>relog</c>. It names no units: power is in mW and
/// energy in pWh.
/// </summary>
internal sealed class Typeperf : TableFormat
{
    public override string Name => "typeperf";

    public override bool AveragesRows => true;

    public override bool Recognises(TablePreview table) => table.HasHeadings(@"^\(PDH.[CT]SV");

    public override TraceColumn Describe(TraceColumn column, TablePreview table)
    {
        var path = TablePreview.Matches(
            column.Heading,
            @"^(?:\\\\[^\\]*)?\\(?<object>[^\\(]*)\((?<instance>.*)\)\\(?<counter>[^\\]*)$"
        );
        var (instance, counter) = (
            path.Groups["instance"].Value,
            HeadingParser.Describe(0, path.Groups["counter"].Value)
        );

        // The names are translated. A meter's counters are those called just "Power" or "Energy"; its "_Total" is
        // always zero.
        var unit = counter switch
        {
            { Stem: "", IsUnitAssumed: true, Quantity: Quantity.Power } => new Unit(Quantity.Power, 1e-3),
            { Stem: "", IsUnitAssumed: true, Quantity: Quantity.Energy } => new Unit(Quantity.Energy, 3600e-12),
            _ => null,
        };
        return new TraceColumn(column.Index, ChannelName(column.Heading))
        {
            Quantity = unit?.Quantity,
            Unit = unit,
            Stem = instance.ToLowerInvariant(),
            IsSecondary = instance.Trim('_').Equals("total", StringComparison.OrdinalIgnoreCase),
            Typical = column.Typical,
        };
    }

    /// <summary>Leaves out the computer's name, which must not reach a saved run.</summary>
    public override string ChannelName(string typed) => typed[TablePreview.Matches(typed, @"^\\\\[^\\]*").Length..];

    public override string BoundaryOf(TraceColumn column) =>
        column.Stem switch
        {
            "sys" or "system" => Boundary.System,
            "psu_usb" or "usbc_total" => Boundary.DcInput,
            var name when name.EndsWith("_pkg", StringComparison.Ordinal) => Boundary.CpuPackage,
            var name when name.StartsWith("power meter", StringComparison.Ordinal) => Boundary.Battery,
            _ => Boundary.Rail,
        };
}
