using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// Qoitech Otii's exports. Version 3 saves a file a channel, in SI units, and only the file's name says which channel.
/// </summary>
internal sealed class Otii : TableFormat
{
    public override string Name => "otii";

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings(@"^(?:Arc|Ace) Main ")
        || (table.HasHeadings("^Timestamp$", "^Value$") && ChannelOf(table) is not null);

    public override TraceColumn Describe(TraceColumn column, TablePreview table) =>
        (column.Heading.ToUpperInvariant(), ChannelOf(table)) switch
        {
            ("TIMESTAMP", not null) => column.Confirmed(),
            ("VALUE", { } channel) => HeadingParser.Describe(column.Index, channel).Confirmed() with
            {
                Typical = column.Typical,
            },
            _ => column,
        };

    public override string ChannelName(string typed) =>
        typed.Equals("Value", StringComparison.OrdinalIgnoreCase) ? "#2" : typed;

    private static string? ChannelOf(TablePreview table) =>
        TablePreview.Matches(table.FileName, "(?:Main|ADC)[ _](?:current|power|energy|voltage)")
            is { Success: true } match
            ? match.Value
            : null;
}
