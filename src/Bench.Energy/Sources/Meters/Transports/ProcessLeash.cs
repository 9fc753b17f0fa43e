using System.ComponentModel;
using System.Diagnostics;
using System.Globalization;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace Bench.Energy.Sources.Meters.Transports;

/// <summary>Ends a child even when this process is killed and can run no code of its own.</summary>
internal static partial class ProcessLeash
{
    /// <returns>What to dispose once the child has ended, or null if this system offers no way.</returns>
    public static IDisposable? Attach(Process child) => OperatingSystem.IsWindows() ? PutInJob(child) : Watchdog.Start(child);

    private static SafeFileHandle PutInJob(Process child)
    {
        const int ExtendedLimitInformation = 9;
        const uint KillOnJobClose = 0x2000;

        // JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose LimitFlags follow two 64-bit times.
        var limits = new uint[(Environment.Is64BitProcess ? 144 : 112) / sizeof(uint)];
        limits[4] = KillOnJobClose;
        var job = CreateJobObjectW(0, 0);
        _ = SetInformationJobObject(job, ExtendedLimitInformation, limits, limits.Length * sizeof(uint)) && AssignProcessToJobObject(job, child.SafeHandle);
        return job;
    }

    [LibraryImport("kernel32.dll")]
    private static partial SafeFileHandle CreateJobObjectW(nint attributes, nint name);

    [LibraryImport("kernel32.dll")]
    [return: MarshalAs(UnmanagedType.Bool)]
    private static partial bool SetInformationJobObject(SafeFileHandle job, int kind, [In] uint[] information, int bytes);

    [LibraryImport("kernel32.dll")]
    [return: MarshalAs(UnmanagedType.Bool)]
    private static partial bool AssignProcessToJobObject(SafeFileHandle job, SafeProcessHandle process);

    /// <summary>Waits on a pipe from this process, which closes however this process ends. It sees the child's id and none of the user's words.</summary>
    private sealed class Watchdog(Process shell) : IDisposable
    {
        private const string Script = "trap '' INT TERM HUP; read -r _; kill -KILL \"$0\" 2>/dev/null";

        public static Watchdog? Start(Process child)
        {
            try
            {
                return new Watchdog(Process.Start(new ProcessStartInfo("/bin/sh", ["-c", Script, child.Id.ToString(CultureInfo.InvariantCulture)]) { RedirectStandardInput = true })!);
            }
            catch (Win32Exception)
            {
                return null;
            }
        }

        public void Dispose()
        {
            // Killed first, because the child's id may by now be another's.
            shell.Kill();
            shell.WaitForExit();
            shell.StandardInput.Dispose();
            shell.Dispose();
        }
    }
}
