using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

internal sealed record CostedPart(SessionPart Part, Cost Cost);

/// <summary>Algorithms for a whole session.</summary>
internal sealed record SuiteChoice(CostedPart PublicKey, CostedPart Messages)
{
    public Cost Cost => PublicKey.Cost + Messages.Cost;

    public IReadOnlyList<(AlgorithmRole Slot, ImplementationCosts Offer)> Selections =>
        [.. PublicKey.Part.Selections, .. Messages.Part.Selections];

    public IReadOnlyList<string> Algorithms => [.. Selections.Select(pick => pick.Offer.Algorithm).Distinct()];

    public string Name => string.Join(" + ", Algorithms);

    public int SecurityBits => Math.Min(PublicKey.Part.SecurityBits, Messages.Part.SecurityBits);

    public IEnumerable<OperationStep> Steps => PublicKey.Part.Steps.Concat(Messages.Part.Steps);

    public Traffic? Traffic =>
        (PublicKey.Part.Traffic, Messages.Part.Traffic) is ({ } first, { } second)
            ? new Traffic(first.Sent + second.Sent, first.Received + second.Received)
            : null;

    /// <summary>Why it must not protect new data; empty if it may.</summary>
    public IReadOnlyList<string> Unsafe =>
        [
            .. Selections
                .Select(pick => pick.Offer)
                .Where(candidate => candidate.Mark is not null)
                .Select(candidate => $"{candidate.Algorithm}: {candidate.Mark!.Reason}")
                .Distinct(),
            .. Messages.Part.Selections is [{ Offer: { Facts.Family: not Family.Aead } bare }]
                ? new[] { $"{bare.Algorithm}: nothing authenticates the messages" }
                : [],
        ];
}
