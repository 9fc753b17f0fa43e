using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>
/// One node's energy in a route discovery with one signature scheme. As in the letter, hashing the short message is
/// left out.
/// </summary>
internal sealed record RoutingRow(
    ImplementationCosts Offer,
    double Seconds,
    double ComputingJoules,
    double SendingJoules,
    double WaitingJoules,
    IReadOnlyList<string> Marks
) : OfferRow(Offer)
{
    public double Joules => ComputingJoules + SendingJoules + WaitingJoules;

    public double ComputingPercent => 100 * ComputingJoules / Joules;

    public double SendingPercent => 100 * SendingJoules / Joules;

    public double WaitingPercent => 100 * WaitingJoules / Joules;

    public static IEnumerable<RoutingRow> Of(
        IEnumerable<ImplementationCosts> offers,
        Routing routing,
        Radio radio,
        double baseWatts
    ) =>
        from offer in SignatureRow.Schemes(offers)
        let steps = new Step[]
        {
            new(offer, "sign", 1, routing.MessageBytes),
            new(offer, "verify", 1, routing.MessageBytes),
        }
        let seconds = Step.Price(steps, Unit.Time)
        let joules = Step.Price(steps, Unit.Joules)
        where seconds is not null && joules is not null
        let cost = routing.Cost(seconds.Value, joules.Value, radio, baseWatts)
        select new RoutingRow(
            offer,
            cost.Seconds,
            cost.ComputingJoules,
            cost.SendingJoules,
            cost.WaitingJoules,
            Cost.Names(joules.Provenance | seconds.Provenance)
        );
}
