using System.IO.Compression;
using System.Runtime.InteropServices;
using System.Security.Cryptography;

namespace Bench.Core.Providers.Mcl;

/// <summary>A NuGet package with mcl under <c>runtimes/RID/native</c>. The loader needs it unpacked.</summary>
internal static class MclPackage
{
    private const int MaxMebibytes = 256;

    /// <summary>Where a package keeps the libraries for this process.</summary>
    public static string NativeFolder { get; } = $"runtimes/{SystemName}-{ProcessorName}/native";

    private static string SystemName =>
        OperatingSystem.IsWindows() ? "win"
        : OperatingSystem.IsMacOS() ? "osx"
        : "linux";

    private static string ProcessorName => RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant();

    // Not the temporary folder, where another user could put a library of their own.
    private static string UserCache =>
        Path.Combine(
            Environment.GetFolderPath(
                Environment.SpecialFolder.LocalApplicationData,
                Environment.SpecialFolderOption.DoNotVerify
            ),
            "cryptobench",
            "mcl"
        );

    /// <summary>Some browsers save a package as a zip.</summary>
    public static bool IsNamedLikeOne(string path) => Path.GetExtension(path).ToUpperInvariant() is ".NUPKG" or ".ZIP";

    /// <summary>Unpacks the libraries of these names, once for all runs, and returns their folder.</summary>
    /// <exception cref="MclException">The package cannot be read, or holds none for this process.</exception>
    public static string Unpack(string path, IReadOnlyList<string> names, string? cache)
    {
        try
        {
            using var file = File.OpenRead(path);
            using var package = new ZipArchive(file);
            var libraries = FindLibraries(package, names);
            file.Position = 0;
            var digest = Convert.ToHexString(SHA256.HashData(file), 0, 8);
            var folder = Directory.CreateDirectory(Path.Combine(cache ?? UserCache, digest, NativeFolder)).FullName;
            libraries.ForEach(library => Extract(library, Path.Combine(folder, library.Name)));
            return folder;
        }
        catch (InvalidDataException)
        {
            throw new MclException("the mcl package is damaged, or is not a NuGet package. Download it again");
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw new MclException(
                "the mcl package could not be read, or not unpacked into the user's local data folder. Unzip it "
                    + "yourself, and name that folder with --mcl"
            );
        }
    }

    private static List<ZipArchiveEntry> FindLibraries(ZipArchive package, IReadOnlyList<string> names)
    {
        var libraries = names
            .Select(name => package.GetEntry($"{NativeFolder}/{name}"))
            .OfType<ZipArchiveEntry>()
            .ToList();
        if (libraries.Count == 0)
        {
            throw new MclException(
                $"the package has no {names[0]} in {NativeFolder}. Name one that has, such as Nethermind.MclBindings"
            );
        }

        if (libraries.Exists(library => library.Length > MaxMebibytes << 20))
        {
            throw new MclException(
                $"the package's library is over the limit of {MaxMebibytes} MiB. Unzip it yourself, and name that "
                    + "folder with --mcl"
            );
        }

        return libraries;
    }

    // Under another name first, so that no process loads half a file.
    private static void Extract(ZipArchiveEntry library, string target)
    {
        if (File.Exists(target))
        {
            return;
        }

        var partial = $"{target}.{Guid.NewGuid():N}";
        try
        {
            library.ExtractToFile(partial);
            File.Move(partial, target);
        }
        catch (IOException) when (File.Exists(target))
        {
            // Another process was quicker.
        }
        finally
        {
            File.Delete(partial);
        }
    }
}
