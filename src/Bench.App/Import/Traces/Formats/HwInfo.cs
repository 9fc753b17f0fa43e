using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources;

namespace Bench.App.Import.Traces.Formats;

/// <summary>
/// HWiNFO's sensor log: hundreds of columns named <c>Name [unit]</c>, in any language, and up to two rows of names at
/// the end.
/// </summary>
internal sealed class HwInfo : TableFormat
{
    public override string Name => "hwinfo";

    public override bool HasFooter => true;

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings(@" \[(?:MB|%|MHz|Yes/No|.?.?C)\]$")
        && StartsWithDateAndTime(table)
        && table.Headings.Count(heading => heading.EndsWith(']')) * 2 >= table.Headings.Count - 2;

    // Whatever has no known unit in brackets, such as "Power Limit Exceeded [Yes/No]" or "GPU Power [% of TDP]", is no
    // draw.
    public override TraceColumn Describe(TraceColumn column, TablePreview table) =>
        column.Unit is null || column.IsUnitAssumed ? column with { Quantity = null, Unit = null } : column;

    public override string BoundaryOf(TraceColumn column) =>
        TablePreview.Matches(column.Heading, "CPU Package|CPU PPT").Success ? Boundary.CpuPackage
        : TablePreview.Matches(column.Heading, "Total System").Success ? Boundary.System
        : TablePreview.Matches(column.Heading, "Charge Rate").Success ? Boundary.Battery
        : Boundary.Rail;

    // Translated, the two are known by having no unit where dozens of others have one.
    private static bool StartsWithDateAndTime(TablePreview table) =>
        table.HasHeadings("^Date$", "^Time$")
        || (table.Headings.Count > 30 && !table.Headings.Take(2).Any(heading => heading.EndsWith(']')));
}
