using Bench.Core.Primitives;
using Microsoft.Data.Sqlite;

namespace Bench.App.Import.Traces.Formats;

/// <summary>Reads the tables of an SQLite database, with any write-ahead log beside it.</summary>
internal sealed class SqliteFile(TraceFile file)
{
    public static bool Recognises(ReadOnlySpan<byte> start) =>
        start.Length >= 100 && start.StartsWith("SQLite format 3\0"u8);

    /// <summary>The stored tables. Views and virtual tables, which have no root page, are left out.</summary>
    public List<(string Name, string[] Columns)> Tables()
    {
        var names = FirstColumn("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0");
        return [.. names.Select(name => (name, FirstColumn($"SELECT name FROM pragma_table_xinfo({Quote(name)})")))];
    }

    /// <summary>
    /// In the order in which they were stored. A value is a long, a double, a string, bytes or DBNull.
    /// </summary>
    public IEnumerable<object[]> Rows(string table) => Query($"SELECT * FROM {Quote(table)} NOT INDEXED");

    private static string Quote(string name) => $"'{name.Replace("'", "''", StringComparison.Ordinal)}'";

    private string[] FirstColumn(string sql) => [.. Query(sql).Select(row => $"{row[0]}")];

    private IEnumerable<object[]> Query(string sql)
    {
        using var connection = new SqliteConnection(ConnectionString());
        using var command = new SqliteCommand(sql, connection);
        using var reader = Checked(() =>
        {
            connection.Open();
            return command.ExecuteReader();
        });
        while (Checked(reader.Read))
        {
            var row = new object[reader.FieldCount];
            reader.GetValues(row);
            yield return row;
        }
    }

    private string ConnectionString()
    {
        // Even to read a database in write-ahead mode, SQLite makes two files beside it, which a read-only folder
        // forbids. With no log there, the database is whole, and "immutable" opens it without them.
        var isWriteAheadMode = file.Start[18] == 2;
        var isImmutable = isWriteAheadMode && !File.Exists(file.FullPath + "-wal");
        return new SqliteConnectionStringBuilder
        {
            DataSource = isImmutable ? $"file:{Uri.EscapeDataString(file.FullPath)}?immutable=1" : file.FullPath,
            Mode = SqliteOpenMode.ReadOnly,
            Pooling = false,
            DefaultTimeout = 5,
        }.ToString();
    }

    private T Checked<T>(Func<T> step)
    {
        try
        {
            return step();
        }
        catch (SqliteException error)
        {
            throw new BadInputException(
                $"'{file.Name}' is a damaged or locked database ({PlainText.Of(error.Message.TrimEnd('.'))}). "
                    + "Close the program that writes it, and save the recording again.",
                error
            );
        }
    }
}
