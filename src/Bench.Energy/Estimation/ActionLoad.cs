using System.Runtime.ExceptionServices;

namespace Bench.Energy.Estimation;

/// <summary>Calls an action over and over on a thread of its own.</summary>
internal sealed class ActionLoad(Action action, Timeline timeline) : ILoad
{
    // Any arithmetic that the compiler cannot fold would do. The multiplier is Knuth's, from MMIX.
    private const ulong Multiplier = 6364136223846793005;
    private const int Shift = 29;

    private Thread? thread;
    private LoadSpan? span;
    private ExceptionDispatchInfo? failure;
    private volatile bool stopping;

    /// <summary>
    /// Keeps one core busy with arithmetic. A loop of pause instructions would draw less than real work does.
    /// </summary>
    public static ActionLoad Spinning(Timeline timeline)
    {
        var state = 1UL;
        return new ActionLoad(() => state = (state * Multiplier) + (state >> Shift) + 1, timeline);
    }

    public void Start()
    {
        stopping = false;
        thread = new Thread(Repeat) { IsBackground = true, Name = "Metered load" };
        thread.Start();
    }

    public LoadSpan Stop()
    {
        stopping = true;
        thread!.Join();
        failure?.Throw();
        return span!;
    }

    private void Repeat()
    {
        try
        {
            var (start, operations) = (timeline.Now, 0L);
            do
            {
                action();
                operations++;
            } while (!stopping);
            span = new LoadSpan(start, timeline.Now, operations);
        }
        catch (Exception error)
        {
            failure = ExceptionDispatchInfo.Capture(error);
        }
    }
}
