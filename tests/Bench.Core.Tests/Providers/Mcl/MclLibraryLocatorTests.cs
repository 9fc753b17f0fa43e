using System.IO.Compression;
using System.Runtime.InteropServices;
using Bench.Core.Providers.Mcl;

namespace Bench.Core.Tests.Providers.Mcl;

public sealed class MclLibraryLocatorTests : IDisposable
{
    private const string Version = "int mclBn_getVersion(void) { return 0x306; }";
    private const string Init = "int mclBn_init(int curve, int layout) { return 0; }";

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
        Library("libmclbn384_256.so", Init);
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

    [Theory]
    [InlineData("mcl.1.0.0.nupkg")]
    [InlineData("mcl (1).1.0.0.ZIP")]
    public void A_package_gives_the_library_for_this_process_and_is_unpacked_once(string name)
    {
        var library = File.ReadAllBytes(Library("built.so", Init));
        var package = Package(
            name,
            ("runtimes/linux-mips/native/libmcl.so", [1]),
            ($"{MclPackage.NativeFolder}/libmcl.so", library),
            ($"{MclPackage.NativeFolder}/other.so", [2])
        );
        Assert.Equal("libmcl.so", MclLibraryLocator.Find(package, folder["cache"]).FileName);
        Assert.Equal("libmcl.so", MclLibraryLocator.Find(package, folder["cache"]).FileName);
        var unpacked = Assert.Single(Directory.GetFiles(folder["cache"], "*", SearchOption.AllDirectories));
        Assert.Equal(library, File.ReadAllBytes(unpacked));
    }

    [Fact]
    public void The_folder_of_an_unpacked_package_gives_its_library()
    {
        Directory.CreateDirectory(folder[MclPackage.NativeFolder]);
        Library($"{MclPackage.NativeFolder}/libmcl.so", Init);
        Assert.Equal("libmcl.so", MclLibraryLocator.Find(folder.Path).FileName);
    }

    [Fact]
    public void Another_package_of_the_same_name_is_unpacked_anew()
    {
        Assert.Equal([1], Unpacked(1));
        Assert.Equal([2], Unpacked(2));

        byte[] Unpacked(byte content)
        {
            var package = Package("mcl.nupkg", ($"{MclPackage.NativeFolder}/mcl.dll", [content]));
            return File.ReadAllBytes(Path.Combine(MclPackage.Unpack(package, ["mcl.dll"], folder["cache"]), "mcl.dll"));
        }
    }

    [Fact]
    public void A_package_for_other_systems_names_the_folder_that_it_lacks() =>
        Assert.Contains(
            $"no {MclLibraryLocator.Names[0]} in {MclPackage.NativeFolder}",
            Obstacle(Package("mcl.nupkg", ($"runtimes/linux-mips/native/{MclLibraryLocator.Names[0]}", [1]))),
            StringComparison.Ordinal
        );

    [Theory]
    [InlineData("")]
    [InlineData("PK")]
    [InlineData("<!DOCTYPE html> a download page, saved by mistake")]
    public void A_damaged_package_is_to_be_downloaded_again(string text) =>
        Assert.Contains("Download it again", Obstacle(folder.Write("mcl.nupkg", text)), StringComparison.Ordinal);

    [Fact]
    public void A_package_that_cannot_be_unpacked_is_to_be_unzipped_by_hand()
    {
        folder.Write("cache", "a file where the folder should be");
        var package = Package("mcl.nupkg", ($"{MclPackage.NativeFolder}/{MclLibraryLocator.Names[0]}", [1]));
        Assert.Contains("Unzip it yourself", Obstacle(package), StringComparison.Ordinal);
    }

    private string Package(string name, params (string Path, byte[] Content)[] entries)
    {
        using var package = new ZipArchive(File.Create(folder[name]), ZipArchiveMode.Create);
        foreach (var (path, content) in entries)
        {
            using var entry = package.CreateEntry(path).Open();
            entry.Write(content);
        }

        return folder[name];
    }

    private string Obstacle(string chosen)
    {
        var backend = new MclNativeBackend(() => MclLibraryLocator.Find(chosen, folder["cache"]));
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
