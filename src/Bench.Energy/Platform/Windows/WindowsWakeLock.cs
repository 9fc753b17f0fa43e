namespace Bench.Energy.Platform.Windows;

/// <summary>
/// Keeps the system and the display awake. The request belongs to the thread that made it, so it has a thread of its
/// own.
/// </summary>
internal sealed class WindowsWakeLock : IDisposable
{
    private readonly TaskCompletionSource released = new();
    private readonly Thread thread;

    /// <param name="setThreadState"><c>SetThreadExecutionState</c>.</param>
    public WindowsWakeLock(Func<uint, uint> setThreadState)
    {
        thread = new Thread(() =>
        {
            setThreadState(Win32Constants.StayAwake);
            released.Task.Wait();
            setThreadState(Win32Constants.MaySleep);
        })
        {
            IsBackground = true,
            Name = "wake lock",
        };
        thread.Start();
    }

    public void Dispose()
    {
        released.TrySetResult();
        thread.Join();
    }
}
