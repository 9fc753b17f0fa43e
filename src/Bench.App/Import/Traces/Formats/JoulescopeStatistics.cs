using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Tables;

namespace Bench.App.Import.Traces.Formats;

/// <summary>A Joulescope's statistics record. All is in SI units, and <c>energy</c> is a running total.</summary>
internal sealed class JoulescopeStatistics : TableFormat
{
    public override string Name => "joulescope-statistics";

    public override bool Recognises(TablePreview table) =>
        table.HasHeadings("^current$", "^voltage$", "^power$", "^charge$", "^energy$");

    public override TraceColumn Describe(TraceColumn column, TablePreview table) => column.Confirmed();
}
