using System.Text;
using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>
/// Reads a file that the program saved, up to a limit on the bytes read: a device or a pipe has no length.
/// </summary>
internal static class SavedText
{
    private const int MaxMebibytes = 512;

    /// <summary>As UTF-8 without a byte order mark, however an editor has saved the file since.</summary>
    /// <param name="mayBegin">Given the first character that is not white space. False ends the reading there.</param>
    public static ArraySegment<byte> Read(string path, Func<char, bool> mayBegin)
    {
        // A run may be appending to the file, or removing it, at this moment.
        using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
        ThrowIfTooLarge(path, file.CanSeek ? file.Length : 0);
        using var reader = new StreamReader(file);
        var bytes = new MemoryStream(file.CanSeek ? (int)file.Length : 0);
        using var writer = new StreamWriter(bytes, new UTF8Encoding(encoderShouldEmitUTF8Identifier: false));
        var chunk = new char[1 << 16];
        var hasBegun = false;
        while (reader.Read(chunk) is > 0 and var count)
        {
            writer.Write(chunk, 0, count);
            ThrowIfTooLarge(path, bytes.Length);
            if (!hasBegun && chunk.AsSpan(0, count).TrimStart() is [var first, ..])
            {
                hasBegun = true;
                if (!mayBegin(first))
                {
                    break;
                }
            }
        }

        writer.Flush();
        return new ArraySegment<byte>(bytes.GetBuffer(), 0, (int)bytes.Length);
    }

    private static void ThrowIfTooLarge(string path, long bytes)
    {
        if (bytes > MaxMebibytes << 20)
        {
            throw new BadInputException(
                $"'{path}' is over the limit of {MaxMebibytes} MiB, so this program did not write it. "
                    + "Name another file."
            );
        }
    }
}
