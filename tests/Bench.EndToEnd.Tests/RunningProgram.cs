using System.Diagnostics;
using System.Globalization;

namespace Bench.EndToEnd.Tests;

/// <summary>Watches and disturbs a running <c>cryptobench</c> from outside. Linux only.</summary>
internal static class RunningProgram
{
    public static void SkipUnlessLinux() =>
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Finds workers through /proc and sends POSIX signals.");

    public static void WaitUntil(Func<bool> condition) =>
        Assert.True(
            SpinWait.SpinUntil(
                () =>
                {
                    Thread.Sleep(10);
                    return condition();
                },
                TimeSpan.FromMinutes(2)
            ),
            "The awaited state never came."
        );

    public static int Worker(this ChildProcess parent)
    {
        int? worker = null;
        WaitUntil(() =>
            (
                worker = Process
                    .GetProcessesByName("cryptobench")
                    .FirstOrDefault(process => IsWorkerOf(process.Id, parent.Process.Id))
                    ?.Id
            )
                is not null
        );
        return worker!.Value;
    }

    public static bool IsAlive(int processId) => Status(processId) is [not "Z", ..];

    public static void Signal(int processId, string name) =>
        Assert.Equal(0, ChildProcess.Run("sh", "-c", $"kill -{name} {processId}").ExitCode);

    private static bool IsWorkerOf(int processId, int parentId) =>
        Status(processId) is [not "Z", var parent, ..]
        && parent == parentId.ToString(CultureInfo.InvariantCulture)
        && Read(processId, "cmdline").Contains("worker");

    private static string[] Status(int processId) =>
        Read(processId, "stat").Split(") ")[^1].Split(' ', StringSplitOptions.RemoveEmptyEntries);

    private static string Read(int processId, string file)
    {
        try
        {
            return File.ReadAllText($"/proc/{processId}/{file}");
        }
        catch (IOException)
        {
            return "";
        }
    }
}
