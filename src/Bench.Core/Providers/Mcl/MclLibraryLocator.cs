using System.Runtime.InteropServices;

namespace Bench.Core.Providers.Mcl;

/// <summary>
/// Finds the native library: where the user says, or else beside the program, or else on the loader's path.
/// </summary>
internal static class MclLibraryLocator
{
    public const string Variable = "CRYPTOBENCH_MCL";

    private const string InstallHint =
        "Get mcl 3.06 or later, as the NuGet package Nethermind.MclBindings or from github.com/herumi/mcl, and name "
        + $"it with --mcl or {Variable}. Or use the provider builtin (BLS12-381) or mcl-wasm";
    private const string DebianPackageNote = "Debian's package mcl is an unrelated clustering program";

    /// <summary>Newest first.</summary>
    public static IReadOnlyList<string> Names { get; } =
    [
        .. ((string[])["mcl", "mclbn", "mclbn384_256"]).Select(stem =>
            OperatingSystem.IsWindows() ? $"{stem}.dll"
            : OperatingSystem.IsMacOS() ? $"lib{stem}.dylib"
            : $"lib{stem}.so"
        ),
    ];

    private static string LoaderVariable =>
        OperatingSystem.IsWindows() ? "PATH"
        : OperatingSystem.IsMacOS() ? "DYLD_LIBRARY_PATH"
        : "LD_LIBRARY_PATH";

    /// <param name="chosen">A library, a NuGet package or a folder. If given, no other place is tried.</param>
    /// <param name="unpackInto">Where the libraries of packages are kept; by default in the user's local data.</param>
    /// <exception cref="MclException">Nothing usable was found.</exception>
    public static MclNativeInstance Find(string? chosen, string? unpackInto = null)
    {
        // cmd keeps the quotes of `set NAME="value"`.
        chosen = chosen?.Trim().Trim('"');
        var isChosen = !string.IsNullOrEmpty(chosen);
        var faults = new List<string>();
        foreach (var candidate in isChosen ? FilesAt(Path.GetFullPath(chosen!), unpackInto) : DefaultCandidates())
        {
            if (TryLoad(candidate, faults) is { } library)
            {
                return library;
            }
        }

        var finding = faults.Count > 0 ? string.Join("; ", faults.Distinct()) : ExplainAbsence(chosen);
        throw new MclException($"{finding}. {InstallHint}");
    }

    private static string ExplainAbsence(string? chosen)
    {
        var names = $"{Names[0]}, {Names[1]} or {Names[2]}";
        if (string.IsNullOrEmpty(chosen))
        {
            var hint = OperatingSystem.IsLinux() ? $" ({DebianPackageNote})" : "";
            return $"found no {names} beside the program or on the loader's path{hint}";
        }

        return Directory.Exists(chosen)
            ? $"found no {names} in the folder that --mcl or {Variable} names, or in its " + MclPackage.NativeFolder
            : $"{Variable} names a file that does not exist";
    }

    private static IEnumerable<string> FilesAt(string path, string? unpackInto)
    {
        if (!File.Exists(path))
        {
            return FilesIn(path).Concat(FilesIn(Path.Combine(path, MclPackage.NativeFolder)));
        }

        return MclPackage.IsNamedLikeOne(path) ? FilesIn(MclPackage.Unpack(path, Names, unpackInto)) : [path];
    }

    private static IEnumerable<string> FilesIn(string folder) =>
        Names.Select(name => Path.Combine(folder, name)).Where(File.Exists);

    // The loader would skip a file of the wrong architecture in silence, so its variable's folders are searched here
    // first.
    private static IEnumerable<string> DefaultCandidates() =>
        (Environment.GetEnvironmentVariable(LoaderVariable) ?? "")
            .Split(Path.PathSeparator)
            .Where(Path.IsPathFullyQualified)
            .Prepend(AppContext.BaseDirectory)
            .SelectMany(FilesIn)
            .Concat(Names);

    private static MclNativeInstance? TryLoad(string candidate, List<string> faults)
    {
        var name = Path.GetFileName(candidate);
        if (!NativeLibrary.TryLoad(candidate, out var library))
        {
            if (Path.IsPathRooted(candidate))
            {
                faults.Add($"{name} {ExplainLoadFailure(candidate)}");
            }

            return null;
        }

        if (NativeLibrary.TryGetExport(library, "mclBn_init", out _))
        {
            return new MclNativeInstance(library, name);
        }

        // It stays loaded: before version 3, the library with the C interface depends on this one.
        faults.Add(
            $"{name} does not export mclBn_init, so it is not Herumi's mcl, or only its C++ core from before "
                + $"version 3, which needs {Names[2]} ({DebianPackageNote})"
        );
        return null;
    }

    private static string ExplainLoadFailure(string path)
    {
        var process = RuntimeInformation.ProcessArchitecture;
        return ExecutableHeader.Read(path) switch
        {
            null => "is not a shared library, or cannot be read",
            { IsForThisSystem: false } header => $"is built for {header.Platform}, not for this system",
            { Processor: { } built } when built != process => $"is built for {built}, but this process is {process}",
            _ when Path.GetFileName(path) == "mcl" => $"is a program, not a library ({DebianPackageNote})",
            _ => "would not load: it is a program or is damaged, or a library that it needs is missing"
                + (OperatingSystem.IsWindows() ? $", such as the Visual C++ runtime for {process}" : ""),
        };
    }
}
