using System.Text.Json;

namespace Bench.Core.Verification.Formats;

/// <summary>
/// The five files that NIST publishes for one algorithm. The prompt has the inputs, the expected results have the
/// answers, and the internal projection has both. The registration and the validation hold no vectors.
/// </summary>
internal static class AcvpFiles
{
    private const string Prompt = "prompt";
    private const string ExpectedResults = "expectedResults";

    // A file adds nothing to one that comes before it here.
    private static readonly string[] Roles =
    [
        "internalProjection",
        Prompt,
        ExpectedResults,
        "registration",
        "validation",
    ];

    /// <summary>The expected results beside a prompt, or the reverse; null if there is none.</summary>
    public static string? FindCompanion(string path)
    {
        var role = RoleOf(path);
        if (role is not (Prompt or ExpectedResults))
        {
            return null;
        }

        var companion = WithRole(path, role == Prompt ? ExpectedResults : Prompt);
        return File.Exists(companion) ? companion : null;
    }

    public static List<string> WithoutRepeats(List<string> paths)
    {
        var given = paths.Select(Path.GetFullPath).ToHashSet();
        return paths.FindAll(path =>
            RoleOf(path) is not { } role
            || !Roles.TakeWhile(other => other != role).Any(other => given.Contains(WithRole(path, other)))
        );
    }

    /// <summary>The file's name, after its folder's where the name is the same for every algorithm.</summary>
    public static string NameWithFolder(string path) =>
        Roles.Contains(Path.GetFileNameWithoutExtension(path))
            ? $"{Path.GetFileName(Path.GetDirectoryName(Path.GetFullPath(path)))}/{Path.GetFileName(path)}"
            : Path.GetFileName(path);

    /// <summary>ACVP's messages are lists that open with the protocol's version or the session's address.</summary>
    public static bool IsHeader(JsonElement entry) =>
        !entry.TryGetProperty("algorithm", out _)
        && (entry.TryGetProperty("acvVersion", out _) || entry.TryGetProperty("url", out _));

    private static string? RoleOf(string path) =>
        Array.Find(Roles, role => Path.GetFileName(path).Contains(role, StringComparison.Ordinal));

    private static string WithRole(string path, string role)
    {
        var name = Path.GetFileName(path).Replace(RoleOf(path)!, role, StringComparison.Ordinal);
        return Path.Combine(Path.GetDirectoryName(Path.GetFullPath(path))!, name);
    }
}
