using System.Runtime.InteropServices;

namespace Bench.Energy.Platform.Linux;

/// <summary>
/// Reads the start of a file as cheaply as the system allows, since a sampler does so dozens of times a second.
/// </summary>
internal static partial class PseudoFileReader
{
    private const int ReadOnlyNonBlockingCloseOnExec = 0x80800;
    private const int NotPermitted = 1;
    private const int AccessDenied = 13;

    /// <returns>A length below zero where it cannot be read.</returns>
    public static (int Length, bool IsForbidden) Read(string path, Span<byte> bytes) =>
        OperatingSystem.IsLinux() ? ReadDirectly(path, bytes) : ReadPortably(path, bytes);

    // .NET's own way also locks the file and asks for its status, and throws when a driver has no data.
    private static (int Length, bool IsForbidden) ReadDirectly(string path, Span<byte> bytes)
    {
        var file = Open(path, ReadOnlyNonBlockingCloseOnExec);
        if (file < 0)
        {
            return (-1, Marshal.GetLastPInvokeError() is NotPermitted or AccessDenied);
        }

        var length = (int)ReadBytes(file, bytes, (nuint)bytes.Length);
        _ = Close(file);
        return (length, false);
    }

    private static (int Length, bool IsForbidden) ReadPortably(string path, Span<byte> bytes)
    {
        try
        {
            using var handle = File.OpenHandle(
                path,
                FileMode.Open,
                FileAccess.Read,
                FileShare.ReadWrite | FileShare.Delete
            );
            return (RandomAccess.Read(handle, bytes, 0), false);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or NotSupportedException)
        {
            return (-1, error is UnauthorizedAccessException);
        }
    }

    [LibraryImport("libc", EntryPoint = "open", SetLastError = true, StringMarshalling = StringMarshalling.Utf8)]
    private static partial int Open(string path, int flags);

    [LibraryImport("libc", EntryPoint = "read")]
    private static partial nint ReadBytes(int file, Span<byte> bytes, nuint count);

    [LibraryImport("libc", EntryPoint = "close")]
    private static partial int Close(int file);
}
