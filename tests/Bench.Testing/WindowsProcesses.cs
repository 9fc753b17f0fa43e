using System.ComponentModel;
using System.Diagnostics;
using System.Runtime.InteropServices;

namespace Bench.Testing;

/// <param name="Created">Tells a process from a later one with the same id.</param>
public sealed record WindowsProcess(int Id, int ParentId, long Created, string Name, double ProcessorSeconds);

/// <summary>What /proc and signals give on Linux. For a 64-bit process on Windows or under Wine.</summary>
public static class WindowsProcesses
{
    private const int SystemProcessInformation = 5;
    private const int LengthMismatch = unchecked((int)0xC0000004);
    private const int CtrlC = 0;
    private const int ParentProcess = -1;

    // Offsets in SYSTEM_PROCESS_INFORMATION, which begins with the distance to the next one.
    private const int CreateTime = 32;
    private const int UserTime = 40;
    private const int KernelTime = 48;
    private const int NameLength = 56;
    private const int NameBuffer = 64;
    private const int ProcessId = 80;
    private const int ParentId = 88;

    private static readonly object ConsoleGate = new();

    public static List<WindowsProcess> All()
    {
        for (var size = 1 << 19; ; size *= 2)
        {
            var buffer = Marshal.AllocHGlobal(size);
            try
            {
                var status = NtQuerySystemInformation(SystemProcessInformation, buffer, size, out _);
                if (status != LengthMismatch)
                {
                    Require(status == 0);
                    return Parse(buffer);
                }
            }
            finally
            {
                Marshal.FreeHGlobal(buffer);
            }
        }
    }

    public static void Suspend(Process process) => Require(NtSuspendProcess(process.Handle) == 0);

    public static void Resume(Process process) => Require(NtResumeProcess(process.Handle) == 0);

    /// <summary>
    /// Reaches every process on the console of <paramref name="process"/>, and returns when that has ended.
    /// </summary>
    public static void PressCtrlC(Process process)
    {
        lock (ConsoleGate)
        {
            // Only a process on the same console can send the event, and it gets the event too.
            FreeConsole();
            Require(AttachConsole(process.Id));
            Require(SetConsoleCtrlHandler(0, add: true));
            Require(GenerateConsoleCtrlEvent(CtrlC, 0));
            process.WaitForExit(TimeSpan.FromMinutes(2));
            FreeConsole();

            // The test runner needs its console back, if it had one.
            AttachConsole(ParentProcess);
            SetConsoleCtrlHandler(0, add: false);
        }
    }

    /// <summary>
    /// A child inherits whether Ctrl+C is ignored, as it is here while one is sent, and under some runners.
    /// </summary>
    public static Process Start(ProcessStartInfo start)
    {
        lock (ConsoleGate)
        {
            SetConsoleCtrlHandler(0, add: false);

            // That gives it a hidden console of its own.
            start.CreateNoWindow = true;
            return Process.Start(start)!;
        }
    }

    private static List<WindowsProcess> Parse(nint entry)
    {
        var processes = new List<WindowsProcess>();
        for (var next = -1; next != 0; entry += next)
        {
            next = Marshal.ReadInt32(entry);
            var name = Marshal.ReadIntPtr(entry, NameBuffer);
            var ticks = Marshal.ReadInt64(entry, UserTime) + Marshal.ReadInt64(entry, KernelTime);
            processes.Add(
                new WindowsProcess(
                    Marshal.ReadInt32(entry, ProcessId),
                    Marshal.ReadInt32(entry, ParentId),
                    Marshal.ReadInt64(entry, CreateTime),
                    name == 0 ? "" : Marshal.PtrToStringUni(name, Marshal.ReadInt16(entry, NameLength) / sizeof(char)),
                    ticks / (double)TimeSpan.TicksPerSecond
                )
            );
        }

        return processes;
    }

    private static void Require(bool succeeded)
    {
        if (!succeeded)
        {
            throw new Win32Exception();
        }
    }

    [DllImport("ntdll.dll")]
    private static extern int NtQuerySystemInformation(int kind, nint buffer, int size, out int needed);

    [DllImport("ntdll.dll")]
    private static extern int NtSuspendProcess(nint process);

    [DllImport("ntdll.dll")]
    private static extern int NtResumeProcess(nint process);

    [DllImport("kernel32.dll")]
    private static extern bool FreeConsole();

    [DllImport("kernel32.dll", SetLastError = true)]
    private static extern bool AttachConsole(int processId);

    [DllImport("kernel32.dll", SetLastError = true)]
    private static extern bool SetConsoleCtrlHandler(nint handler, bool add);

    [DllImport("kernel32.dll", SetLastError = true)]
    private static extern bool GenerateConsoleCtrlEvent(int kind, int group);
}
