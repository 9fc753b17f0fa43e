using System.Diagnostics;
using System.Text;

namespace Bench.Testing;

public sealed record Finished(int ExitCode, string Output, string Error);

/// <summary>A program under test, with its output collected. Disposing kills it and its children.</summary>
public sealed class ChildProcess : IDisposable
{
    private readonly Task<string> output;
    private readonly Task<string> error;

    public ChildProcess(
        string program,
        IEnumerable<string> arguments,
        IReadOnlyDictionary<string, string>? environment = null,
        string? folder = null
    )
    {
        var start = new ProcessStartInfo(program, arguments)
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
            StandardOutputEncoding = Encoding.UTF8,
            StandardErrorEncoding = Encoding.UTF8,
            WorkingDirectory = folder,
        };
        foreach (var (name, value) in environment ?? new Dictionary<string, string>())
        {
            start.Environment[name] = value;
        }

        Process = OperatingSystem.IsWindows() ? WindowsProcesses.Start(start) : Process.Start(start)!;
        Process.StandardInput.Close();
        output = Task.Factory.StartNew(Process.StandardOutput.ReadToEnd, TaskCreationOptions.LongRunning);
        error = Task.Factory.StartNew(Process.StandardError.ReadToEnd, TaskCreationOptions.LongRunning);
    }

    public Process Process { get; }

    public static Finished Run(string program, params string[] arguments)
    {
        using var child = new ChildProcess(program, arguments);
        return child.Wait();
    }

    /// <param name="minutes">A guard against hangs, far above any honest duration.</param>
    public Finished Wait(double minutes = 5) =>
        Process.WaitForExit(TimeSpan.FromMinutes(minutes))
            ? new Finished(Process.ExitCode, output.Result, error.Result)
            : throw new TimeoutException($"{Process.StartInfo.FileName} did not end within {minutes} minutes.");

    public void Dispose()
    {
        if (!Process.HasExited)
        {
            Process.Kill(entireProcessTree: true);
        }

        Process.WaitForExit();
        Process.Dispose();
    }
}
