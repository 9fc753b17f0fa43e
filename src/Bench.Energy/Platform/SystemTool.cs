using System.Diagnostics;

namespace Bench.Energy.Platform;

/// <summary>One of the operating system's own programs. Disposing ends it.</summary>
internal sealed class SystemTool : IDisposable
{
    private readonly Process process;

    private SystemTool(Process process)
    {
        this.process = process;
        process.BeginErrorReadLine();
    }

    public TextReader Output => process.StandardOutput;

    /// <summary>
    /// Null where there is no such program. Its input stays open until this process ends, however it ends.
    /// </summary>
    public static SystemTool? Start(string program, params string[] arguments)
    {
        var start = new ProcessStartInfo(program, arguments)
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
        };
        return OptionalCall.Try(() => Process.Start(start)) is { } process ? new SystemTool(process) : null;
    }

    /// <summary>What it prints; null where it is missing, fails or takes too long.</summary>
    public static string? Run(TimeSpan limit, string program, params string[] arguments)
    {
        using var tool = Start(program, arguments);
        var output = tool?.Output.ReadToEndAsync();
        return tool is not null && tool.process.WaitForExit(limit) && tool.process.ExitCode == 0
            ? output!.GetAwaiter().GetResult()
            : null;
    }

    public void Dispose()
    {
        OptionalCall.Try(() =>
        {
            process.StandardInput.Close();
            process.Kill();
            return process.WaitForExit(TimeSpan.FromSeconds(1));
        });
        process.Dispose();
    }
}
