namespace Bench.Energy.Tests.Platform.Linux;

/// <summary>Folders laid out as the kernel does: one value a file, ending in a newline.</summary>
internal sealed class SysfsTree : IDisposable
{
    private readonly TempFolder temp = new();

    public string Root => temp.Path;

    public string this[string relativePath] => temp[relativePath];

    /// <param name="values">As <c>status=Discharging energy_now=5</c>; <c>+</c> stands for a space.</param>
    /// <returns>The folder.</returns>
    public string Set(string folder, string values)
    {
        foreach (var pair in values.Split(' ').Select(pair => pair.Split('=')))
        {
            temp.Write(Path.Combine(folder, pair[0]), pair[1].Replace('+', ' ') + "\n");
        }

        return temp[folder];
    }

    public void WriteRaw(string relativePath, string text) => temp.Write(relativePath, text);

    public void Dispose() => temp.Dispose();
}
