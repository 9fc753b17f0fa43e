using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>An operation done some number of times.</summary>
internal sealed record OperationStep(
    ImplementationCosts Implementation,
    string Operation,
    double Count,
    double Bytes = 0,
    Provenance Provenance = Provenance.None
)
{
    public Cost? CostIn(CostUnit unit) =>
        Implementation.CostOf(Operation, unit, Bytes) is { } each ? (each * Count).WithProvenance(Provenance) : null;

    public static Cost? CostIn(IEnumerable<OperationStep> steps, CostUnit unit) =>
        Cost.Sum(steps.Select(step => step.CostIn(unit)));

    /// <summary>
    /// Signing or verifying whole messages: as measured where it was, and otherwise the bare operation and a hash.
    /// </summary>
    /// <param name="hashName">For RSA, DSA and ECDSA, which sign a digest. The other schemes fix their own.</param>
    public static IReadOnlyList<OperationStep> OnWholeMessage(
        CostTable costTable,
        ImplementationCosts scheme,
        string operation,
        double count,
        double bytes,
        string? hashName = null
    )
    {
        var traits = scheme.Signature;
        var chosenHash = traits.SignsDigest ? hashName : null;
        var hashId = traits.HashId ?? chosenHash ?? (costTable.PublishedId is null ? "sha256" : "sha1");
        if (FindWholeMessageVariant(costTable, scheme, operation, hashId) is { } measured)
        {
            return [new OperationStep(measured, operation, count, bytes)];
        }

        var passes = operation == "sign" ? traits.SigningPasses : 1;
        var provenance = traits.SignsDigest ? Provenance.None : Provenance.Derived;
        return
        [
            new OperationStep(scheme, operation, count),
            new OperationStep(FindHash(costTable, hashId, scheme.Provider), "hash", count * passes, bytes, provenance),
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
        CostTable costTable,
        ImplementationCosts scheme,
        string operation,
        string hashId
    )
    {
        return costTable
            .Implementations.Where(IsVariantOfScheme)
            .Where(UsesHash)
            .Prepend(scheme)
            .FirstOrDefault(TakesMessage);

        bool IsVariantOfScheme(ImplementationCosts candidate) =>
            candidate.Id with { Variant = BareVariant(candidate.Variant) } == scheme.Id;

        bool UsesHash(ImplementationCosts candidate) =>
            !scheme.Signature.SignsDigest
            || candidate.Setting("hash") == hashId
            || (candidate.Variant == PublishedCostTable.WholeMessage && hashId == "sha1");

        bool TakesMessage(ImplementationCosts candidate) =>
            candidate.Curves.Any(curve => curve.Key.Operation == operation && curve.Value.TakesSize);
    }

    // A hash that was not measured comes back without costs, so that a message can name what is missing.
    private static ImplementationCosts FindHash(CostTable costTable, string id, string preferredProvider)
    {
        var measured = costTable
            .Implementations.Where(candidate => candidate.Algorithm == id && candidate.Operations.Contains("hash"))
            .MinBy(candidate => candidate.Provider != preferredProvider);
        return measured
            ?? new ImplementationCosts(
                new ImplementationId(id, "", ""),
                new(Family.Hash, new Security(null), new Dictionary<string, int>()),
                new Dictionary<(string, CostUnit), CostCurve>()
            );
    }
}
