using System.Text;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Verification.Formats;

/// <summary>
/// Reads the text files of NIST's CAVP: comments after #, sections in brackets, and blocks of <c>Name = value</c>
/// between empty lines. A block is a test case, or holds what the cases after it share.
/// </summary>
internal sealed class CavpFile
{
    /// <summary>The field for the last section without a value, as <c>ENCRYPT</c> or <c>P-256,SHA-1</c>.</summary>
    public const string Section = "[section]";

    /// <summary>The field that holds the opening comments and the file's name. Only they name the algorithm.</summary>
    public const string Title = "[title]";

    private const int MaxTitleLength = 2000;
    private const int MaxFields = 1000;

    private static readonly HashSet<string> SharedNames = new(
        ["P", "Q", "G", "n", "e", "d", "Key", "Nonce", "Seed", "Msg", "Alen", "Plen", "Nlen", "Tlen"],
        StringComparer.OrdinalIgnoreCase
    );

    private readonly string name;
    private readonly TestCase shared;
    private string comments = "";
    private TestCase? block;

    private CavpFile(string name)
    {
        this.name = name;
        shared = new TestCase(name);
        shared.Set(Title, name);
    }

    /// <summary>A section's bracket is followed by a letter, and that of a JSON list of vectors never is.</summary>
    public static bool IsOne(ReadOnlySpan<byte> text) =>
        text.TrimStart(" \t\r\n"u8) switch
        {
            [(byte)'{' or (byte)'/', ..] => false,
            [(byte)'[', var next, ..] when !char.IsAsciiLetter((char)next) => false,
            _ => text.Contains((byte)'='),
        };

    public static IEnumerable<Vector> Read(ArraySegment<byte> text, string name)
    {
        var file = new CavpFile(name);
        using var reader = new StreamReader(new MemoryStream(text.Array!, text.Offset, text.Count), Encoding.UTF8);
        var number = 0;
        string? line;
        do
        {
            line = reader.ReadLine()?.Trim();
            if (line is null or "" or ['[', ..] && file.EndBlock() is { } vector)
            {
                yield return vector;
            }

            file.ReadLine(line ?? "", ++number);
        } while (line is not null);
    }

    private void ReadLine(string line, int number)
    {
        switch (line)
        {
            case "":
                break;
            case ['#', ..]:
                ReadComment(line);
                break;
            case ['[', ..]:
                ReadSection(line.Trim('[', ']', ' '));
                break;
            default:
                ReadField(line, number);
                break;
        }

        if (shared.OwnFields.Count > MaxFields || block?.OwnFields.Count > MaxFields)
        {
            throw LineError(number, $"is over the limit of {MaxFields} fields for a test case");
        }
    }

    private void ReadComment(string line)
    {
        if (comments.Length < MaxTitleLength)
        {
            comments += PlainText.Truncate(line, MaxTitleLength) + "\n";
            shared.Set(Title, comments + name);
        }
    }

    // As in [ENCRYPT], [Keylen = 128], [Alen = 0, Plen = 0] and [mod = L=1024, N=160, SHA-1].
    private void ReadSection(string text)
    {
        if (!text.Contains('=') || text.StartsWith("mod", StringComparison.Ordinal))
        {
            shared.Set(Section, text);
            return;
        }

        foreach (var part in text.Split(',', MaxFields))
        {
            if (part.Split('=', 2, StringSplitOptions.TrimEntries) is [var field, var value])
            {
                shared.Set(field, value);
            }
        }
    }

    private void ReadField(string line, int number)
    {
        var (field, value) = line.Split('=', 2, StringSplitOptions.TrimEntries) switch
        {
            [var left, var right] => (left, right),
            ["FAIL"] => ("Result", "F"),
            _ => throw LineError(number, $"is '{PlainText.Of(line)}', where a CAVP file has 'Name = value'"),
        };
        block ??= new TestCase($"{name}, line {number}", shared);

        // Only files that list a search's candidates, which are not run, repeat a name within a case.
        if (block.OwnFields.ContainsKey(field) && CavpCases.IsRunnable(block))
        {
            throw LineError(number, $"repeats '{PlainText.Of(field)}', so an empty line between two cases is missing");
        }

        block.Set(field, value);
    }

    private Vector? EndBlock()
    {
        var ended = block;
        block = null;
        if (ended is null)
        {
            return null;
        }

        if (ended.OwnFields.Keys.All(SharedNames.Contains))
        {
            foreach (var (field, value) in ended.OwnFields)
            {
                shared.Set(field, value);
            }

            return null;
        }

        var vector = VectorBuilder.Translate(ended, CavpCases.Translate);
        PassOn(ended);
        return vector;
    }

    private void PassOn(TestCase ended)
    {
        // In a hash's Monte Carlo test, each answer seeds the next case.
        if (ended.Has("Seed") && ended.Find("MD") is { } checkpoint)
        {
            shared.Set("Seed", checkpoint);
        }

        // Some RSA files have no empty line between the shared exponent and the first case.
        if (ended.Find("e") is { } exponent)
        {
            shared.Set("e", exponent);
        }
    }

    private BadInputException LineError(int number, string what) =>
        new($"{name}, line {number} {what}. Compare the file with the published one.");
}
