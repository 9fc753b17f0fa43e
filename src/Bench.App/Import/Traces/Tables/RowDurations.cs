using Bench.App.Import.Traces.Channels;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>A column that gives each row's own length, which shows that rows are spans and not instants.</summary>
/// <param name="AreSeparate">The rows' stamps show time between the spans.</param>
internal sealed record RowDurations(TraceColumn Column, bool AreSeparate)
{
    private const double Tolerance = 0.1;

    /// <param name="seconds">The first rows' times, if they have any.</param>
    public static RowDurations? Find(
        TablePreview table,
        IEnumerable<TraceColumn> columns,
        List<double> seconds,
        TraceOptions options
    )
    {
        var column = columns.FirstOrDefault(column =>
            column is { Typical: not null, Quantity: null or Quantity.Time }
            && TablePreview.Matches(column.Heading, "^duration").Success
        );
        if (column is null || NumberColumnReader.Preview(table, column, options) is not { Count: > 1 } lengths)
        {
            return null;
        }

        // A clock without a date steps back at midnight, and that step is left out.
        var steps = seconds.Zip(seconds.Skip(1), (from, to) => to - from).ToList();
        var direction = Math.Sign(steps.Sum(Math.Sign));
        var span = steps.Sum(step => Math.Max(0, step * direction));
        double[] scales = column.Unit is { } stated ? [stated.Scale] : [1, 1e-3, 1e-6];
        foreach (var scale in scales)
        {
            // A stamp marks either the start or the end of its row's span.
            if (Fits(lengths.Sum() - lengths[^1]) || Fits(lengths.Sum() - lengths[0]))
            {
                return new RowDurations(column.In(new Unit(Quantity.Time, scale)), AreSeparate: false);
            }

            // It is the time since the start.
            if (Fits(lengths[^1] - lengths[0]))
            {
                return null;
            }

            bool Fits(double length) => Math.Abs((length * scale) - span) < Tolerance * span;
        }

        var unit = column.Unit ?? options.TimeUnit;
        return new RowDurations(column.In(unit ?? Unit.Second) with { IsUnitAssumed = unit is null }, span > 0);
    }
}
