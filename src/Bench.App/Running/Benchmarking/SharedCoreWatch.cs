using System.Runtime.CompilerServices;
using Bench.Core.Results;

namespace Bench.App.Running.Benchmarking;

/// <summary>
/// Says when a worker should try another core. A core that is shared with other work stays so for seconds, while
/// another is often free. It shows in the reference loop's cycles, which a lower clock leaves as they are.
/// </summary>
internal sealed class SharedCoreWatch(MachineSpeed? usual)
{
    // Longer than an interrupt or another thread's turn, and short beside a launch.
    private const double PatienceNanoseconds = 15e6;
    private const double CycleTolerance = 1.05;

    private readonly double quietLimitNs = usual?.ReferenceNs * MachineSpeed.Tolerance ?? double.PositiveInfinity;
    private readonly double cycleLimit =
        usual?.ReferenceNs * usual?.Gigahertz * CycleTolerance ?? double.PositiveInfinity;
    private double sharedNanoseconds;

    /// <summary>Takes each iteration in turn.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    public bool ShouldLeave(double nanoseconds, double referenceNs, double gigahertz)
    {
        var isShared = referenceNs > quietLimitNs && referenceNs * gigahertz > cycleLimit;
        sharedNanoseconds = isShared ? sharedNanoseconds + nanoseconds : 0;
        if (sharedNanoseconds < PatienceNanoseconds)
        {
            return false;
        }

        sharedNanoseconds = 0;
        return true;
    }
}
