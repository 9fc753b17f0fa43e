using System.Runtime.InteropServices;
using Bench.Core.Providers.Mcl;

namespace Bench.Core.Tests.Providers.Mcl;

public sealed class MclLibraryLocatorTests : IDisposable
{
    private const string Version = "int mclBn_getVersion(void) { return 0x306; }";

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_missing_file_is_said_to_be_missing() =>
        Assert.Contains("does not exist", Obstacle(folder["absent.dll"]), StringComparison.Ordinal);

    [Fact]
    public void An_empty_folder_gets_the_names_that_were_tried_and_the_cure() =>
        Assert.All([.. MclLibraryLocator.Names, "--mcl", "mcl-wasm"], part =>
            Assert.Contains(part, Obstacle($"\"{folder.Path}\""), StringComparison.Ordinal)
        );

    [Theory]
    [InlineData("")]
    [InlineData("MZ")]
    [InlineData("<!DOCTYPE html> a download page, saved by mistake")]
    public void Another_kind_of_file_is_not_a_library(string text) =>
        Assert.Contains(
            "mcl.dll is not a shared library",
            Obstacle(folder.Write("mcl.dll", text)),
            StringComparison.Ordinal
        );

    [Theory]
    [InlineData("x86_64-linux-gnu", "Linux", Architecture.X64)]
    [InlineData("aarch64-linux-gnu", "Linux", Architecture.Arm64)]
    [InlineData("arm64-apple-macos", "macOS", Architecture.Arm64)]
    [InlineData("x86_64-apple-macos", "macOS", Architecture.X64)]
    public void Headers_that_clang_writes_are_read(string target, string platform, Architecture processor) =>
        Assert.Equal(
            new ExecutableHeader(platform, processor),
            ExecutableHeader.Read(Compile("other", Version, "-c", $"--target={target}"))
        );

    [Fact]
    public void A_Windows_header_is_read() =>
        Assert.Equal("Windows", ExecutableHeader.Read(typeof(MclLibraryLocatorTests).Assembly.Location)?.Platform);

    [Fact]
    public void Another_architecture_or_system_is_named()
    {
        var (target, other) =
            RuntimeInformation.ProcessArchitecture == Architecture.X64
                ? ("aarch64", Architecture.Arm64)
                : ("x86_64", Architecture.X64);
        var foreign = Compile("libmcl.so", Version, "-c", $"--target={target}-linux-gnu");
        Assert.Contains(
            $"libmcl.so is built for {other}, but this process is {RuntimeInformation.ProcessArchitecture}",
            Obstacle(foreign),
            StringComparison.Ordinal
        );
        File.Copy(typeof(MclLibraryLocatorTests).Assembly.Location, folder["mcl.dll"]);
        Assert.Contains("mcl.dll is built for Windows", Obstacle(folder["mcl.dll"]), StringComparison.Ordinal);
    }

    [Fact]
    public void Debians_namesake_is_recognised()
    {
        Assert.Contains(
            "clustering",
            Obstacle(Compile("mcl", "int main(void) { return 0; }")),
            StringComparison.Ordinal
        );
        Assert.Contains(
            "clustering",
            Obstacle(Library("libmcl.so", "int mclvCopy(void) { return 0; }")),
            StringComparison.Ordinal
        );
    }

    [Fact]
    public void The_core_of_an_old_version_gives_way_to_the_library_beside_it()
    {
        Library("libmcl.so", "int core(void) { return 0; }");
        Library("libmclbn384_256.so", "int mclBn_init(int curve, int layout) { return 0; }");
        Assert.Equal("libmclbn384_256.so", MclLibraryLocator.Find(folder.Path).FileName);
    }

    [Theory]
    [InlineData("-(layout | 4400)", "libmcl.so was built for other field sizes")]
    [InlineData("-1", "libmcl.so was built without curve 5")]
    [InlineData("0", "libmcl.so does not export mclBn_verifyOrderG1")]
    public void A_wrong_build_is_explained(string status, string expected) =>
        Assert.Contains(
            expected,
            Obstacle(Library("libmcl.so", $"{Version} int mclBn_init(int curve, int layout) {{ return {status}; }}")),
            StringComparison.Ordinal
        );

    private string Obstacle(string chosen)
    {
        var backend = new MclNativeBackend(() => MclLibraryLocator.Find(chosen));
        var unavailableReason = backend.GetUnavailableReason();
        Assert.NotNull(unavailableReason);
        Assert.Null(backend.Version);
        Assert.DoesNotContain(Path.GetFileName(folder.Path), unavailableReason, StringComparison.Ordinal);
        return unavailableReason;
    }

    private string Library(string name, string source) => Compile(name, source, "-shared", "-fPIC");

    private string Compile(string name, string source, params string[] options)
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Builds its libraries the Linux way.");
        var finished = ChildProcess.Run(
            Repository.Tool("clang"),
            [.. options, folder.Write("source.c", source), "-o", folder[name]]
        );
        Assert.True(finished.ExitCode == 0, finished.Error);
        return folder[name];
    }
}
