using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>One algorithm in one variant from one provider, with what its operations cost on one device.</summary>
/// <param name="Provider">Empty for a published figure.</param>
internal sealed record ImplementationCosts(
    string Algorithm,
    string Variant,
    string Provider,
    CaseFacts Facts,
    IReadOnlyDictionary<(string Operation, Unit Unit), CostCurve> Curves
)
{
    /// <summary>What the run said against its figures.</summary>
    public IReadOnlyList<Note> Notes { get; init; } = [];

    public string Label => string.Join(' ', new[] { Algorithm, Variant, Provider }.Where(part => part.Length > 0));

    public bool IsBroken => Facts.Security.BrokenBecause is not null;

    public bool IsCipher => Facts.Family is Family.Aead or Family.BlockCipher or Family.StreamCipher;

    public IEnumerable<string> Operations => Curves.Keys.Select(key => key.Operation).Distinct();

    public CostCurve? Curve(string operation, Unit unit) => Curves.GetValueOrDefault((operation, unit));

    public int? Bytes(string part) => Facts.Footprint.TryGetValue(part, out var bytes) ? bytes : null;

    /// <summary>Null where it was not measured in that unit.</summary>
    public Cost? Price(string operation, Unit unit, double bytes = 0)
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
            return scaled.Marked(only.Cost.Mark | Mark.Derived | Mark.Extrapolated);
        }

        return curve?.At(bytes);
    }
}
