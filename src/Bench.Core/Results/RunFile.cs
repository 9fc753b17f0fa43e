using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>Reads and writes <c>run.json</c>.</summary>
internal static class RunFile
{
    public const string Name = "run.json";

    private const string Cure =
        "Nothing was changed, and results.csv beside it still holds the figures. "
        + "Restore the file from a copy, or start a new run.";

    public static void Save(SavedRun run, string path) => SavedJson.Save(run, path);

    /// <param name="path">A run's folder, or its <c>run.json</c>.</param>
    public static SavedRun Load(string path)
    {
        var file = new FileInfo(Directory.Exists(path) ? Path.Combine(path, Name) : path);
        if (!file.Exists)
        {
            throw new BadInputException(
                $"There is no saved run at '{path}'. Name a folder that holds a {Name}, such as one under artifacts/runs."
            );
        }

        var run = SavedJson.Load<SavedRun>(file, SavedRun.CurrentFormat, RunConsistency.FindFault, Cure);
        var journal = Path.Combine(file.DirectoryName!, RunJournal.Name);
        if (file.Name != Name || RunJournal.Read(journal) is not { Count: > 0 } lines)
        {
            return run;
        }

        var whole = RunJournal.Replay(run, lines);
        return RunConsistency.FindFault(whole) is { } fault
            ? throw new BadInputException(
                $"'{journal}' is damaged: {fault}. Delete it, and the launches in it are lost."
            )
            : whole;
    }
}
