using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>The CSV of Monsoon's Python library, whose <c>Time(ms)</c> is in seconds.</summary>
internal sealed class PyMonsoon : TableFormat
{
    public override string Name => "pymonsoon";

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings(@"^Time\(ms\)$", @"^(?:Main|USB|Aux)\(mA\)$");

    // The monitor takes 5000 samples a second, so true milliseconds would pass a tenth of a unit with each row.
    public override TraceColumn Describe(TraceColumn column, TablePreview table) =>
        column.Quantity == Quantity.Time
        && table.Cells(column.Index).Select(NumberParser.ParseSetting).OfType<double>().ToList() is var times
        && (times.Count < 2 || (times[^1] - times[0]) / (times.Count - 1) < 0.1)
            ? column.In(Unit.Second)
            : column with
            {
                IsUnitAssumed = column.IsUnitAssumed || column.Quantity == Quantity.Time,
            };
}
