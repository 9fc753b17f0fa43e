using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// The data log of a Keysight multimeter or power analyser: numbered readings below the sample interval, in SI units
/// that it does not name.
/// </summary>
internal sealed class KeysightLog : TableFormat
{
    public override string Name => "keysight-log";

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings("^Reading #$", "^Reading$") || table.FindSetting("exported datalog") is not null;

    public override TraceColumn Describe(TraceColumn column, TablePreview table) => column.Confirmed();

    public override StatedRate? Rate(TablePreview table) => StatedRate.Find(table)?.Confirmed();
}
