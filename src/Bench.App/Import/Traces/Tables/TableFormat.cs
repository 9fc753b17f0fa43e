using Bench.App.Import.Traces.Channels;
using Bench.Energy.Sources;

namespace Bench.App.Import.Traces.Tables;

/// <summary>What one program's tables mean beyond what their headings say. As it stands, any table.</summary>
internal class TableFormat
{
    public virtual string Name => "generic-csv";

    /// <summary>Each power is the mean since the row before.</summary>
    public virtual bool AveragesRows => false;

    /// <summary>Lines of text follow the last row, and are not worth a warning.</summary>
    public virtual bool HasFooter => false;

    public virtual bool Recognises(TablePreview table) => true;

    /// <summary>Corrects or completes what the heading says.</summary>
    public virtual TraceColumn Describe(TraceColumn column, TablePreview table) => column;

    /// <summary>Whether the column holds the others, so that it is read when none is named.</summary>
    public virtual bool IsTotal(TraceColumn column) => false;

    /// <summary>The user's name for a channel, in the form of the headings that <see cref="Describe"/> gives.</summary>
    public virtual string ChannelName(string typed) => typed;

    /// <summary>What the preamble says of the rows a second, for a table without times.</summary>
    public virtual StatedRate? Rate(TablePreview table) => StatedRate.Find(table);

    public virtual string BoundaryOf(TraceColumn column) => Boundary.External;
}
