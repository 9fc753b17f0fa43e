using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Energy;
using Bench.Energy.Sources;

namespace Bench.App.Import.Traces.Formats;

/// <summary>The <c>.db</c> file of ChargerLAB's POWER-Z program: SQLite, with a table that has VBUS and IBUS.</summary>
internal sealed class PowerZDatabase : ITraceFormat
{
    private static readonly string[] TimeColumns = ["ElapsedTime", "Time", "Unix"];

    public Trace? TryOpen(TraceFile file, TraceOptions options)
    {
        if (!SqliteFile.Recognises(file.Start))
        {
            return null;
        }

        // pd_table has volts and amps too, but only at the moments of protocol messages.
        var tables = Reading(file, database =>
                database
                    .Tables()
                    .Where(table =>
                        table.Name != "pd_table"
                        && Find(table.Columns, "VBUS") >= 0
                        && Find(table.Columns, "IBUS") >= 0
                        && TimeColumns.Any(name => Find(table.Columns, name) >= 0)
                        && database.Rows(table.RootPage).Any()
                    )
            )
            .Take(2)
            .ToList();
        if (tables is not [var (_, rootPage, names)])
        {
            throw new EnergyInputException(
                $"'{file.Name}' is a database with {(tables.Count == 0 ? "no table" : "several tables")} of POWER-Z readings (time, VBUS, IBUS). Export the recording as CSV."
            );
        }

        var time = TimeColumns.Select(name => Find(names, name)).First(index => index >= 0);
        var formula = ChannelChoice.Choose(
            [.. names.Select((name, index) => PowerZCsv.WithUnit(Headings.Describe(index, TextDecoding.Fold(name))))],
            options
        );
        return formula.ToTrace("powerz-db", _ =>
            Reading(file, database => database.Rows(rootPage))
                .Select(
                    (row, index) =>
                        new Sample(
                            index / options.RateHertz
                                ?? Seconds(row.ElementAtOrDefault(time))
                                ?? throw new EnergyInputException(
                                    $"Row {index + 1} of '{file.Name}' has no time. Give --rate HZ, or export the recording as CSV."
                                ),
                            formula.Apply(column => Number(row.ElementAtOrDefault(column)) ?? double.NaN)
                        )
                )
        ) with
        {
            Boundary = Boundary.DcInput,
        };
    }

    private static int Find(string[] columns, string name) =>
        Array.FindIndex(columns, column => column.Equals(name, StringComparison.OrdinalIgnoreCase));

    private static double? Number(object? value) => value as double? ?? Numbers.ParseSetting(value as string ?? "");

    private static double? Seconds(object? value) =>
        (Number(value) ?? Stamp.Parse(value as string ?? "")?.Clock) is > -1e15 and < 1e15 and var seconds
            ? seconds
            : null;

    private static IEnumerable<T> Reading<T>(TraceFile file, Func<SqliteFile, IEnumerable<T>> query)
    {
        using var database = new SqliteFile(file.Open(), file.Start);
        using var items = query(database).GetEnumerator();
        while (MoveNext())
        {
            yield return items.Current;
        }

        bool MoveNext()
        {
            try
            {
                return items.MoveNext();
            }
            catch (InvalidDataException error)
            {
                throw new EnergyInputException(
                    $"'{file.Name}' is a damaged database. Close the program that writes it, and save the recording again.",
                    error
                );
            }
        }
    }
}
