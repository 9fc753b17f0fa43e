using System.Text;
using System.Text.Json;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Verification;

/// <summary>Reads a JSON list of vectors.</summary>
internal static class VectorFile
{
    public const int MaxBytes = 64 << 20;

    private const string FormatHint =
        """Write a list of objects, as in [{"algorithm": "sha256", "input": "616263", "output": "ba78…"}].""";

    private static readonly JsonDocumentOptions Lenient = new()
    {
        AllowTrailingCommas = true,
        CommentHandling = JsonCommentHandling.Skip,
    };

    /// <summary>
    /// Expands a folder to the JSON files directly in it, and a wildcard that the shell left alone, as those of Windows
    /// do.
    /// </summary>
    public static IReadOnlyList<string> Find(string path)
    {
        if (File.Exists(path))
        {
            return [path];
        }

        if (Directory.Exists(path))
        {
            return FindMatches(path, "*.json")
                ?? throw new BadInputException(
                    $"The folder '{path}' holds no .json file. Name a vector file, or the folder that holds them."
                );
        }

        var folder = Path.GetDirectoryName(path) is { Length: > 0 } parent ? parent : ".";
        return FindMatches(folder, Path.GetFileName(path))
            ?? throw new BadInputException(
                $"There is no vector file or folder '{path}'. Check the path; patterns go before --vectors."
            );
    }

    public static IReadOnlyList<Vector> Read(string path)
    {
        using var stream = File.OpenRead(path);
        return Read(stream, PlainText.Of(Path.GetFileName(path)));
    }

    public static IReadOnlyList<Vector> Read(Stream stream, string name)
    {
        var root = Parse(ReadText(stream, name), name);
        JsonElement[] entries = root.ValueKind == JsonValueKind.Array ? [.. root.EnumerateArray()] : [root];
        if (entries.Length == 0)
        {
            throw new BadInputException($"{name} holds no vectors. {FormatHint}");
        }

        return [.. entries.Select((entry, index) => ToVector(entry, $"{name}, entry {index + 1}"))];
    }

    /// <summary>Null if the pattern has no wildcard, or matches nothing.</summary>
    private static List<string>? FindMatches(string folder, string pattern)
    {
        if (!Directory.Exists(folder) || !pattern.AsSpan().ContainsAny('*', '?'))
        {
            return null;
        }

        var files = Directory.GetFiles(
            folder,
            pattern,
            new EnumerationOptions { MatchCasing = MatchCasing.CaseInsensitive }
        );
        return files.Length > 0 ? [.. files.Order(StringComparer.Ordinal)] : null;
    }

    private static string ReadText(Stream stream, string name)
    {
        // A pipe has no length, so the bytes are counted as they come.
        using var bytes = new MemoryStream();
        var buffer = new byte[1 << 16];
        for (int count; (count = stream.Read(buffer)) > 0; )
        {
            bytes.Write(buffer, 0, count);
            if (bytes.Length > MaxBytes || (stream.CanSeek && stream.Length > MaxBytes))
            {
                throw new BadInputException(
                    $"{name} is over the limit of {MaxBytes >> 20} MiB for a vector file. Split it."
                );
            }
        }

        // JSON starts with an ASCII character, so a zero beside it gives away UTF-16 that has no byte-order mark.
        var encoding = bytes.GetBuffer() switch
        {
            [not 0, 0, ..] => Encoding.Unicode,
            [0, not 0, ..] => Encoding.BigEndianUnicode,
            _ => Encoding.UTF8,
        };
        bytes.Position = 0;
        using var reader = new StreamReader(bytes, encoding, detectEncodingFromByteOrderMarks: true);
        return reader.ReadToEnd();
    }

    private static JsonElement Parse(string text, string name)
    {
        if (string.IsNullOrWhiteSpace(text))
        {
            throw new BadInputException($"{name} is empty. {FormatHint}");
        }

        try
        {
            using var document = JsonDocument.Parse(text, Lenient);
            return document.RootElement.Clone();
        }
        catch (JsonException error)
        {
            throw new BadInputException(
                $"{name} is not valid JSON at line {error.LineNumber + 1}, column "
                    + $"{error.BytePositionInLine + 1}. {FormatHint}",
                error
            );
        }
    }

    private static Vector ToVector(JsonElement entry, string origin)
    {
        if (entry.ValueKind != JsonValueKind.Object)
        {
            throw new BadInputException($"{origin} is not an object. {FormatHint}");
        }

        if (FindRepeatedName(entry, origin) is { } repeated)
        {
            throw new BadInputException($"{origin} has \"{PlainText.Of(repeated)}\" twice. Remove one.");
        }

        var vector = new Vector(entry, origin);
        return vector.Has("algorithm")
            ? vector
            : throw new BadInputException($"{origin} has no \"algorithm\". {FormatHint}");
    }

    private static string? FindRepeatedName(JsonElement entry, string origin)
    {
        try
        {
            var seen = new HashSet<string>();
            return entry.EnumerateObject().Select(field => field.Name).FirstOrDefault(name => !seen.Add(name));
        }
        catch (InvalidOperationException)
        {
            throw new BadInputException($"{origin} has a field name with a broken \\u escape. Remove it.");
        }
    }
}
