using System.Globalization;

namespace Bench.Testing;

/// <summary>Writes one attribute as the kernel shows it: whole or not at all, and ending in a newline.</summary>
internal static class SysfsFile
{
    public static void Write(string folder, string name, long value) =>
        Write(folder, name, value.ToString(CultureInfo.InvariantCulture));

    public static void Write(string folder, string name, string text)
    {
        Directory.CreateDirectory(folder);
        var temporary = Path.Combine(folder, "." + name);
        File.WriteAllText(temporary, text + "\n");
        if (!SpinWait.SpinUntil(() => TryMove(temporary, Path.Combine(folder, name)), TimeSpan.FromSeconds(30)))
        {
            throw new IOException($"A reader keeps {name} open.");
        }
    }

    // Windows will not replace the file in the moment when the program reads it.
    private static bool TryMove(string from, string to)
    {
        try
        {
            File.Move(from, to, overwrite: true);
            return true;
        }
        catch (Exception error)
            when (OperatingSystem.IsWindows() && error is (IOException or UnauthorizedAccessException))
        {
            return false;
        }
    }
}
