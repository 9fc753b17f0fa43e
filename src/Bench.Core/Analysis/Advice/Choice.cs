using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

internal sealed record PricedPart(Part Part, Cost Cost);

/// <summary>Algorithms for a whole session.</summary>
internal sealed record Choice(PricedPart PublicKey, PricedPart Messages)
{
    public Cost Cost => PublicKey.Cost + Messages.Cost;

    public IReadOnlyList<(Slot Slot, ImplementationCosts Offer)> Picks =>
        [.. PublicKey.Part.Picks, .. Messages.Part.Picks];

    public IReadOnlyList<string> Algorithms => [.. Picks.Select(pick => pick.Offer.Algorithm).Distinct()];

    public string Name => string.Join(" + ", Algorithms);

    public int SecurityBits => Math.Min(PublicKey.Part.SecurityBits, Messages.Part.SecurityBits);

    public IEnumerable<Step> Steps => PublicKey.Part.Steps.Concat(Messages.Part.Steps);

    public Traffic? Traffic =>
        (PublicKey.Part.Traffic, Messages.Part.Traffic) is ({ } first, { } second)
            ? new Traffic(first.Sent + second.Sent, first.Received + second.Received)
            : null;

    /// <summary>Why it must not protect new data; empty if it may.</summary>
    public IReadOnlyList<string> Unsafe =>
        [
            .. Picks
                .Select(pick => pick.Offer)
                .Where(offer => offer.IsBroken)
                .Select(offer => $"{offer.Algorithm}: {offer.Facts.Security.BrokenBecause}")
                .Distinct(),
            .. Messages.Part.Picks is [{ Offer: { Facts.Family: not Family.Aead } bare }]
                ? new[] { $"{bare.Algorithm}: nothing authenticates the messages" }
                : [],
        ];
}
