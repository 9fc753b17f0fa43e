using System.Text;
using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>
/// Replaces a file so that a kill, a flat battery or a full disk leaves the old contents or the new, never a part.
/// </summary>
internal static class AtomicFile
{
    // A run cannot go on without its logs, so it waits longer for them than for any other file.
    private static readonly TimeSpan LogTimeout = TimeSpan.FromSeconds(10);

    /// <param name="timeout">How long to wait for another program to let go of the file; a moment by default.</param>
    public static void WriteText(string path, string text, TimeSpan? timeout = null) =>
        WriteBytes(path, Encoding.UTF8.GetBytes(text), timeout);

    /// <inheritdoc cref="WriteText"/>
    public static void WriteBytes(string path, ReadOnlySpan<byte> bytes, TimeSpan? timeout = null)
    {
        var temporary = path + ".tmp";
        try
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path))!);
            using (
                var stream = new FileStream(temporary, FileMode.Create, FileAccess.Write, FileShare.None, bufferSize: 0)
            )
            {
                stream.Write(bytes);
                stream.Flush(flushToDisk: true);
            }

            HeldFile.Retry(() => File.Move(temporary, path, overwrite: true), timeout ?? HeldFile.Briefly);
        }
        catch (Exception error) when (IsWriteFailure(error))
        {
            Discard(temporary);
            throw CannotWrite(path, error);
        }
    }

    /// <summary>A failure may leave a part of the new bytes, and never harms the old.</summary>
    public static void Append(string path, ReadOnlySpan<byte> bytes)
    {
        using var stream = Open(path, FileMode.Append, FileAccess.Write);
        try
        {
            stream.Write(bytes);
            stream.Flush(flushToDisk: true);
        }
        catch (Exception error) when (IsWriteFailure(error))
        {
            throw CannotWrite(path, error);
        }
    }

    /// <summary>Opens a log, unbuffered, to add to it.</summary>
    public static FileStream Open(string path, FileMode mode, FileAccess access)
    {
        try
        {
            FileStream? stream = null;
            HeldFile.Retry(
                () => stream = new FileStream(path, mode, access, FileShare.Read, bufferSize: 0),
                LogTimeout
            );
            return stream!;
        }
        catch (Exception error) when (IsWriteFailure(error))
        {
            throw CannotWrite(path, error);
        }
    }

    public static void Delete(string path)
    {
        try
        {
            HeldFile.Retry(() => File.Delete(path), HeldFile.Briefly);
        }
        catch (Exception error) when (IsWriteFailure(error))
        {
            throw CannotWrite(path, error);
        }
    }

    /// <summary>.NET reports a limit on the size of files as an argument out of range.</summary>
    public static bool IsWriteFailure(Exception error) =>
        error is IOException or UnauthorizedAccessException or ArgumentOutOfRangeException;

    public static BadInputException CannotWrite(string path, Exception error) =>
        error is ArgumentOutOfRangeException
            ? new(
                $"Cannot write '{path}': it would pass the limit on a file's size. What was saved before is intact. "
                    + "Raise the limit (ulimit -f), or use another disk.",
                error
            )
            : new(
                $"Cannot write '{path}': {error.Message.TrimEnd('.')}. What was saved before is intact. "
                    + "Close any program that holds the file, free some disk space, or use a writable folder.",
                error
            );

    private static void Discard(string temporary)
    {
        try
        {
            File.Delete(temporary);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // The caller reports the first error, which says more.
        }
    }
}
