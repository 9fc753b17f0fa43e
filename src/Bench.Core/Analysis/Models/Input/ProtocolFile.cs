using System.Text;
using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Input;

/// <summary>
/// One row of a protocol: an operation of an algorithm, or <c>send</c>, <c>receive</c> or <c>wait</c>.
/// </summary>
/// <param name="Where">The file and line.</param>
/// <param name="Size">Bytes, or the seconds of a wait; null where none was given.</param>
internal sealed record ProtocolRow(
    string Where,
    string Label,
    string Algorithm,
    string Operation,
    double Count,
    double? Size,
    string Provider,
    string Variant
)
{
    public const string Send = "send";
    public const string Receive = "receive";
    public const string Wait = "wait";
}

/// <summary>Reads the table in which a user describes a protocol.</summary>
internal static class ProtocolFile
{
    public const int MaxRows = 200;

    private const string Layout =
        "Its header reads: step,algorithm,operation,count,size (provider and variant may follow).";

    private static readonly string[] Separators = [",", ";", "\t", "|"];

    private static readonly Dictionary<string, string> Columns = new[]
    {
        "step label name description",
        "algorithm algorithms alg",
        "operation operations op",
        "count times repeat repeats",
        "size bytes sizebytes sizeb",
        "provider",
        "variant",
        "note notes comment comments remark remarks",
    }
        .Select(names => names.Split(' '))
        .SelectMany(names => names.Select(name => (name, names[0])))
        .ToDictionary();

    public static IReadOnlyList<ProtocolRow> Read(string path, Encoding? encoding = null)
    {
        var text = UserTable.ReadText(path, encoding);
        var header = (
            from line in text.Split('\n').Take(100).Select((content, index) => (Content: content, Index: index))
            where !line.Content.TrimStart().StartsWith('#')
            from separator in Separators
            let cells = UserTable.Split(line.Content, separator) ?? []
            where cells.Length > 1 && cells.Any(cell => ColumnOf(cell) == "operation")
            select (line.Index, Separator: separator, Cells: cells)
        ).FirstOrDefault();
        if (header.Cells is null)
        {
            throw new BadInputException($"'{path}' has no header with a column named operation. {Layout}");
        }

        // A misspelt count would otherwise quietly become 1.
        var names = Array.ConvertAll(header.Cells, ColumnOf);
        var odd = header
            .Cells.Where((cell, index) => cell.Length > 0 && IsUnknownOrRepeated(names, index))
            .FirstOrDefault();
        if (odd is not null)
        {
            throw new BadInputException(
                $"'{path}', line {header.Index + 1}: the column {UserTable.Quoted(odd)} is unknown or repeated. "
                    + $"{Layout} Free text goes in one named note."
            );
        }

        var rows = UserTable
            .Rows(path, text, header.Separator, header.Index + 1)
            .FindAll(row => !row.Cells.SequenceEqual(header.Cells));
        return rows.Count is 0 or > MaxRows
            ? throw new BadInputException(
                $"'{path}' has {rows.Count} steps under its header. Write from 1 to {MaxRows}; a count repeats a step."
            )
            : [.. rows.Select(row => Row($"'{path}', line {row.Line}", names, row.Cells, header.Separator))];
    }

    private static string? ColumnOf(string heading) => Columns.GetValueOrDefault(UserTable.Key(heading));

    private static bool IsUnknownOrRepeated(string?[] names, int index) =>
        names[index] is null || Array.IndexOf(names, names[index]) < index;

    private static void CheckOperation(string where, string operation, string algorithm, bool isCrypto)
    {
        if (operation.Length == 0)
        {
            throw new BadInputException(
                $"{where} has no operation. Write one, such as sign, encrypt, send, receive or wait; "
                    + "a comment starts with #."
            );
        }

        if (isCrypto && algorithm.Length == 0)
        {
            throw new BadInputException(
                $"{where} has no algorithm for {UserTable.Quoted(operation)}. Only send, receive and wait need none."
            );
        }

        if (!isCrypto && algorithm.Length > 0)
        {
            throw new BadInputException(
                $"{where}: {operation} takes no algorithm. Put {UserTable.Quoted(algorithm)} on a row of its own."
            );
        }
    }

    private static ProtocolRow Row(string where, string?[] names, string[] cells, string separator)
    {
        if (cells.Skip(Array.FindLastIndex(names, name => name is not null) + 1).Any(cell => cell.Length > 0))
        {
            throw new BadInputException(
                $"{where} has more cells than the header. "
                    + "Put quotation marks round a cell that holds the separator, and write decimals with a point."
            );
        }

        var operation = Cell("operation").ToLowerInvariant();
        var algorithm = Optional("algorithm");
        var isCrypto = operation is not (ProtocolRow.Send or ProtocolRow.Receive or ProtocolRow.Wait);
        CheckOperation(where, operation, algorithm, isCrypto);

        var sizeParser = operation == ProtocolRow.Wait ? QuantityParser.Seconds : QuantityParser.Size;
        double? size = isCrypto && Optional("size").Length == 0 ? null : Number("size", sizeParser);
        var count = names.Contains("count") ? Number("count", QuantityParser.Count) : 1;
        return new ProtocolRow(
            where,
            Cell("step"),
            isCrypto ? Catalogue.Builtin.Find(algorithm)?.Id ?? algorithm.ToLowerInvariant() : "",
            operation,
            count,
            size,
            Optional("provider").ToLowerInvariant(),
            Optional("variant").ToLowerInvariant()
        );

        string Cell(string name) => cells.ElementAtOrDefault(Array.IndexOf(names, name)) ?? "";

        string Optional(string name) =>
            Cell(name).ToUpperInvariant() is "-" or "–" or "—" or "N/A" or "NA" or "#N/A" or "NULL" or "NONE"
                ? ""
                : Cell(name);

        double Number(string name, QuantityParser parser) =>
            parser.Parse(Cell(name), $"{where}, {name}", pointMayGroup: separator != ",");
    }
}
