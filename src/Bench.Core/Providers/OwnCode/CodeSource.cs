using System.Security.Cryptography;
using Bench.Core.Primitives;

namespace Bench.Core.Providers.OwnCode;

/// <summary>A user's file, as the command line names it. It holds a path, so it is never saved.</summary>
/// <param name="Native">Null for a plug-in.</param>
internal sealed record CodeSource(string Path, NativeBinding? Native = null)
{
    private const long MaxBytes = 1L << 30;

    public static CodeSource Plugin(string path) => new(ExistingFile(path, "plug-in"));

    /// <param name="text">As <c>ID=LIBRARY[,symbol=STEM][,name=PROVIDER]</c>.</param>
    public static CodeSource Library(string text)
    {
        var parts = text.Split('=', 2);
        if (parts is not [{ Length: > 0 } algorithm, { Length: > 0 } path])
        {
            throw new BadInputException(
                $"'{PlainText.Of(text)}' names no algorithm or no library. {NativeBinding.Hint}"
            );
        }

        // Settings are taken from the end, so that the path may hold commas.
        var settings = new Dictionary<string, string>();
        while (!File.Exists(path) && path.LastIndexOf(',') is > 0 and var comma)
        {
            if (path[(comma + 1)..].Split('=', 2, StringSplitOptions.TrimEntries) is not [var name, var value])
            {
                break;
            }

            if (name is not ("symbol" or "name") || value.Length == 0 || !settings.TryAdd(name, value))
            {
                throw new BadInputException(
                    $"The setting '{PlainText.Of(name)}' is unknown, empty or repeated. {NativeBinding.Hint}"
                );
            }

            path = path[..comma];
        }

        var provider = settings.GetValueOrDefault("name", NativeBinding.DefaultProvider);
        return new(ExistingFile(path, "library"), new(algorithm, settings.GetValueOrDefault("symbol"), provider));
    }

    /// <summary>What a run records of a file.</summary>
    public static CodeFile Fingerprint(string path)
    {
        var name = PlainText.Of(System.IO.Path.GetFileName(path), maxLength: 255);
        var file = new FileInfo(path);
        var target = file.ResolveLinkTarget(returnFinalTarget: true) as FileInfo ?? file;

        // A pipe or a device has no length, and reading one might never end.
        if (target.Length is 0 or > MaxBytes)
        {
            throw new BadInputException($"{name} is empty, or over the limit of 1 GiB. Name the built library.");
        }

        using var stream = target.OpenRead();
        return new CodeFile(name, Convert.ToHexString(SHA256.HashData(stream)).ToLowerInvariant());
    }

    private static string ExistingFile(string path, string what) =>
        File.Exists(path)
            ? System.IO.Path.GetFullPath(path)
            : throw new BadInputException(
                $"There is no {what} at '{PlainText.Printable(path)}'. Give its path; no folder is searched."
            );
}

/// <summary>What a C library is used for.</summary>
/// <param name="Symbol">The stem of its functions' names; null for SUPERCOP's.</param>
internal sealed record NativeBinding(string Algorithm, string? Symbol, string Provider)
{
    public const string DefaultProvider = "native";

    public const string Hint =
        "Write ID=LIBRARY[,symbol=STEM][,name=PROVIDER], as in sha256=./libmine.so,symbol=my_sha256.";
}
