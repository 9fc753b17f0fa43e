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
        File.Move(temporary, Path.Combine(folder, name), overwrite: true);
    }
}
