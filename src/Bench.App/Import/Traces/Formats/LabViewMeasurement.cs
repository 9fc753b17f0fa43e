using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// A LabVIEW measurement file (<c>.lvm</c>). The units and the time step stand in the lines above the headings.
/// </summary>
internal sealed class LabViewMeasurement : TableFormat
{
    public override string Name => "labview-lvm";

    public override bool Recognises(TablePreview table) => table.FindSetting(@"^\*\*\*End_of_Header\*\*\*") is not null;

    public override TraceColumn Describe(TraceColumn column, TablePreview table)
    {
        if (TablePreview.Matches(column.Heading, "^X_Value$").Success)
        {
            return column.In(Unit.Second) with { Stem = "" };
        }

        var labels = table.Preamble.LastOrDefault(cells => cells is ["Y_Unit_Label", ..]);
        return Unit.Parse(labels?.ElementAtOrDefault(column.Index) ?? "") is { } unit ? column.In(unit) : column;
    }

    // Each channel has its own step, and they are the same in a table that has one column of times or none.
    public override StatedRate? Rate(TablePreview table) =>
        NumberParser.ParseSetting(table.Preamble.LastOrDefault(cells => cells is ["Delta_X", _, ..])?[1] ?? "")
            is > 0
                and var step
            ? new StatedRate(1 / step, IsUnitAssumed: false)
            : null;
}
