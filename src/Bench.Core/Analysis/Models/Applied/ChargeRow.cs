using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>How much of one operation a full battery pays for.</summary>
/// <param name="Joules">What the battery gives up for one.</param>
/// <param name="IncludesBasePower">Where false, the counts are upper bounds.</param>
internal sealed record ChargeRow(
    ImplementationCosts Implementation,
    string Operation,
    double? SizeBytes,
    Cost Joules,
    double OperationsPerCharge,
    bool IncludesBasePower
) : ImplementationRow(Implementation)
{
    public double? MbPerCharge => OperationsPerCharge * SizeBytes / 1e6;

    /// <param name="size">Null for each operation's largest.</param>
    public static IEnumerable<ChargeRow> Of(
        IEnumerable<ImplementationCosts> candidates,
        BatteryBudget drain,
        double? size
    ) =>
        from candidate in candidates
        from operation in candidate.Operations
        let curve = candidate.Curve(operation, CostUnit.Joules)
        where curve is not null
        let bytes = size ?? curve.Points[^1].Bytes
        let joules = candidate.CostOf(operation, CostUnit.Joules, bytes)!
        let seconds = candidate.CostOf(operation, CostUnit.Time, bytes)
        select new ChargeRow(
            candidate,
            operation,
            curve.TakesSize ? bytes : null,
            drain.Of(joules, seconds),
            drain.PerCharge(joules, seconds),
            drain.IncludesBase(seconds)
        );
}
