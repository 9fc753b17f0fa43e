using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>How much of one operation a full battery pays for.</summary>
/// <param name="Joules">What the battery gives up for one.</param>
/// <param name="IncludesBasePower">Where false, the counts are upper bounds.</param>
internal sealed record ChargeRow(
    ImplementationCosts Offer,
    string Operation,
    double? SizeBytes,
    Cost Joules,
    double OperationsPerCharge,
    bool IncludesBasePower
) : OfferRow(Offer)
{
    public double? MbPerCharge => OperationsPerCharge * SizeBytes / 1e6;

    /// <param name="size">Null for each operation's largest.</param>
    public static IEnumerable<ChargeRow> Of(IEnumerable<ImplementationCosts> offers, Drain drain, double? size) =>
        from offer in offers
        from operation in offer.Operations
        let curve = offer.Curve(operation, Unit.Joules)
        where curve is not null
        let bytes = size ?? curve.Points[^1].Bytes
        let joules = offer.Price(operation, Unit.Joules, bytes)!
        let seconds = offer.Price(operation, Unit.Time, bytes)
        select new ChargeRow(
            offer,
            operation,
            curve.TakesSize ? bytes : null,
            drain.Of(joules, seconds),
            drain.PerCharge(joules, seconds),
            drain.IncludesBase(seconds)
        );
}
