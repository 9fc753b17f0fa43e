namespace Bench.Testing;

/// <summary>A scratch folder that is deleted with its contents.</summary>
public sealed class TempFolder : IDisposable
{
    public string Path { get; } = Directory.CreateTempSubdirectory("cryptobench-").FullName;

    public string this[string relativePath] => System.IO.Path.Combine(Path, relativePath);

    /// <returns>The file's full path.</returns>
    public string Write(string relativePath, string text)
    {
        var path = this[relativePath];
        Directory.CreateDirectory(System.IO.Path.GetDirectoryName(path)!);
        File.WriteAllText(path, text);
        return path;
    }

    public void Dispose() => Directory.Delete(Path, recursive: true);
}
