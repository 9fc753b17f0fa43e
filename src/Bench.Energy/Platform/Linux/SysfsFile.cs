using System.Globalization;
using System.Text;

namespace Bench.Energy.Platform.Linux;

/// <summary>
/// One attribute of a device. It is opened for each read, so that a file replaced by a rename is followed.
/// </summary>
internal sealed class SysfsFile(string folder, string name)
{
    /// <summary>The kernel gives an attribute one page.</summary>
    private const int MaxBytes = 4096;

    private readonly string path = Path.Combine(folder, name);
    private bool endedInNewline;

    public bool Exists => File.Exists(path);

    /// <summary>The last read failed for want of permission.</summary>
    public bool IsForbidden { get; private set; }

    /// <summary>A value that is wanted once, such as a name. Null where the device has none.</summary>
    public static string? Text(string folder, string name) => new SysfsFile(folder, name).ReadWithRetries();

    public static long? Number(string folder, string name) => Parse(Text(folder, name));

    public static long? Parse(string? text) =>
        long.TryParse(text, NumberStyles.Integer, CultureInfo.InvariantCulture, out var value) ? value : null;

    /// <summary>The folders inside, in order of name; none where there is no such folder.</summary>
    public static string[] Folders(string? parent, string pattern = "*")
    {
        try
        {
            return Directory.Exists(parent)
                ? [.. Directory.GetDirectories(parent, pattern).Order(StringComparer.Ordinal)]
                : [];
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return [];
        }
    }

    public long? ReadNumber() => Parse(Read());

    /// <summary>
    /// Waits a moment for a file that is being written, but not for one that is missing or has no data.
    /// </summary>
    public string? ReadWithRetries() =>
        Exists && Contents() is { } text ? (text.Length > 0 ? text : Polling.WithRetries(Read)) : null;

    /// <summary>Null when the file is missing, empty or cut short, or its driver has no data.</summary>
    public string? Read() => Contents() is { Length: > 0 } text ? text : null;

    /// <summary>Empty when the file was caught while being written; null when it cannot be read at all.</summary>
    private string? Contents()
    {
        Span<byte> bytes = stackalloc byte[MaxBytes];
        (var length, IsForbidden) = PseudoFileReader.Read(path, bytes);
        if (length < 0)
        {
            return null;
        }

        bytes = bytes[..length];
        if (bytes.IsEmpty)
        {
            return "";
        }

        var wasTerminated = endedInNewline;
        endedInNewline = bytes[^1] == '\n';
        return wasTerminated && !endedInNewline
            ? ""
            : Encoding.UTF8.GetString(bytes).Trim('\uFEFF', '\0', ' ', '\t', '\r', '\n');
    }
}
