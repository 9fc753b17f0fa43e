using Xunit;

namespace Bench.Testing;

/// <summary>C libraries for the tests of <c>--native</c>. Where one cannot be had, the test is skipped.</summary>
public static class CLibrary
{
    private static readonly string[] DebianFolders = ["/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu"];

    public static string DebianSodium()
    {
        var files = DebianFolders
            .Where(Directory.Exists)
            .SelectMany(folder => Directory.GetFiles(folder, "libsodium.so.*"));
        var path = files.FirstOrDefault();
        Assert.SkipWhen(path is null, "Needs Debian's package libsodium23.");
        return path!;
    }

    /// <param name="source">A file in <c>tests/native-libraries</c>.</param>
    /// <returns>The path of the library.</returns>
    public static string Compile(string source, string library, params string[] options)
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Needs Linux's linker.");
        Directory.CreateDirectory(Path.GetDirectoryName(library)!);
        var file = Path.Combine(Repository.Root, "tests", "native-libraries", source);
        var compiled = ChildProcess.Run(Repository.Tool("cc"), ["-shared", "-fPIC", file, "-o", library, .. options]);
        Assert.True(compiled.ExitCode == 0, compiled.Error);
        return library;
    }
}
