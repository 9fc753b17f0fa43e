using System.Text.Json;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Verification.Formats;

namespace Bench.Core.Verification;

/// <summary>Reads a file of vectors in any of the layouts, which it tells apart by their content.</summary>
internal static class VectorFile
{
    public const int MaxBytes = 64 << 20;
    public const int MaxEntries = 1_000_000;

    /// <summary>Entries are read as they are asked for, so the first bad one ends the reading.</summary>
    public static IEnumerable<Vector> Read(string path)
    {
        var name = NameOf(path);
        var companion = AcvpFiles.FindCompanion(path);
        var companionSets = companion is null ? [] : JsonEntries.Read(ReadText(companion), NameOf(companion));
        return Parse(ReadText(path), name, companionSets);
    }

    public static IReadOnlyList<Vector> Read(Stream stream, string name) =>
        [.. Parse(ReadText(stream, name), name, companionSets: [])];

    private static string NameOf(string path) => PlainText.Of(AcvpFiles.NameWithFolder(path));

    private static ArraySegment<byte> ReadText(string path)
    {
        using var stream = File.OpenRead(path);
        return ReadText(stream, NameOf(path));
    }

    /// <summary>The text as UTF-8. A pipe or a device has no length, so the bytes are counted as they come.</summary>
    private static ArraySegment<byte> ReadText(Stream stream, string name)
    {
        using var reader = new StreamReader(stream);
        using var text = new MemoryStream();
        using var writer = new StreamWriter(text);
        var buffer = new char[1 << 14];
        for (int count; (count = reader.Read(buffer)) > 0; )
        {
            if (buffer.AsSpan(0, count).Contains('\0'))
            {
                throw new BadInputException(
                    $"{name} holds zero bytes, so it is no text, or UTF-16 without a byte-order mark. Save it as UTF-8."
                );
            }

            writer.Write(buffer, 0, count);
            if (text.Length > MaxBytes || (stream.CanSeek && stream.Length > MaxBytes))
            {
                throw new BadInputException(
                    $"{name} is over the limit of {MaxBytes >> 20} MiB for a vector file. Split it."
                );
            }
        }

        writer.Flush();
        return new(text.GetBuffer(), 0, (int)text.Length);
    }

    private static IEnumerable<Vector> Parse(
        ArraySegment<byte> text,
        string name,
        IEnumerable<JsonElement> companionSets
    )
    {
        var vectors = CavpFile.IsOne(text) ? CavpFile.Read(text, name) : ParseJson(text, name, companionSets);
        var count = 0;
        foreach (var vector in vectors)
        {
            yield return ++count <= MaxEntries
                ? vector
                : throw new BadInputException($"{name} is over the limit of a million entries. Split it.");
        }

        if (count == 0)
        {
            throw new BadInputException($"{name} holds no vectors. {JsonEntries.FormatHint}");
        }
    }

    private static IEnumerable<Vector> ParseJson(
        ArraySegment<byte> text,
        string name,
        IEnumerable<JsonElement> companionSets
    ) =>
        JsonEntries
            .Read(text, name)
            .SelectMany(
                (entry, index) =>
                {
                    var origin = $"{name}, entry {index + 1}";
                    if (entry.ValueKind != JsonValueKind.Object)
                    {
                        throw new BadInputException($"{origin} is not an object. {JsonEntries.FormatHint}");
                    }

                    RefuseRepeatedName(entry, origin);
                    if (entry.TryGetProperty("testGroups", out _))
                    {
                        return TestGroupsFile.Read(entry, name, companionSets);
                    }

                    return index == 0 && AcvpFiles.IsHeader(entry) ? [] : [ToVector(entry, origin)];
                }
            );

    private static Vector ToVector(JsonElement entry, string origin)
    {
        var vector = new Vector(entry, origin);
        return vector.Has("algorithm")
            ? vector
            : throw new BadInputException($"{origin} has no \"algorithm\". {JsonEntries.FormatHint}");
    }

    private static void RefuseRepeatedName(JsonElement entry, string origin)
    {
        var seen = new HashSet<string>();
        try
        {
            foreach (var field in entry.EnumerateObject())
            {
                if (!seen.Add(field.Name))
                {
                    throw new BadInputException($"{origin} has \"{PlainText.Of(field.Name)}\" twice. Remove one.");
                }
            }
        }
        catch (InvalidOperationException)
        {
            throw new BadInputException($"{origin} has a field name with a broken \\u escape. Remove it.");
        }
    }
}
