using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>The CSV of ChargerLAB's POWER-Z program. It names no units, and its energy is in watt-hours.</summary>
internal sealed class PowerZCsv : TableFormat
{
    public override string Name => "powerz-csv";

    /// <summary>The program's database has the same columns.</summary>
    public static TraceColumn WithUnit(TraceColumn column) =>
        column.Heading.ToUpperInvariant() switch
        {
            "VBUS" or "IBUS" or "PWR" => column.Confirmed(),
            "ENERGY" => column.In(Unit.WattHour),
            _ => column,
        };

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings("^VBUS$", "^IBUS$", "^Elapsed ?Time$|^CC1$");

    public override TraceColumn Describe(TraceColumn column, TablePreview table) => WithUnit(column);

    public override string BoundaryOf(TraceColumn column) => Boundary.DcInput;
}
