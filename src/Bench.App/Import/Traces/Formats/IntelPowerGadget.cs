using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;
using Bench.Energy.Sources;

namespace Bench.App.Import.Traces.Formats;

/// <summary>Intel Power Gadget's log, which ends in lines of totals.</summary>
internal sealed class IntelPowerGadget : TableFormat
{
    public override string Name => "intel-power-gadget";

    public override bool HasFooter => true;

    public override bool Recognises(TablePreview table) => table.HasHeadings("^RDTSC$", "^Elapsed Time");

    public override bool IsTotal(TraceColumn column) => column.Stem.StartsWith("processor", StringComparison.Ordinal);

    public override string BoundaryOf(TraceColumn column) =>
        IsTotal(column) ? Boundary.CpuPackage
        : column.Stem.StartsWith("ia", StringComparison.Ordinal) ? Boundary.CpuCores
        : Boundary.Rail;
}
