using Bench.Energy.Traces.Channels;
using Bench.Energy.Traces.Tables;

namespace Bench.Energy.Traces.Formats;

/// <summary>A Joulescope's statistics record. All is in SI units, and <c>energy</c> is a running total.</summary>
internal sealed class JoulescopeStatistics : TableFormat
{
    public override string Name => "joulescope-statistics";

    public override bool Recognises(Table table) =>
        table.Has("^current$", "^voltage$", "^power$", "^charge$", "^energy$");

    public override Column Describe(Column column, Table table) => column.Confirmed();
}
