using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>Reads and writes <c>run.json</c>.</summary>
internal static class RunFile
{
    public const string Name = "run.json";

    public static void Save(SavedRun run, string path) => SavedJson.Save(run, path);

    /// <param name="path">A run's folder, or its <c>run.json</c>.</param>
    public static SavedRun Load(string path) =>
        new FileInfo(Directory.Exists(path) ? Path.Combine(path, Name) : path) is { Exists: true } file
            ? SavedJson.Load<SavedRun>(
                file,
                SavedRun.CurrentFormat,
                RunConsistency.FindFault,
                "Nothing was changed, and results.csv beside it still holds the figures. Restore the file from a copy, or start a new run."
            )
            : throw new BadInputException(
                $"There is no saved run at '{path}'. Name a folder that holds a {Name}, such as one under artifacts/runs."
            );
}
