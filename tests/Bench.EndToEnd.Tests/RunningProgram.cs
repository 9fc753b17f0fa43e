using System.Diagnostics;
using System.Globalization;

namespace Bench.EndToEnd.Tests;

/// <summary>Watches and disturbs a running <c>cryptobench</c> from outside, on Linux and on Windows.</summary>
internal static class RunningProgram
{
    private const string WindowsName = "cryptobench.exe";

    public static void SkipUnlessSupported() =>
        Assert.SkipUnless(
            OperatingSystem.IsLinux() || OperatingSystem.IsWindows(),
            "Finds and signals other processes, as Linux and Windows allow it."
        );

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
        WaitUntil(() => (worker = FindWorker(parent.Process.Id)) is not null);
        return worker!.Value;
    }

    public static bool IsAlive(int processId) =>
        OperatingSystem.IsWindows()
            ? WindowsProcesses.All().Exists(process => process.Id == processId && process.Name == WindowsName)
            : Status(processId) is [not "Z", ..];

    /// <param name="name">TERM, KILL, STOP or CONT. On Windows, TERM is Ctrl+C.</param>
    public static void Signal(int processId, string name)
    {
        if (!OperatingSystem.IsWindows())
        {
            Assert.Equal(0, ChildProcess.Run("sh", "-c", $"kill -{name} {processId}").ExitCode);
            return;
        }

        using var process = Process.GetProcessById(processId);
        Action<Process> send = name switch
        {
            "TERM" => WindowsProcesses.PressCtrlC,
            "STOP" => WindowsProcesses.Suspend,
            "CONT" => WindowsProcesses.Resume,
            _ => target => target.Kill(),
        };
        send(process);
    }

    private static int? FindWorker(int parentId) =>
        OperatingSystem.IsWindows()
            ? WindowsProcesses.All().Find(process => process.ParentId == parentId && process.Name == WindowsName)?.Id
            : Process.GetProcessesByName("cryptobench").FirstOrDefault(process => IsWorkerOf(process.Id, parentId))?.Id;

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
