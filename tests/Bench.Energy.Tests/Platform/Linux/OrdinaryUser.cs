using System.Runtime.InteropServices;

namespace Bench.Energy.Tests.Platform.Linux;

/// <summary>
/// Until disposed, file modes bind this thread even if the tests run as root. For any other user it changes nothing.
/// </summary>
internal sealed class OrdinaryUser : IDisposable
{
    private const int Nobody = 65534;

    private readonly int before = SetFileSystemUser(Nobody);

    public void Dispose() => _ = SetFileSystemUser(before);

    [DllImport("libc", EntryPoint = "setfsuid")]
    private static extern int SetFileSystemUser(int user);
}
