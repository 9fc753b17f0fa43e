using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// What Yokogawa's WTViewer stores: items such as <c>P-1</c> and <c>WT1:WP-1</c>, in watts and watt-hours.
/// </summary>
internal sealed class WtViewer : TableFormat
{
    public override string Name => "yokogawa-wtviewer";

    public override bool Recognises(TablePreview table) => table.HasHeadings(@"^Store ?No\.?$");

    public override TraceColumn Describe(TraceColumn column, TablePreview table)
    {
        var item = TablePreview.Matches(
            column.Heading,
            @"^(?<meter>\w+:)?(?:(?<power>P)|(?<energy>WP|Wh)|(?<current>I)(?:rms|dc)?|U(?:rms|dc)?)[- ](?<element>[\w-]+)$"
        );
        var unit =
            item.Groups["power"].Success ? Unit.Watt
            : item.Groups["energy"].Success ? Unit.WattHour
            : item.Groups["current"].Success ? Unit.Ampere
            : Unit.Volt;
        return item.Success
            ? column.In(unit) with
            {
                Stem = item.Groups["meter"].Value + item.Groups["element"].Value,
            }
            : column;
    }
}
