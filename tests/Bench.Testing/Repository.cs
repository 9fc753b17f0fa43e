using Xunit;

namespace Bench.Testing;

/// <summary>
/// Finds the checkout, the reference data beside it, and optional tools. What is missing skips the test.
/// </summary>
public static class Repository
{
    public static string Root { get; } = FindRoot(new DirectoryInfo(AppContext.BaseDirectory));

    /// <summary>
    /// A file or folder under <c>../shared</c>, or under <c>CRYPTOBENCH_SHARED</c> where that is set.
    /// </summary>
    public static string Shared(string relativePath)
    {
        var folder = Environment.GetEnvironmentVariable("CRYPTOBENCH_SHARED") ?? Path.Combine(Root, "..", "shared");
        var path = Path.GetFullPath(Path.Combine(folder, relativePath));
        Assert.SkipUnless(Path.Exists(path), $"Needs ../shared/{relativePath} beside the checkout.");
        return path;
    }

    /// <summary>The first of these programs that is on the PATH.</summary>
    public static string Tool(params string[] names)
    {
        var path = FindTool(names);
        Assert.SkipWhen(path is null, $"Needs {names[0]} on the PATH.");
        return path!;
    }

    public static string? FindTool(params string[] names) =>
        (
            from name in names
            from folder in (Environment.GetEnvironmentVariable("PATH") ?? "").Split(Path.PathSeparator)
            select Path.Combine(folder, OperatingSystem.IsWindows() ? name + ".exe" : name)
        ).FirstOrDefault(File.Exists);

    private static string FindRoot(DirectoryInfo folder) =>
        File.Exists(Path.Combine(folder.FullName, "Crypto.Bench.sln"))
            ? folder.FullName
            : FindRoot(folder.Parent ?? throw new InvalidOperationException("The tests must run inside the checkout."));
}
