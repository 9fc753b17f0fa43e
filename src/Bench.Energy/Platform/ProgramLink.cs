using System.Collections.Concurrent;
using System.ComponentModel;
using System.Diagnostics;
using Bench.Energy.Sources.Meters;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Platform;

/// <summary>
/// The standard output of a program, started without a shell. Its command line and its error output may hold secrets,
/// so neither is repeated.
/// </summary>
internal sealed class ProgramLink : ILink
{
    private readonly Process process;
    private readonly IDisposable? leash;
    private readonly BlockingCollection<byte[]> chunks = new(boundedCapacity: 1024);
    private readonly CancellationTokenSource closing = new();

    public ProgramLink(IReadOnlyList<string> words)
    {
        try
        {
            process = Process.Start(
                new ProcessStartInfo(words[0], words.Skip(1))
                {
                    RedirectStandardInput = true,
                    RedirectStandardOutput = true,
                    RedirectStandardError = true,
                    CreateNoWindow = true,
                }
            )!;
        }
        catch (Win32Exception error)
        {
            throw new MeterException(
                $"the program cannot be started ({new Win32Exception(error.NativeErrorCode).Message.TrimEnd('.')})",
                "Give its full path, in quotes if that holds spaces. No shell is used, "
                    + "so put a script's interpreter before the script."
            );
        }

        leash = ChildProcessGuard.Attach(process);
        Pump(process.StandardOutput.BaseStream, keep: true);
        Pump(process.StandardError.BaseStream, keep: false);
    }

    public void Write(ReadOnlySpan<byte> bytes) => throw new NotSupportedException("A program is only listened to.");

    public int Read(Span<byte> buffer, double seconds)
    {
        if (chunks.TryTake(out var chunk, TimeSpan.FromSeconds(seconds)))
        {
            chunk.CopyTo(buffer);
            return chunk.Length;
        }

        if (!chunks.IsCompleted)
        {
            return 0;
        }

        var how = process.WaitForExit(TimeSpan.FromSeconds(1))
            ? $"ended with exit code {process.ExitCode}"
            : "closed its output";
        throw new EnergySourceException(
            $"The program of the energy source 'command' {how}. "
                + "It must keep printing readings until it is stopped; run it by itself to see why it does not."
        );
    }

    public void Dispose()
    {
        closing.Cancel();
        try
        {
            process.Kill(entireProcessTree: true);
            process.WaitForExit(TimeSpan.FromSeconds(2));
        }
        catch (Exception error) when (error is Win32Exception or AggregateException)
        {
            // It runs with more rights than we have. Closing its pipes is all that is left.
        }

        leash?.Dispose();
        process.StandardInput.Dispose();
        process.Dispose();
        closing.Dispose();
    }

    // Pipes cannot be read with a time limit, so each has a thread.
    private void Pump(Stream pipe, bool keep)
    {
        var closed = closing.Token;
        new Thread(() =>
        {
            var buffer = new byte[ILink.Chunk];
            try
            {
                while (!closed.IsCancellationRequested && pipe.Read(buffer) is > 0 and var count)
                {
                    if (keep)
                    {
                        chunks.Add(buffer[..count], closed);
                    }
                }
            }
            catch (Exception error) when (error is IOException or ObjectDisposedException or OperationCanceledException)
            {
                // The link was disposed.
            }

            pipe.Dispose();
            if (keep)
            {
                chunks.CompleteAdding();
            }
        })
        {
            IsBackground = true,
            Name = "Meter program",
        }.Start();
    }
}
