using System.Diagnostics;

namespace Bench.Testing;

/// <summary>
/// Calls an action at once and then on a fixed beat, on a thread of its own, with the timestamp at which each call was
/// due.
/// </summary>
internal sealed class Repeater : IDisposable
{
    private readonly TaskCompletionSource stopped = new();
    private readonly Task beating;

    public Repeater(long periodTicks, Action<long> action)
    {
        var due = Stopwatch.GetTimestamp();
        action(due);
        beating = Task.Factory.StartNew(
            () =>
            {
                while (WaitUntil(due += periodTicks))
                {
                    action(due);
                }
            },
            TaskCreationOptions.LongRunning
        );
    }

    public void Dispose()
    {
        stopped.TrySetResult();
        beating.GetAwaiter().GetResult();
    }

    private bool WaitUntil(long due)
    {
        while (!stopped.Task.IsCompleted && Stopwatch.GetTimestamp() is var now && now < due)
        {
            // A plain sleep, since every managed wait spins first; short, so that stopping is quick.
            Thread.Sleep((int)Math.Min(100, Math.Ceiling(Stopwatch.GetElapsedTime(now, due).TotalMilliseconds)));
        }

        return !stopped.Task.IsCompleted;
    }
}
