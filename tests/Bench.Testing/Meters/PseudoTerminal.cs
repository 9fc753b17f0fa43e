using System.Runtime.InteropServices;
using Xunit;

namespace Bench.Testing.Meters;

/// <summary>
/// Serves a fake on a serial port that is a pseudo-terminal. Creating one skips the test anywhere but on Linux.
/// </summary>
public sealed partial class PseudoTerminal : IDisposable
{
    private const int ReadWriteNoControlNoBlockNoInherit = 0x2 | 0x100 | 0x800 | 0x80000;

    private readonly FakeMeter meter;
    private readonly int master;
    private readonly Task serving;
    private volatile bool stopping;

    public PseudoTerminal(FakeMeter meter)
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Needs Linux's pseudo-terminals.");
        this.meter = meter;
        master = OpenMaster(ReadWriteNoControlNoBlockNoInherit);
        var (name, settings) = (new byte[128], new byte[256]);
        Assert.True(
            master >= 0
                && Unlock(master) == 0
                && SlaveName(master, name, name.Length) == 0
                && GetSettings(master, settings) == 0,
            "No pseudo-terminal could be made."
        );

        // Until the port is opened and set up, the terminal would echo what the fake prints.
        MakeRaw(settings);
        Assert.Equal(0, SetSettings(master, 0, settings));
        Port = System.Text.Encoding.ASCII.GetString(name).TrimEnd('\0');
        meter.Connect();
        serving = Task.Factory.StartNew(Serve, TaskCreationOptions.LongRunning);
    }

    public string Port { get; }

    /// <summary>To the other end, this is the adapter being pulled out.</summary>
    public void Dispose()
    {
        if (!stopping)
        {
            stopping = true;
            serving.GetAwaiter().GetResult();
            _ = Close(master);
        }
    }

    [LibraryImport("libc", EntryPoint = "posix_openpt")]
    private static partial int OpenMaster(int flags);

    [LibraryImport("libc", EntryPoint = "unlockpt")]
    private static partial int Unlock(int file);

    [LibraryImport("libc", EntryPoint = "ptsname_r")]
    private static partial int SlaveName(int file, Span<byte> name, nint length);

    [LibraryImport("libc", EntryPoint = "tcgetattr")]
    private static partial int GetSettings(int file, Span<byte> settings);

    [LibraryImport("libc", EntryPoint = "cfmakeraw")]
    private static partial void MakeRaw(Span<byte> settings);

    [LibraryImport("libc", EntryPoint = "tcsetattr")]
    private static partial int SetSettings(int file, int when, Span<byte> settings);

    [LibraryImport("libc", EntryPoint = "read")]
    private static partial nint Read(int file, Span<byte> bytes, nint length);

    [LibraryImport("libc", EntryPoint = "write")]
    private static partial nint Write(int file, ReadOnlySpan<byte> bytes, nint length);

    [LibraryImport("libc", EntryPoint = "close")]
    private static partial int Close(int file);

    private void Serve()
    {
        var buffer = new byte[4096];
        List<byte> unsent = [];
        while (!stopping)
        {
            var count = (int)Math.Max(0, Read(master, buffer, buffer.Length));
            unsent.AddRange(meter.Exchange(buffer[..count]));
            unsent.RemoveRange(0, (int)Math.Max(0, Write(master, CollectionsMarshal.AsSpan(unsent), unsent.Count)));
            Thread.Sleep(2);
        }
    }
}
