using System.ComponentModel;
using System.Diagnostics;

namespace Bench.App.Running;

/// <summary>Windows may refuse to kill a process that is already ending, as a worker is after Ctrl+C.</summary>
internal static class ProcessEnding
{
    private static readonly TimeSpan Timeout = TimeSpan.FromSeconds(10);

    /// <summary>Returns once the process has gone.</summary>
    public static void End(this Process process, bool entireProcessTree)
    {
        End(() => process.Kill(entireProcessTree), process.WaitForExit);
        process.WaitForExit();
    }

    public static void End(Action kill, Func<TimeSpan, bool> waitForExit)
    {
        try
        {
            kill();
        }
        catch (Exception error) when (error is Win32Exception or AggregateException)
        {
            if (!waitForExit(Timeout))
            {
                throw;
            }
        }
    }
}
