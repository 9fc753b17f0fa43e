using Bench.Core.Catalog;

namespace Bench.Core.Models.Costs;

/// <summary>An operation done some number of times.</summary>
internal sealed record Step(Offer Offer, string Operation, double Count, double Bytes = 0, Mark Mark = Mark.None)
{
    public Cost? Price(Unit unit) => Offer.Price(Operation, unit, Bytes) is { } each ? (each * Count).Marked(Mark) : null;

    public static Cost? Price(IEnumerable<Step> steps, Unit unit) => Cost.Sum(steps.Select(step => step.Price(unit)));

    /// <summary>Signing or verifying whole messages: as measured where it was, and otherwise the bare operation and a hash.</summary>
    public static IReadOnlyList<Step> OnWholeMessage(PriceList prices, Offer scheme, string operation, double count, double bytes, string? hashName = null)
    {
        hashName ??= prices.PublishedId is null ? "sha256" : "sha1";
        var wholeVariant = $"{scheme.Variant};hash={hashName}".TrimStart(';');
        var measured = prices.Offers
            .Where(offer => offer.Algorithm == scheme.Algorithm && offer.Provider == scheme.Provider && (offer.Variant == wholeVariant || offer.Variant == PublishedPrices.WholeMessage))
            .Prepend(scheme)
            .FirstOrDefault(offer => offer.Curves.Any(curve => curve.Key.Operation == operation && curve.Value.TakesSize));
        if (measured is not null)
        {
            return [new Step(measured, operation, count, bytes)];
        }

        var hash = prices.Offers.Where(offer => offer.Algorithm == hashName && offer.Operations.Contains("hash")).OrderBy(offer => offer.Provider != scheme.Provider).FirstOrDefault()
            ?? new Offer(hashName, "", "", new(Family.Hash, new Security(null), new Dictionary<string, int>()), new Dictionary<(string, Unit), CostCurve>());

        // The other schemes hash inside, with functions of their own, for which this one stands in.
        var takesDigest = scheme.Algorithm.Split('-')[0] is "rsa" or "dsa" or "ecdsa";
        return [new Step(scheme, operation, count), new Step(hash, "hash", count, bytes, takesDigest ? Mark.None : Mark.Derived)];
    }
}
