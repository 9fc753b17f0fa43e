namespace Bench.Core.Results;

/// <summary>Cycles, estimated from the clock rate that was measured beside the launches. Null where unknown.</summary>
internal static class CycleEstimate
{
    /// <summary>On several threads the time is not one core's, so it gives no cycles.</summary>
    public static double? PerOperation(CaseResult result) => result.Case.Threads == 1 ? result.Time?.CyclesPerOp : null;

    public static double? PerByte(CaseResult result) => PerOperation(result) / result.Case.SizeBytes;

    public static double? Gigahertz(CaseResult result) => PerOperation(result) / result.Time?.NsPerOp.Value;
}
