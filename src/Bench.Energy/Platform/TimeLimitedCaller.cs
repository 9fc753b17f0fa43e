namespace Bench.Energy.Platform;

/// <summary>
/// Makes calls that a driver may never return from, on a thread of their own. Such a call cannot be cancelled, so the
/// caller goes on without it.
/// </summary>
internal sealed class TimeLimitedCaller : IDisposable
{
    private readonly object gate = new();

    // Unlike the thread pool, these wait without spinning, which would add to the power that is being measured.
    private readonly AutoResetEvent asked = new(initialState: false);
    private readonly AutoResetEvent answered = new(initialState: false);
    private readonly TimeSpan limit;
    private volatile Task? latest;
    private volatile bool isDisposed;

    public TimeLimitedCaller(TimeSpan limit)
    {
        this.limit = limit;
        new Thread(Serve)
        {
            IsBackground = true,
            Name = "Driver calls",
            Priority = ThreadPriority.AboveNormal,
        }.Start();
    }

    /// <summary>Null after the time limit, and from then on at once, until the overdue call has returned.</summary>
    public T? Call<T>(Func<T?> call)
        where T : class
    {
        lock (gate)
        {
            if (isDisposed || latest is { IsCompleted: false })
            {
                return null;
            }

            var task = new Task<T?>(call);
            latest = task;
            asked.Set();
            while (!task.IsCompleted)
            {
                if (!answered.WaitOne(limit))
                {
                    return null;
                }
            }

            return task.GetAwaiter().GetResult();
        }
    }

    public void Dispose()
    {
        lock (gate)
        {
            if (!isDisposed)
            {
                isDisposed = true;
                asked.Set();
            }
        }
    }

    private void Serve()
    {
        while (asked.WaitOne() && !isDisposed)
        {
            latest!.RunSynchronously(TaskScheduler.Default);
            answered.Set();
        }

        lock (gate)
        {
            asked.Dispose();
            answered.Dispose();
        }
    }
}
