using System.Text;
using Bench.Core.Primitives;
using Microsoft.VisualBasic.FileIO;

namespace Bench.Core.Analysis.Models.Input;

/// <summary>A small table as an editor or a spreadsheet saved it: in any usual encoding, with any usual separator.</summary>
internal static class UserTable
{
    public const int SizeLimit = 1 << 20;

    public static string ReadText(string path)
    {
        if (!File.Exists(path))
        {
            throw new BadInputException($"There is no file at '{path}'. Name a text or CSV file.");
        }

        var buffer = new byte[SizeLimit + 1];
        using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
        var bytes = buffer.AsSpan(0, file.ReadAtLeast(buffer, buffer.Length, throwOnEndOfStream: false));
        if (bytes.Length > SizeLimit)
        {
            throw new BadInputException(
                $"'{path}' is over the limit of 1 MiB. Name the small file that describes the work."
            );
        }

        var encoding = bytes switch
        {
            [0xFF, 0xFE, ..] or [not 0, 0, ..] => Encoding.Unicode,
            [0xFE, 0xFF, ..] or [0, not 0, ..] => Encoding.BigEndianUnicode,
            _ => System.Text.Unicode.Utf8.IsValid(bytes)
                ? Encoding.UTF8
                : CodePagesEncodingProvider.Instance.GetEncoding(1252)!,
        };
        var text = encoding.GetString(bytes).Trim('\uFEFF', '\u001A').ReplaceLineEndings("\n");
        return text.Contains('\0') || bytes.StartsWith("PK\u0003\u0004"u8)
            ? throw new BadInputException($"'{path}' is not text. In a spreadsheet, save it as CSV.")
            : text;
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
                    $"'{path}', line {start}: a quotation mark is not closed. Close it, and double any that belongs to the text."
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
    public static string Quoted(string text) =>
        $"'{string.Concat(text.Take(60).Select(letter => char.IsControl(letter) ? ' ' : letter))}{(text.Length > 60 ? "…" : "")}'";
}
