namespace Bench.Testing;

/// <summary>Keeps a file from being replaced until it is disposed, as Excel does with one that it shows.</summary>
public sealed class FileHolder : IDisposable
{
    private readonly string temporary;
    private readonly FileStream? stream;

    public FileHolder(string path)
    {
        temporary = path + ".tmp";
        if (OperatingSystem.IsWindows())
        {
            stream = new FileStream(path, FileMode.OpenOrCreate, FileAccess.Read, FileShare.Read);
        }
        else
        {
            // Other systems replace an open file, so a folder stands where the new contents would be written first.
            Directory.CreateDirectory(temporary);
        }
    }

    public void Dispose()
    {
        stream?.Dispose();
        if (Directory.Exists(temporary))
        {
            Directory.Delete(temporary);
        }
    }
}
