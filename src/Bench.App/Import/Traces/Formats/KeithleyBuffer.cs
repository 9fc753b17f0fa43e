using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// A reading buffer saved by a Keithley multimeter or source-measure unit. Each row carries its unit.
/// </summary>
internal sealed class KeithleyBuffer : TableFormat
{
    public override string Name => "keithley-buffer";

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings("^Reading$")
        && (table.FindSetting(@"^Style\b|^Base Time") is not null || table.HasHeadings("^Fractional Seconds$"));

    public override TraceColumn Describe(TraceColumn column, TablePreview table) =>
        TablePreview.Matches(column.Heading, "^Relative Time$").Success ? column.In(Unit.Second)
        : TablePreview.Matches(column.Heading, "^(?:Reading|Value)$").Success ? column with { Stem = "" }
        : column.Quantity == Quantity.Time ? column
        : column with { Quantity = null, Unit = null, Typical = null }; // "2W" under "Sense" is two-wire
}
