using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>Signing or verifying one whole message.</summary>
internal sealed record SignatureRow(
    ImplementationCosts Offer,
    string Operation,
    double SizeBytes,
    Cost? Seconds,
    Cost? Joules
) : OfferRow(Offer)
{
    private static readonly string[] Operations = ["sign", "verify"];

    public double? MbPerS => SizeBytes / 1e6 / Seconds?.Value;

    public double? MbPerJ => SizeBytes / 1e6 / Joules?.Value;

    /// <summary>
    /// A whole-message variant is not a scheme of its own where the bare one, which draws on it, is there. With SHA-1
    /// it is.
    /// </summary>
    public static IEnumerable<ImplementationCosts> Schemes(IEnumerable<ImplementationCosts> offers) =>
        offers
            .Where(offer =>
                offer.Facts.Family == Family.Signature
                && !offer.HasSeveralSigners
                && offer.Operations.Intersect(Operations).Any()
            )
            .GroupBy(offer =>
                offer.Setting("hash") == "sha1" ? offer.Id : offer.Id with { Variant = Step.BareVariant(offer.Variant) }
            )
            .Select(alike => alike.MinBy(offer => offer.Variant.Length)!);

    public static IEnumerable<SignatureRow> Of(
        CostTable prices,
        IEnumerable<ImplementationCosts> offers,
        IReadOnlyList<double> sizes,
        string? hash
    ) =>
        from offer in Schemes(offers)
        from operation in Operations.Intersect(offer.Operations)
        from size in sizes
        let steps = Step.OnWholeMessage(prices, offer, operation, 1, size, hash)
        select new SignatureRow(offer, operation, size, Step.Price(steps, Unit.Time), Step.Price(steps, Unit.Joules));
}
