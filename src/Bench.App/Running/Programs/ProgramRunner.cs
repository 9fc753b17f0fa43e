using System.ComponentModel;
using System.Diagnostics;
using System.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Meters.Plugs;

namespace Bench.App.Running.Programs;

/// <summary>Runs a user's program to its end, without a shell, with no input and its output discarded.</summary>
internal sealed class ProgramRunner(IReadOnlyList<string> command, TimeSpan timeout, CancellationToken interrupted)
{
    private const int ErrorTailBytes = 400;

    // A child of the program may keep its pipes open for ever.
    private static readonly TimeSpan ErrorTimeout = TimeSpan.FromSeconds(1);

    private string Name => PlainText.Of(command[0]);

    /// <returns>The seconds from its start to its exit.</returns>
    /// <exception cref="ProgramFailedException">It ran out of time, or its exit code was not 0.</exception>
    public double Run()
    {
        var start = new ProcessStartInfo(command[0], command.Skip(1))
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
        };
        start.Environment.Remove(PlugAddress.PasswordVariable);

        var started = Stopwatch.GetTimestamp();
        using var process = Start(start);
        using var output = process.StandardOutput;
        using var errors = process.StandardError;
        using var onInterrupt = interrupted.Register(() => process.End(entireProcessTree: true));
        process.StandardInput.Close();
        _ = output.BaseStream.CopyToAsync(Stream.Null, CancellationToken.None);
        var lastError = ReadTail(errors.BaseStream);
        var hasExited = process.WaitForExit(timeout);
        var seconds = Stopwatch.GetElapsedTime(started).TotalSeconds;

        interrupted.ThrowIfCancellationRequested();
        if (!hasExited)
        {
            process.End(entireProcessTree: true);
            throw new ProgramFailedException(
                $"'{Name}' did not end within {timeout.TotalSeconds} s. Give it less work, or raise --timeout."
            );
        }

        if (process.ExitCode != 0)
        {
            var words = lastError.Wait(ErrorTimeout) ? PlainText.Printable(lastError.Result).Trim() : "";
            throw new ProgramFailedException(
                $"'{Name}' exited with code {process.ExitCode}, and only runs that succeed are measured. "
                    + (words.Length > 0 ? $"Its last words: {words}" : "Run it alone to see why.")
            );
        }

        return seconds;
    }

    private static async Task<string> ReadTail(Stream stream)
    {
        var buffer = new byte[4096];
        byte[] tail = [];
        while (await stream.ReadAsync(buffer) is > 0 and var count)
        {
            tail = [.. tail.Concat(buffer[Math.Max(0, count - ErrorTailBytes)..count]).TakeLast(ErrorTailBytes)];
        }

        return Encoding.UTF8.GetString(tail);
    }

    private Process Start(ProcessStartInfo start)
    {
        try
        {
            return Process.Start(start)!;
        }
        catch (Win32Exception error)
        {
            var cause = error.NativeErrorCode == 0 ? error.Message : new Win32Exception(error.NativeErrorCode).Message;
            throw new BadInputException(
                $"Cannot start '{Name}': {cause.TrimEnd('.')}. Name a program's file, then each argument apart. "
                    + "No shell is used; for one, write -- sh -c 'COMMAND' or -- cmd /c COMMAND.",
                error
            );
        }
    }
}

/// <summary>A run of the user's program did not succeed, so nothing is reported.</summary>
internal sealed class ProgramFailedException(string message) : Exception(message);
