using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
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

        var database = new SqliteFile(file);
        var tables = database
            .Tables()
            .FindAll(table => HoldsReadings(table.Name, table.Columns) && database.Rows(table.Name).Any());
        if (tables is not [var (tableName, names)])
        {
            throw new BadInputException(
                $"'{file.Name}' is a database with {(tables.Count == 0 ? "no table" : "several tables")} of "
                    + "POWER-Z readings (time, VBUS, IBUS). Export the recording as CSV."
            );
        }

        var time = TimeColumns.Select(name => Find(names, name)).First(index => index >= 0);
        var formula = ChannelSelector.Choose(
            [
                .. names.Select(
                    (name, index) => PowerZCsv.WithUnit(HeadingParser.Describe(index, CellText.Normalize(name)))
                ),
            ],
            options
        );
        return formula.ToTrace("powerz-db", _ => database.Rows(tableName).Select(ToSample)) with
        {
            Boundary = Boundary.DcInput,
        };

        Sample ToSample(object[] row, int index)
        {
            if ((index / options.RateHertz ?? Seconds(row[time])) is not { } seconds)
            {
                throw new BadInputException(
                    $"Row {index + 1} of '{file.Name}' has no time. Give --rate HZ, or export the recording as CSV."
                );
            }

            return new Sample(seconds, formula.Apply(column => Number(row[column]) ?? double.NaN));
        }
    }

    // pd_table has volts and amps too, but only at the moments of protocol messages.
    private static bool HoldsReadings(string table, string[] columns) =>
        table != "pd_table"
        && Find(columns, "VBUS") >= 0
        && Find(columns, "IBUS") >= 0
        && TimeColumns.Any(name => Find(columns, name) >= 0);

    private static int Find(string[] columns, string name) =>
        Array.FindIndex(columns, column => column.Equals(name, StringComparison.OrdinalIgnoreCase));

    private static double? Number(object? value) =>
        value as double? ?? value as long? ?? NumberParser.ParseSetting(value as string ?? "");

    private static double? Seconds(object? value) =>
        (Number(value) ?? ParsedTimestamp.Parse(value as string ?? "")?.SecondsOfDay)
            is > -1e15
                and < 1e15
                and var seconds
            ? seconds
            : null;
}
