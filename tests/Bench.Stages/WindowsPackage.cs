using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Text.RegularExpressions;

namespace Bench.Stages;

/// <summary>Reads the binaries of an unpacked Windows build, to find what would fail to load on a device that cannot be had here.</summary>
internal sealed class WindowsPackage(string folder)
{
    private const int ImportEntryBytes = 20;
    private const int ImportNameOffset = 12;

    /// <summary>The assemblies whose native calls the program reaches, besides the runtime's own.</summary>
    private static readonly string[] Callers =
    [
        "cryptobench",
        "Bench.Core",
        "Bench.Energy",
        "SkiaSharp",
        "HarfBuzzSharp",
        "Wasmtime.Dotnet",
    ];

    private static readonly string[] Runtime =
    [
        "hostfxr",
        "hostpolicy",
        "coreclr",
        "clrjit",
        "System.IO.Compression.Native",
    ];

    /// <summary>Parts of every Windows 10 and 11, and what only the code for other systems or for a GPU calls. The Visual C++ runtime is not among them.</summary>
    private static readonly Regex NotOursToShip = new(
        @"^(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|cfgmgr32|crypt32|d3d12|d3dcompiler_47|dbghelp|fontsub|iphlpapi|kernel32|ncrypt|ntdll|ole32|oleaut32|pdh|powrprof|secur32|shell32|sspicli|user32|userenv|version|winmm|ws2_32|libc|libEGL|libdl.*|/usr/lib/.*|/System/.*)$",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    );

    public IEnumerable<string> NotForArm64() => Binaries().Where(path => !Read(path, RunsOnArm64));

    public IEnumerable<string> MissingLibraries() =>
        Runtime
            .Concat(Callers.SelectMany(name => Read(Path.Combine(folder, name + ".dll"), DeclaredLibraries)))
            .Concat(Binaries().SelectMany(RequiredImports))
            .Select(name => name.EndsWith(".dll", StringComparison.OrdinalIgnoreCase) ? name[..^4] : name)
            .Distinct(StringComparer.OrdinalIgnoreCase)
            .Except(
                Directory.GetFiles(folder, "*.dll").Select(path => Path.GetFileNameWithoutExtension(path)),
                StringComparer.OrdinalIgnoreCase
            )
            .Where(name => !NotOursToShip.IsMatch(name));

    // Without the Visual C++ runtime, provider sodium is unavailable and says so. Nothing else may need it.
    private static IEnumerable<string> RequiredImports(string path)
    {
        var imports = Read(path, file => file.HasMetadata ? [] : ImportedLibraries(file));
        return Path.GetFileName(path) == "libsodium.dll"
            ? imports.Except(["vcruntime140.dll"], StringComparer.OrdinalIgnoreCase)
            : imports;
    }

    private static T Read<T>(string path, Func<PEReader, T> read)
    {
        using var file = new PEReader(File.OpenRead(path));
        return read(file);
    }

    // An assembly for any processor is marked as x86.
    private static bool RunsOnArm64(PEReader file) =>
        file.PEHeaders.CoffHeader.Machine == Machine.Arm64
        || (
            file.PEHeaders is { CoffHeader.Machine: Machine.I386, CorHeader.Flags: var flags }
            && (flags & (CorFlags.ILOnly | CorFlags.Requires32Bit)) == CorFlags.ILOnly
        );

    private static List<string> DeclaredLibraries(PEReader file)
    {
        var metadata = file.GetMetadataReader();
        return
        [
            .. metadata
                .MethodDefinitions.Select(method => metadata.GetMethodDefinition(method).GetImport().Module)
                .Where(module => !module.IsNil)
                .Select(module => metadata.GetString(metadata.GetModuleReference(module).Name)),
        ];
    }

    private static List<string> ImportedLibraries(PEReader file)
    {
        var names = new List<string>();
        var table = file.PEHeaders.PEHeader!.ImportTableDirectory;
        for (
            var entry = table.RelativeVirtualAddress;
            table.Size > 0
                && file.GetSectionData(entry + ImportNameOffset).GetReader().ReadInt32() is > 0 and var address;
            entry += ImportEntryBytes
        )
        {
            var name = file.GetSectionData(address).GetReader();
            names.Add(name.ReadUTF8(name.IndexOf(0)));
        }

        return names;
    }

    private IEnumerable<string> Binaries() =>
        Directory
            .EnumerateFiles(folder, "*", SearchOption.AllDirectories)
            .Where(path => Path.GetExtension(path) is ".dll" or ".exe");
}
