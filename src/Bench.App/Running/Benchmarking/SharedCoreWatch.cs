using System.Runtime.CompilerServices;

namespace Bench.App.Running.Benchmarking;

/// <summary>
/// Says when a worker should try another core. A core that is shared with other work stays so for seconds, while
/// another is often free.
/// </summary>
internal sealed class SharedCoreWatch
{
    // Longer than an interrupt or another thread's turn, and short beside a launch.
    private const double PatienceNanoseconds = 15e6;

    private double sharedNanoseconds;

    /// <summary>Takes each iteration in turn.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public bool ShouldLeave(double nanoseconds, bool isShared)
    {
        sharedNanoseconds = isShared ? sharedNanoseconds + nanoseconds : 0;
        if (sharedNanoseconds < PatienceNanoseconds)
        {
            return false;
        }

        sharedNanoseconds = 0;
        return true;
    }
}
