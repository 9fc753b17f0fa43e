using System.Text;
using Bench.Core.Primitives;
using Microsoft.VisualBasic.FileIO;

namespace Bench.Core.Analysis.Models.Input;

/// <summary>A small table as an editor or a spreadsheet saved it, with any usual separator.</summary>
internal static class UserTable
{
    public const int SizeLimit = 1 << 20;

    /// <param name="encoding">For a file without a byte order mark; UTF-8 if null.</param>
    public static string ReadText(string path, Encoding? encoding = null)
    {
        if (!File.Exists(path))
        {
            throw new BadInputException($"There is no file at '{path}'. Name a text or CSV file.");
        }

        var buffer = new char[SizeLimit + 1];
        using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
        using var reader = new StreamReader(file, encoding ?? Encoding.UTF8);
        var length = reader.ReadBlock(buffer);
        if (length > SizeLimit)
        {
            throw new BadInputException(
                $"'{path}' is over the limit of 1 MiB. Name the small file that describes the work."
            );
        }

        var text = new string(buffer, 0, length).Trim('\uFEFF', '\u001A').ReplaceLineEndings("\n");
        var isWorkbook = text.StartsWith("PK\u0003\u0004", StringComparison.Ordinal);
        if (isWorkbook || text.Contains('\0'))
        {
            throw new BadInputException(
                $"'{path}' is not text. In a spreadsheet, save it as CSV. If it is UTF-16, add --encoding utf-16."
            );
        }

        return text;
    }

    /// <summary>The rows that hold something, without comments, which start with #.</summary>
    /// <param name="firstLine">How many lines to pass over.</param>
    public static List<(int Line, string[] Cells)> Rows(string path, string text, string separator, int firstLine = 0)
    {
        var lines = text.Split('\n');
        var rows = new List<(int, string[])>();
        for (var index = firstLine; index < lines.Length; index++)
        {
            var (start, row) = (index + 1, lines[index]);
            if (row.TrimStart().StartsWith('#'))
            {
                continue;
            }

            // A quoted cell may hold line breaks.
            var cells = Split(row, separator);
            while (cells is null && index + 1 < lines.Length && index < start + 20)
            {
                cells = Split(row += " " + lines[++index], separator);
            }

            if (cells is null)
            {
                throw new BadInputException(
                    $"'{path}', line {start}: a quotation mark is not closed. "
                        + "Close it, and double any that belongs to the text."
                );
            }

            if (Array.Exists(cells, cell => cell.Length > 0))
            {
                rows.Add((start, cells));
            }
        }

        return rows;
    }

    /// <summary>Null where a quotation is left open.</summary>
    public static string[]? Split(string line, string separator)
    {
        if (!line.Contains('"'))
        {
            return line.Split(separator, StringSplitOptions.TrimEntries);
        }

        using var parser = new TextFieldParser(new StringReader(line)) { Delimiters = [separator] };
        try
        {
            return parser.ReadFields() ?? [];
        }
        catch (MalformedLineException)
        {
            return null;
        }
    }

    /// <summary>A name without its letter case, spaces and punctuation.</summary>
    public static string Key(string name) => string.Concat(name.Where(char.IsLetterOrDigit)).ToLowerInvariant();

    /// <summary>A user's text for a message: short, and without the characters that drive a terminal.</summary>
    public static string Quoted(string text) => $"'{PlainText.Of(text, maxLength: 60)}'";
}
