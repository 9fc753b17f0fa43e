using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>Signing or verifying one whole message.</summary>
internal sealed record SignatureRow(
    ImplementationCosts Implementation,
    string Operation,
    double SizeBytes,
    Cost? Seconds,
    Cost? Joules
) : ImplementationRow(Implementation)
{
    private static readonly string[] Operations = ["sign", "verify"];

    public double? MbPerS => SizeBytes / 1e6 / Seconds?.Value;

    public double? MbPerJ => SizeBytes / 1e6 / Joules?.Value;

    /// <summary>
    /// A whole-message variant is not a scheme of its own where the bare one, which draws on it, is there. With SHA-1
    /// it is.
    /// </summary>
    public static IEnumerable<ImplementationCosts> Schemes(IEnumerable<ImplementationCosts> candidates) =>
        candidates
            .Where(candidate =>
                candidate.Facts.Family == Family.Signature
                && !candidate.HasSeveralSigners
                && candidate.Operations.Intersect(Operations).Any()
            )
            .GroupBy(candidate =>
                candidate.Setting("hash") == "sha1"
                    ? candidate.Id
                    : candidate.Id with
                    {
                        Variant = OperationStep.BareVariant(candidate.Variant),
                    }
            )
            .Select(alike => alike.MinBy(candidate => candidate.Variant.Length)!);

    public static IEnumerable<SignatureRow> Of(
        CostTable costTable,
        IEnumerable<ImplementationCosts> candidates,
        IReadOnlyList<double> sizes,
        string? hash
    ) =>
        from candidate in Schemes(candidates)
        from operation in Operations.Intersect(candidate.Operations)
        from size in sizes
        let steps = OperationStep.OnWholeMessage(costTable, candidate, operation, 1, size, hash)
        select new SignatureRow(
            candidate,
            operation,
            size,
            OperationStep.CostIn(steps, CostUnit.Time),
            OperationStep.CostIn(steps, CostUnit.Joules)
        );
}
