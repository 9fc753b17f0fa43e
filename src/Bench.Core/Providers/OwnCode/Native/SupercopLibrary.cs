using System.Runtime.InteropServices;
using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;

namespace Bench.Core.Providers.OwnCode.Native;

/// <summary>A C library whose functions share a stem. It is loaded when a function is first asked for.</summary>
internal sealed unsafe class SupercopLibrary(string path, string stem)
{
    private readonly Lazy<nint> handle = new(() => Load(path));

    /// <summary>Reads the file's header alone, since loaders do not say why they refuse such a file.</summary>
    public static void ThrowIfForeign(string path)
    {
        var process = RuntimeInformation.ProcessArchitecture;
        var mismatch = ExecutableHeader.Read(path) switch
        {
            { IsForThisSystem: false } header => $"is built for {header.Platform}, not for this system",
            { Processor: { } built } when built != process => $"is built for {built}, but this process is {process}",
            _ => null,
        };
        if (mismatch is not null)
        {
            throw new BadInputException(
                $"{NameOf(path)} {mismatch}. Build it for {RuntimeInformation.RuntimeIdentifier}."
            );
        }
    }

    public bool Has(string suffix) => NativeLibrary.TryGetExport(handle.Value, stem + suffix, out _);

    public nint Function(string suffix) =>
        NativeLibrary.TryGetExport(handle.Value, stem + suffix, out var address)
            ? address
            : throw new BadInputException(
                $"{NameOf(path)} does not export {PlainText.Of(stem + suffix, 200)}. Export it with C linkage, or "
                    + "give the stem of the library's own names with symbol=STEM."
            );

    /// <summary>These functions return 0 for success.</summary>
    public void ThrowIfFailed(int status, string suffix)
    {
        if (status != 0)
        {
            throw new InvalidOperationException($"{stem}{suffix} returned {status}");
        }
    }

    private static string NameOf(string path) => PlainText.Of(Path.GetFileName(path));

    private static nint Load(string path)
    {
        nint library;
        try
        {
            library = NativeLibrary.Load(path);
        }
        catch (Exception error) when (error is DllNotFoundException or BadImageFormatException)
        {
            // The loader's own words come last, after the runtime's advice.
            var cause = error.Message.Trim().Split('\n')[^1].TrimEnd('.');
            throw new BadInputException(
                $"{NameOf(path)} cannot be loaded ({PlainText.Printable(cause)}). It must be a shared library, and "
                    + "the libraries that it needs must be installed.",
                error
            );
        }

        // Until this is called, libsodium runs its portable code in place of the fastest.
        if (NativeLibrary.TryGetExport(library, "sodium_init", out var initialise))
        {
            _ = ((delegate* unmanaged[Cdecl]<int>)initialise)();
        }

        return library;
    }
}
