using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>An operation's power, and its part of the device's while it runs.</summary>
/// <param name="SharePercent">By the label of the base power.</param>
internal sealed record ShareRow(
    ImplementationCosts Implementation,
    string Operation,
    double NetWatts,
    IReadOnlyDictionary<string, double> SharePercent,
    IReadOnlyList<string> Marks
) : ImplementationRow(Implementation)
{
    /// <summary>At the largest size whose power was itself measured, where the fixed part matters least.</summary>
    public static IEnumerable<ShareRow> Of(
        IEnumerable<ImplementationCosts> candidates,
        IReadOnlyList<BasePower> bases
    ) =>
        from candidate in candidates
        where candidate.Variant != PublishedCostTable.WholeMessage
        from operation in candidate.Operations
        let joules = candidate.Curve(operation, CostUnit.Joules)
        let time = candidate.Curve(operation, CostUnit.Time)
        where joules is not null && time is not null
        let point = joules.Points.OrderBy(point => !point.Cost.Provenance.HasFlag(Provenance.Shared)).Last()
        where !point.Cost.Provenance.HasFlag(Provenance.Derived)
        let watts = point.Cost.Value / time.At(point.Bytes).Value
        select new ShareRow(
            candidate,
            operation,
            watts,
            bases.ToDictionary(power => power.Label, power => 100 * Shares.OfPower(watts, power.Watts)),
            point.Cost.Marks
        );
}
