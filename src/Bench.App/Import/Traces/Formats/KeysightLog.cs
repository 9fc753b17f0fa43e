using Bench.App.Import.Traces.Tables;

namespace Bench.App.Import.Traces.Formats;

/// <summary>A Keysight Truevolt's data log: numbered readings without a unit, below the sample interval.</summary>
internal sealed class KeysightLog : TableFormat
{
    public override string Name => "keysight-log";

    public override bool Recognises(TablePreview table) => table.HasHeadings("^Reading #$", "^Reading$");

    public override double? Rate(TablePreview table) => 1 / table.NumberAfter("Sample interval:?");
}
