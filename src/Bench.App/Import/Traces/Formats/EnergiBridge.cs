using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources;

namespace Bench.App.Import.Traces.Formats;

/// <summary>EnergiBridge's log: Unix milliseconds, and counters of joules or, on a Mac, watts.</summary>
internal sealed class EnergiBridge : TableFormat
{
    public override string Name => "energibridge";

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings("^Delta$", "^Time$", "^(?:CPU|PACKAGE|SYSTEM).(?:ENERGY|POWER|USAGE)");

    public override bool IsTotal(TraceColumn column) => column.Stem is "cpu" or "package" or "system";

    public override string BoundaryOf(TraceColumn column) =>
        column.Stem == "system" ? Boundary.System
        : IsTotal(column) ? Boundary.CpuPackage
        : Boundary.Rail;
}
