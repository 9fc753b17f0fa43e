using System.Text.Json;

namespace Bench.Core.Verification;

/// <summary>Reads a JSON list of vectors.</summary>
internal static class VectorFile
{
    public static IReadOnlyList<Vector> Read(string path)
    {
        using var stream = File.OpenRead(path);
        return Read(stream, Path.GetFileName(path));
    }

    public static IReadOnlyList<Vector> Read(Stream stream, string name) =>
        [.. JsonSerializer.Deserialize<JsonElement>(stream).EnumerateArray().Select((entry, index) => new Vector(entry, $"{name}, entry {index + 1}"))];
}
