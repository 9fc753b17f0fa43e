using Bench.Core.Analysis.Importing;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Comparison;

/// <summary>A saved run with the folder that holds its files.</summary>
internal sealed record LocatedRun(SavedRun Run, string Folder)
{
    private const int DeepestLevel = 3;
    private const int MostFolders = 20_000;

    /// <summary>Each run once, in the order named.</summary>
    /// <param name="paths">
    /// Each a run's folder, its <c>run.json</c>, a folder with runs below it, or BenchmarkDotNet's JSON or its folder.
    /// </param>
    /// <param name="skipped">A folder that is not searched, since it holds what an earlier report made of the same runs.</param>
    public static IReadOnlyList<LocatedRun> At(IEnumerable<string> paths, string? skipped = null) =>
        [
            .. paths
                .SelectMany(path => Files(path, skipped is null ? null : Full(skipped)))
                .DistinctBy(Full)
                .SelectMany(Load),
        ];

    private static IEnumerable<LocatedRun> Load(string path)
    {
        var isFolder = Directory.Exists(path);
        var folder = isFolder ? Full(path) : Path.GetDirectoryName(Full(path))!;
        IReadOnlyList<SavedRun> runs =
            isFolder ? BenchmarkDotNetImport.Read(BenchmarkDotNetImport.FilesIn(path))
            : BenchmarkDotNetExport.IsOne(path) ? BenchmarkDotNetImport.Read([path])
            : [Checked(RunFile.Load(path), path)];
        return runs.Select(run => new LocatedRun(run, folder));
    }

    private static string Full(string path) => Path.TrimEndingDirectorySeparator(Path.GetFullPath(path));

    private static SavedRun Checked(SavedRun run, string file) =>
        run.Plan.Shard is { } part && (part.Index < 1 || part.Index > part.Count || part.Count > Shard.MaxParts)
            ? throw new BadInputException(
                $"'{file}' is damaged: it calls itself part {part.Index} of {part.Count}. Restore the file from a copy, or run that part again."
            )
            : run;

    private static List<string> Files(string path, string? skipped)
    {
        if (string.IsNullOrWhiteSpace(path))
        {
            throw new BadInputException(
                "A run's name is empty. Name a run's folder, such as one under artifacts/runs."
            );
        }

        if (File.Exists(path))
        {
            return [path];
        }

        var files = new List<string>();
        List<string> level = Directory.Exists(path) ? [path] : [];
        for (var depth = 0; depth <= DeepestLevel; depth++)
        {
            var isRun = level.ToLookup(folder => File.Exists(Path.Combine(folder, RunFile.Name)));
            files.AddRange(isRun[true].Select(folder => Path.Combine(folder, RunFile.Name)));
            level =
                depth == DeepestLevel
                    ? []
                    :
                    [
                        .. isRun[false]
                            .SelectMany(Subfolders)
                            .Where(folder => Full(folder) != skipped)
                            .Take(MostFolders + 1),
                    ];
            if (level.Count > MostFolders)
            {
                throw new BadInputException(
                    $"'{path}' has over {MostFolders} folders to search for runs. Name the runs, or a folder nearer to them."
                );
            }
        }

        if (files.Count == 0 && BenchmarkDotNetImport.FilesIn(path).Count > 0)
        {
            return [path];
        }

        return files.Count > 0
            ? [.. files.Order(StringComparer.Ordinal)]
            : throw new BadInputException(
                $"There is no saved run at '{path}'. Name a folder that holds a {RunFile.Name}, such as one under artifacts/runs."
            );
    }

    private static IEnumerable<string> Subfolders(string folder) =>
        Directory.EnumerateDirectories(folder, "*", new EnumerationOptions());
}
