using System.Collections.Concurrent;
using System.ComponentModel;
using System.Diagnostics;

namespace Bench.App.Running.Workers;

/// <summary>The parent's handle on one worker. Disposing kills it.</summary>
internal sealed class WorkerProcess : IWorker
{
    // We wait for a reply in slices. One that lasts much too long shows that we were not running either.
    private static readonly TimeSpan Slice = TimeSpan.FromSeconds(0.5);
    private static readonly TimeSpan ShortestPause = TimeSpan.FromSeconds(3);

    private readonly BlockingCollection<Reply> replies = [];
    private readonly Process process;
    private readonly Thread listener;

    private volatile string? firstComplaint;

    public WorkerProcess(bool noIntrinsics, IReadOnlyList<string>? otherBuild = null, bool isTuned = true)
    {
        process = WorkerLauncher.Start(noIntrinsics, otherBuild, isTuned);
        process.ErrorDataReceived += (_, line) => firstComplaint ??= line.Data is { Length: > 0 } text ? text : null;
        process.BeginErrorReadLine();
        listener = new Thread(Listen) { IsBackground = true };
        listener.Start();
    }

    public int Id => process.Id;

    public (double ProcessorSeconds, long Bytes) Usage
    {
        get
        {
            try
            {
                process.Refresh();
                return (process.TotalProcessorTime.TotalSeconds, process.WorkingSet64);
            }
            catch (Exception error) when (error is InvalidOperationException or Win32Exception)
            {
                // It has ended, which the next request reports.
                return default;
            }
        }
    }

    public Reply Ask(Request request, TimeSpan timeout, CancellationToken interrupted)
    {
        try
        {
            WorkerChannel.Send(process.StandardInput, request);
        }
        catch (IOException)
        {
            throw Died(interrupted);
        }

        for (var silence = TimeSpan.Zero; silence < timeout && !replies.IsCompleted; )
        {
            // The wall clock, because the monotonic one may stand still while the device sleeps.
            var before = DateTime.UtcNow;
            var hasReply = replies.TryTake(out var reply, (int)Slice.TotalMilliseconds, interrupted);
            if (DateTime.UtcNow - before > ShortestPause)
            {
                throw new WorkerException("the device was paused while the load ran") { WasPaused = true };
            }

            silence = hasReply ? TimeSpan.Zero : silence + Slice;
            if (reply is { IsHeartbeat: false })
            {
                return reply.Error is { } error ? throw new WorkerException(error) : reply;
            }
        }

        throw replies.IsCompleted
            ? Died(interrupted)
            : new WorkerException(
                $"the worker hung: it was silent for {timeout.TotalSeconds:0} s and was stopped "
                    + $"({WorkerLauncher.TimeoutVariable} sets that limit)"
            );
    }

    public void Dispose()
    {
        process.End(entireProcessTree: WorkerLauncher.HasPrefix);
        listener.Join();
        process.Dispose();
        replies.Dispose();
    }

    private void Listen()
    {
        while (WorkerChannel.Receive<Reply>(process.StandardOutput) is { } reply)
        {
            replies.Add(reply);
        }

        replies.CompleteAdding();
    }

    private WorkerException Died(CancellationToken interrupted)
    {
        // Ctrl+C reaches the worker too, and sometimes first: that is no crash.
        interrupted.WaitHandle.WaitOne(TimeSpan.FromSeconds(0.5));
        interrupted.ThrowIfCancellationRequested();
        var code = process.HasExited ? $" with exit code {process.ExitCode}" : "";
        return new WorkerException($"the worker crashed{code}{(firstComplaint is null ? "" : ": " + firstComplaint)}");
    }
}
