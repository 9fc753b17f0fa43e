using System.Text;
using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>Replaces a file so that a kill, a flat battery or a full disk leaves the old contents or the new, never a part.</summary>
internal static class AtomicFile
{
    public static void WriteText(string path, string text) => WriteBytes(path, Encoding.UTF8.GetBytes(text));

    public static void WriteBytes(string path, ReadOnlySpan<byte> bytes)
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

            File.Move(temporary, path, overwrite: true);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            Discard(temporary);
            throw CannotWrite(path, error);
        }
    }

    /// <summary>A failure may leave a part of the new bytes, and never harms the old.</summary>
    public static void Append(string path, ReadOnlySpan<byte> bytes)
    {
        try
        {
            using var stream = new FileStream(path, FileMode.Append, FileAccess.Write, FileShare.Read, bufferSize: 0);
            stream.Write(bytes);
            stream.Flush(flushToDisk: true);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            throw CannotWrite(path, error);
        }
    }

    private static BadInputException CannotWrite(string path, Exception error) =>
        new(
            $"Cannot write '{path}': {error.Message.TrimEnd('.')}. What was saved before is intact. "
                + "Free some disk space, close any program that holds the file, or choose a writable folder with --out.",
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
