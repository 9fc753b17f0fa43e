using Bench.Core.Primitives;
using Bench.Core.Verification.Formats;

namespace Bench.Core.Verification;

/// <summary>Turns the paths that a user gives into vector files.</summary>
internal static class VectorPaths
{
    private static readonly string[] FolderExtensions = [".json", ".rsp"];

    // NIST publishes CAVP files under these too, but so are the notes beside them named.
    private static readonly string[] OtherExtensions = [".txt", ".fax", ".req"];

    public static bool LooksLikeFile(string word) =>
        HasExtension(word, FolderExtensions) || HasExtension(word, OtherExtensions);

    /// <summary>
    /// Expands a folder to the vector files directly in it, and a wildcard that the shell left alone, as those of
    /// Windows do. Each test case is then in one file only.
    /// </summary>
    public static IReadOnlyList<string> Expand(IEnumerable<string> paths) =>
        AcvpFiles.WithoutRepeats([.. paths.SelectMany(Find).DistinctBy(Path.GetFullPath)]);

    private static List<string> Find(string path)
    {
        if (File.Exists(path))
        {
            return [path];
        }

        if (Directory.Exists(path))
        {
            var files = FindMatches(path, "*").FindAll(file => HasExtension(file, FolderExtensions));
            return files.Count > 0
                ? files
                : throw new BadInputException(
                    $"The folder '{path}' holds no .json or .rsp file. Name a vector file, or the folder that holds "
                        + "them."
                );
        }

        var folder = Path.GetDirectoryName(path) is { Length: > 0 } parent ? parent : ".";
        return FindMatches(folder, Path.GetFileName(path)) is { Count: > 0 } matches
            ? matches
            : throw new BadInputException(
                $"There is no vector file or folder '{path}'. Check the path; patterns go before --vectors."
            );
    }

    private static List<string> FindMatches(string folder, string pattern)
    {
        if (!Directory.Exists(folder) || !pattern.AsSpan().ContainsAny('*', '?'))
        {
            return [];
        }

        var options = new EnumerationOptions { MatchCasing = MatchCasing.CaseInsensitive };
        return [.. Directory.GetFiles(folder, pattern, options).Order(StringComparer.Ordinal)];
    }

    private static bool HasExtension(string path, string[] extensions) =>
        extensions.Contains(Path.GetExtension(path), StringComparer.OrdinalIgnoreCase);
}
