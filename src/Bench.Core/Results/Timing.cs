using System.Text.Json.Serialization;
using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <param name="NsPerOp">Undisturbed wall time over the operations of all threads.</param>
/// <param name="AllocatedBytes">Managed memory per operation; not a number where an import lacks it.</param>
internal sealed record Timing(Estimate NsPerOp, double AllocatedBytes, IReadOnlyList<Launch> Launches)
{
    /// <summary>
    /// The interval is a 95 % promise about the next run. Otherwise it shows only how the samples scatter: there are
    /// too few launches, or they were not spread over the run.
    /// </summary>
    [JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingDefault)]
    public bool CoversNextRun { get; init; }

    /// <summary>The machine's usual speed that the figure refers to; null where no reference loop ran.</summary>
    public MachineSpeed? Speed { get; init; }

    /// <summary>An estimate: the undisturbed time multiplied by the clock rate measured beside it.</summary>
    public double? CyclesPerOp { get; init; }

    /// <summary>The plain mean of all timed calls, disturbed or not.</summary>
    [JsonIgnore]
    public double MeanNs =>
        Launches.Sum(launch => launch.Nanoseconds.Sum())
        / Launches.Sum(launch => (double)launch.OperationsPerIteration * launch.Nanoseconds.Count);
}

/// <summary>The raw iterations of one worker process, outliers included.</summary>
/// <param name="Nanoseconds">Each iteration's length.</param>
internal sealed record Launch(long OperationsPerIteration, IReadOnlyList<double> Nanoseconds, double AllocatedBytes)
{
    /// <summary>For each iteration, the time of a fixed loop beside it, which shows when the machine was slow.</summary>
    public IReadOnlyList<double>? ReferenceNs { get; init; }

    /// <summary>For each iteration, the clock rate in GHz beside it, which tells a lower clock from a shared core.</summary>
    public IReadOnlyList<double>? ClockRates { get; init; }

    /// <summary>When it ended, on the run's timeline.</summary>
    public double? AtSeconds { get; init; }

    /// <summary>Garbage collections during the iterations; null where they were not counted.</summary>
    public int? Collections { get; init; }

    /// <summary>The core's clock rate, from a chain of instructions that take one cycle each.</summary>
    public double? Gigahertz { get; init; }

    /// <summary>What the timing loop takes for one call of an operation that does nothing.</summary>
    public double? LoopNs { get; init; }

    /// <summary>The kind of core that it ended on, where the device has several.</summary>
    public string? CoreClass { get; init; }

    /// <summary>The cores that the worker itself kept busy.</summary>
    public double? BusyCores { get; init; }

    /// <summary>The cores that other programs kept busy meanwhile.</summary>
    public double? OtherCores { get; init; }
}
