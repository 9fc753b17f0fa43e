using System.Collections.Concurrent;
using System.Diagnostics;

namespace Bench.App.Running.Workers;

/// <summary>The parent's handle on one worker. Disposing kills it.</summary>
internal sealed class WorkerProcess : IWorker
{
    private readonly BlockingCollection<Reply> replies = [];
    private readonly Process process;
    private readonly Thread listener;

    private volatile string? firstComplaint;

    public WorkerProcess(bool noIntrinsics, IReadOnlyList<string>? otherBuild = null)
    {
        process = WorkerLauncher.Start(noIntrinsics, otherBuild);
        process.ErrorDataReceived += (_, line) => firstComplaint ??= line.Data is { Length: > 0 } text ? text : null;
        process.BeginErrorReadLine();
        listener = new Thread(Listen) { IsBackground = true };
        listener.Start();
    }

    public int Id => process.Id;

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

        while (replies.TryTake(out var reply, (int)Math.Min(timeout.TotalMilliseconds, int.MaxValue), interrupted))
        {
            if (!reply.IsHeartbeat)
            {
                return reply.Error is { } error ? throw new WorkerException(error) : reply;
            }
        }

        throw replies.IsCompleted
            ? Died(interrupted)
            : new WorkerException(
                $"the worker hung: it was silent for {timeout.TotalSeconds:0} s and was stopped ({WorkerLauncher.TimeoutVariable} sets that limit)"
            );
    }

    public void Dispose()
    {
        process.Kill(entireProcessTree: WorkerLauncher.HasPrefix);
        process.WaitForExit();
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
