using Bench.Core.Results;

namespace Bench.App.Running;

/// <summary>OneDrive uploads each build and each save, and does so while the run measures.</summary>
internal static class SyncedFolder
{
    public const string Code = "synced-folder";

    private static readonly string[] RootVariables = ["OneDrive", "OneDriveConsumer", "OneDriveCommercial"];

    /// <param name="folders">Full paths.</param>
    /// <returns>Null unless one of them is inside OneDrive's. It names no path, since it is saved.</returns>
    public static Note? WarningFor(IEnumerable<string> folders, Func<string, string?> getVariable)
    {
        var roots = RootVariables.Select(getVariable).Where(root => !string.IsNullOrWhiteSpace(root));
        return roots.Any(root => folders.Any(folder => IsInside(folder, root!)))
            ? new Note(
                Code,
                "The program or its results are inside OneDrive's folder. Uploads add to every time and joule; "
                    + "pause syncing, or move them out."
            )
            : null;
    }

    private static bool IsInside(string folder, string root) =>
        WithSeparator(folder).StartsWith(WithSeparator(root), StringComparison.OrdinalIgnoreCase);

    private static string WithSeparator(string path) =>
        Path.TrimEndingDirectorySeparator(path) + Path.DirectorySeparatorChar;
}
