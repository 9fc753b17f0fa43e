using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>An operation done some number of times.</summary>
internal sealed record Step(
    ImplementationCosts Offer,
    string Operation,
    double Count,
    double Bytes = 0,
    Mark Mark = Mark.None
)
{
    public Cost? Price(Unit unit) =>
        Offer.Price(Operation, unit, Bytes) is { } each ? (each * Count).Marked(Mark) : null;

    public static Cost? Price(IEnumerable<Step> steps, Unit unit) => Cost.Sum(steps.Select(step => step.Price(unit)));

    /// <summary>Signing or verifying whole messages: as measured where it was, and otherwise the bare operation and a hash.</summary>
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
        var takesDigest = scheme.Algorithm.Split('-')[0] is "rsa" or "dsa" or "ecdsa";

        // Ed25519 reads the message twice to sign it. ML-DSA's SHAKE256 absorbs at the rate of SHA3-256.
        var (name, passes) = scheme.Algorithm switch
        {
            "ed25519" => ("sha512", operation == "sign" ? 2 : 1),
            _ when scheme.Algorithm.StartsWith("ml-dsa", StringComparison.Ordinal) => ("sha3-256", 1),
            _ => ((takesDigest ? hashName : null) ?? (prices.PublishedId is null ? "sha256" : "sha1"), 1),
        };
        var measured = prices
            .Offers.Where(offer =>
                offer.Algorithm == scheme.Algorithm
                && offer.Provider == scheme.Provider
                && BareVariant(offer.Variant) == scheme.Variant
            )
            .Where(offer =>
                !takesDigest
                || offer.Variant.Split(';').Contains($"hash={name}")
                || (offer.Variant == PublishedCostTable.WholeMessage && name == "sha1")
            )
            .Prepend(scheme)
            .FirstOrDefault(offer =>
                offer.Curves.Any(curve => curve.Key.Operation == operation && curve.Value.TakesSize)
            );
        if (measured is not null)
        {
            return [new Step(measured, operation, count, bytes)];
        }

        var hash = prices
            .Offers.Where(offer => offer.Algorithm == name && offer.Operations.Contains("hash"))
            .OrderBy(offer => offer.Provider != scheme.Provider)
            .FirstOrDefault()
            ?? new ImplementationCosts(
                name,
                "",
                "",
                new(Family.Hash, new Security(null), new Dictionary<string, int>()),
                new Dictionary<(string, Unit), CostCurve>()
            );
        return
        [
            new Step(scheme, operation, count),
            new Step(hash, "hash", count * passes, bytes, takesDigest ? Mark.None : Mark.Derived),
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
}
