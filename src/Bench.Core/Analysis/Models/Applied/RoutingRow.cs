using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>
/// One node's energy in a route discovery with one signature scheme. As in the letter, hashing the short message is
/// left out.
/// </summary>
internal sealed record RoutingRow(
    ImplementationCosts Implementation,
    double Seconds,
    double ComputingJoules,
    double SendingJoules,
    double WaitingJoules,
    IReadOnlyList<string> Marks
) : ImplementationRow(Implementation)
{
    public double Joules => ComputingJoules + SendingJoules + WaitingJoules;

    public double ComputingPercent => 100 * ComputingJoules / Joules;

    public double SendingPercent => 100 * SendingJoules / Joules;

    public double WaitingPercent => 100 * WaitingJoules / Joules;

    public static IEnumerable<RoutingRow> Of(
        IEnumerable<ImplementationCosts> candidates,
        Routing routing,
        Radio radio,
        double baseWatts
    ) =>
        from candidate in SignatureRow.Schemes(candidates)
        let steps = new OperationStep[]
        {
            new(candidate, "sign", 1, routing.MessageBytes),
            new(candidate, "verify", 1, routing.MessageBytes),
        }
        let seconds = OperationStep.CostIn(steps, CostUnit.Time)
        let joules = OperationStep.CostIn(steps, CostUnit.Joules)
        where seconds is not null && joules is not null
        let cost = routing.Cost(seconds.Value, joules.Value, radio, baseWatts)
        select new RoutingRow(
            candidate,
            cost.Seconds,
            cost.ComputingJoules,
            cost.SendingJoules,
            cost.WaitingJoules,
            Cost.ProvenanceNames(joules.Provenance | seconds.Provenance)
        );
}
