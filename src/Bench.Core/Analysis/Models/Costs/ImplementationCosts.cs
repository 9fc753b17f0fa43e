using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>One algorithm in one variant from one provider, with what its operations cost on one device.</summary>
/// <param name="Id">Its provider is empty for a published figure.</param>
internal sealed record ImplementationCosts(
    ImplementationId Id,
    CaseFacts Facts,
    IReadOnlyDictionary<(string Operation, CostUnit Unit), CostCurve> Curves
)
{
    /// <summary>What the run said against its figures.</summary>
    public IReadOnlyList<Note> Notes { get; init; } = [];

    public SignatureTraits Signature { get; } = Catalogue.Builtin.Find(Id.Algorithm)?.Signature ?? new();

    /// <summary>How its operations were called when they were timed.</summary>
    public CallPattern Calls { get; init; } = CallPatterns.Of(Id.Variant);

    public string Algorithm => Id.Algorithm;

    public string Variant => Id.Variant;

    public string Provider => Id.Provider;

    public string Label => Id.Label.TrimEnd();

    /// <summary>Its times for encrypting already include setting up the key.</summary>
    public bool IncludesKeySetup => Setting("setup") == "included";

    /// <summary>It times the signatures of several signers together.</summary>
    public bool HasSeveralSigners => Setting("signers") is not null;

    /// <summary>Null for what is fit for new use.</summary>
    public SecurityMark? Mark => SecurityMark.Of(Facts.Security);

    public bool IsCipher => Facts.Family is Family.Aead or Family.BlockCipher or Family.StreamCipher;

    /// <summary>False where it takes a size and only one was measured, which says nothing about any other.</summary>
    public bool HasSeveralSizes =>
        Curves.Values.Any(curve => curve.Points.Count > 1) || !Curves.Values.Any(curve => curve.TakesSize);

    public IEnumerable<string> Operations => Curves.Keys.Select(key => key.Operation).Distinct();

    /// <summary>The value of one <c>name=value</c> setting of the variant; null if it is not set.</summary>
    public string? Setting(string name) =>
        Variant.Split(';').Select(setting => setting.Split('=', 2)).FirstOrDefault(pair => pair[0] == name)?[^1];

    public CostCurve? Curve(string operation, CostUnit unit) => Curves.GetValueOrDefault((operation, unit));

    public int? Bytes(string part) => Facts.Footprint.TryGetValue(part, out var bytes) ? bytes : null;

    /// <summary>Null where it was not measured in that unit.</summary>
    public Cost? CostOf(string operation, CostUnit unit, double bytes = 0)
    {
        var curve = Curve(operation, unit);

        // One size cannot tell the fixed part from the rest, but the other direction's sizes can.
        if (
            operation == "decrypt"
            && curve is { TakesSize: true, Points: [var only] }
            && only.Bytes != bytes
            && Curve("encrypt", unit) is { Points.Count: > 1 } twin
        )
        {
            var scaled = twin.At(bytes) * (only.Cost.Value / twin.At(only.Bytes).Value);
            return scaled.WithProvenance(only.Cost.Provenance | Provenance.Derived | Provenance.Extrapolated);
        }

        return curve?.At(bytes);
    }
}
