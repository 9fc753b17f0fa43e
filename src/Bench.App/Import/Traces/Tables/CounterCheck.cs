using Bench.App.Import.Traces.Channels;
using Bench.Core.Primitives;

namespace Bench.App.Import.Traces.Tables;

/// <summary>Tells a running total of energy from a column of each row's own.</summary>
internal static class CounterCheck
{
    // Fewer rows may rise by chance.
    private const int ConvincingRows = 10;

    public static bool RisesAndFalls(TablePreview table, TraceColumn column, TraceOptions options)
    {
        var values = NumberColumnReader.Preview(table, column, options);
        var steps = values.Zip(values.Skip(1), (from, to) => to - from).Where(step => step != 0).ToList();
        var against = Math.Min(steps.Count(step => step < 0), steps.Count(step => step > 0));
        return against > 1 && against * 8 > steps.Count;
    }

    /// <summary>Refuses, or warns of, a column that is about to be read as a running total.</summary>
    public static void Check(
        TablePreview table,
        TraceColumn column,
        RowDurations? durations,
        TraceOptions options,
        List<string> warnings
    )
    {
        const string cure = "If each row holds its own energy, give --per-row";
        var areFew = table.Rows.Count < ConvincingRows;
        var doubt =
            RisesAndFalls(table, column, options) ? "rises and falls"
            : areFew && durations is { AreSeparate: true }
                ? $"is in rows that each have their own '{durations.Column.Heading}'"
            : null;
        if (doubt is not null)
        {
            throw new BadInputException(
                $"'{column.Heading}' {doubt}, so it is not a running total. {cure}; otherwise choose another --channel."
            );
        }

        if (durations is not null && (areFew || durations.AreSeparate))
        {
            warnings.Add(
                $"'{column.Heading}' was read as a running total, though each row has its own "
                    + $"'{durations.Column.Heading}'. {cure}."
            );
        }
    }
}
