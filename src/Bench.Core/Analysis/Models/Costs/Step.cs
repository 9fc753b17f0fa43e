using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>An operation done some number of times.</summary>
internal sealed record Step(
    ImplementationCosts Offer,
    string Operation,
    double Count,
    double Bytes = 0,
    Provenance Provenance = Provenance.None
)
{
    public Cost? Price(Unit unit) =>
        Offer.Price(Operation, unit, Bytes) is { } each ? (each * Count).Marked(Provenance) : null;

    public static Cost? Price(IEnumerable<Step> steps, Unit unit) => Cost.Sum(steps.Select(step => step.Price(unit)));

    /// <summary>
    /// Signing or verifying whole messages: as measured where it was, and otherwise the bare operation and a hash.
    /// </summary>
    /// <param name="hashName">For RSA, DSA and ECDSA, which sign a digest. The other schemes fix their own.</param>
    public static IReadOnlyList<Step> OnWholeMessage(
        CostTable prices,
        ImplementationCosts scheme,
        string operation,
        double count,
        double bytes,
        string? hashName = null
    )
    {
        var traits = scheme.Signature;
        var chosenHash = traits.SignsDigest ? hashName : null;
        var hashId = traits.HashId ?? chosenHash ?? (prices.PublishedId is null ? "sha256" : "sha1");
        if (FindWholeMessageVariant(prices, scheme, operation, hashId) is { } measured)
        {
            return [new Step(measured, operation, count, bytes)];
        }

        var passes = operation == "sign" ? traits.SigningPasses : 1;
        var provenance = traits.SignsDigest ? Provenance.None : Provenance.Derived;
        return
        [
            new Step(scheme, operation, count),
            new Step(FindHash(prices, hashId, scheme.Provider), "hash", count * passes, bytes, provenance),
        ];
    }

    /// <summary>A signature's variant without the setting that makes it time whole messages.</summary>
    public static string BareVariant(string variant) =>
        string.Join(
            ';',
            variant
                .Split(';')
                .Where(setting =>
                    setting is not (PublishedCostTable.WholeMessage or "input=message")
                    && !setting.StartsWith("hash=", StringComparison.Ordinal)
                )
        );

    private static ImplementationCosts? FindWholeMessageVariant(
        CostTable prices,
        ImplementationCosts scheme,
        string operation,
        string hashId
    )
    {
        return prices.Offers.Where(IsVariantOfScheme).Where(UsesHash).Prepend(scheme).FirstOrDefault(TakesMessage);

        bool IsVariantOfScheme(ImplementationCosts offer) =>
            offer.Id with { Variant = BareVariant(offer.Variant) } == scheme.Id;

        bool UsesHash(ImplementationCosts offer) =>
            !scheme.Signature.SignsDigest
            || offer.Setting("hash") == hashId
            || (offer.Variant == PublishedCostTable.WholeMessage && hashId == "sha1");

        bool TakesMessage(ImplementationCosts offer) =>
            offer.Curves.Any(curve => curve.Key.Operation == operation && curve.Value.TakesSize);
    }

    // A hash that was not measured comes back without costs, so that a message can name what is missing.
    private static ImplementationCosts FindHash(CostTable prices, string id, string preferredProvider)
    {
        var measured = prices
            .Offers.Where(offer => offer.Algorithm == id && offer.Operations.Contains("hash"))
            .MinBy(offer => offer.Provider != preferredProvider);
        return measured
            ?? new ImplementationCosts(
                new ImplementationId(id, "", ""),
                new(Family.Hash, new Security(null), new Dictionary<string, int>()),
                new Dictionary<(string, Unit), CostCurve>()
            );
    }
}
