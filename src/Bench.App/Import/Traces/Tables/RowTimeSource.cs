using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;

namespace Bench.App.Import.Traces.Tables;

/// <summary>The columns that give a row's time.</summary>
/// <param name="Main">Numbers in its unit, or stamps.</param>
internal sealed record RowTimeSource(TraceColumn Main, bool IsTimestamp)
{
    /// <summary>The dates, when they have a column of their own.</summary>
    public int? Date { get; init; }

    /// <summary>The part of a second, when it has a column of its own.</summary>
    public TraceColumn? Fraction { get; init; }

    public bool Uses(int column) => column == Main.Index || column == Date || column == Fraction?.Index;

    /// <summary>Starts reading rows, in order. A row without a time gives NaN.</summary>
    public Func<RowReader, double> CreateReader(TablePreview table, TraceOptions options)
    {
        var main = IsTimestamp ? Stamps(options) : InSeconds(table, Main, options);
        var fraction = Fraction is null ? null : InSeconds(table, Fraction, options);
        return fraction is null ? main : row => main(row) + fraction(row);
    }

    private static Func<RowReader, double> InSeconds(TablePreview table, TraceColumn column, TraceOptions options)
    {
        var (numbers, scale) = (new NumberColumnReader(table, column, options), column.Unit!.Scale);
        return row => numbers.Read(row) * scale;
    }

    private Func<RowReader, double> Stamps(TraceOptions options)
    {
        var stamps = new TimestampReader(options);
        if (Date is not { } date)
        {
            return row => stamps.Read(row[Main.Index]);
        }

        return row => stamps.Read(string.Concat(row[date], " ", row[Main.Index]));
    }
}
