using System.ComponentModel;
using System.Diagnostics;
using System.Globalization;
using Bench.Energy.Platform.Windows;
using Microsoft.Win32.SafeHandles;

namespace Bench.Energy.Platform;

/// <summary>Ends a child even when this process is killed and can run no code of its own.</summary>
internal static class ChildProcessGuard
{
    /// <returns>What to dispose once the child has ended, or null if this system offers no way.</returns>
    public static IDisposable? Attach(Process child) =>
        OperatingSystem.IsWindows() ? PutInJob(child) : Watchdog.Start(child);

    private static unsafe SafeFileHandle PutInJob(Process child)
    {
        var limits = new JobLimits { Flags = Win32Constants.KillOnJobClose };
        var job = NativeMethods.CreateJobObjectW(0, null);
        _ =
            NativeMethods.SetInformationJobObject(
                job,
                Win32Constants.JobLimitsClass,
                &limits,
                Environment.Is64BitProcess ? sizeof(JobLimits) : JobLimits.BytesIn32BitProcess
            ) != 0
            && NativeMethods.AssignProcessToJobObject(job, child.SafeHandle) != 0;
        return job;
    }

    /// <summary>
    /// Waits on a pipe from this process, which closes however this process ends. It sees the child's id and none of
    /// the user's words.
    /// </summary>
    private sealed class Watchdog(Process shell) : IDisposable
    {
        private const string Script = "trap '' INT TERM HUP; read -r _; kill -KILL \"$0\" 2>/dev/null";

        public static Watchdog? Start(Process child)
        {
            try
            {
                return new Watchdog(
                    Process.Start(
                        new ProcessStartInfo("/bin/sh", ["-c", Script, child.Id.ToString(CultureInfo.InvariantCulture)])
                        {
                            RedirectStandardInput = true,
                        }
                    )!
                );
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
