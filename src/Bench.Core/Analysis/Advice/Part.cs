using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Advice;

/// <summary>The job that an algorithm does in a choice.</summary>
internal enum Slot
{
    Signature,
    KeyExchange,
    Cipher,
    Mac,
}

/// <summary>
/// One way to do half of a session: its public-key work, or its messages. The halves cost independently, so each is
/// ranked alone.
/// </summary>
/// <param name="Traffic">Null where the size of a key or a signature is unknown.</param>
internal sealed record Part(
    IReadOnlyList<(Slot Slot, ImplementationCosts Offer)> Picks,
    IReadOnlyList<Step> Steps,
    Traffic? Traffic
)
{
    public static Part Nothing { get; } = new([], [], new Traffic(0, 0));

    public string Name => string.Join(" + ", Picks.Select(pick => pick.Offer.Algorithm).Distinct());

    /// <summary>That of its weakest algorithm; 0 if one's is unknown.</summary>
    public int SecurityBits =>
        Picks.Select(pick => pick.Offer.Facts.Security.Bits ?? 0).DefaultIfEmpty(int.MaxValue).Min();

    public ImplementationCosts? this[Slot slot] => Picks.FirstOrDefault(pick => pick.Slot == slot).Offer;

    /// <summary>Null where anything in it is unknown. The radio's joules are never added to a time.</summary>
    public Cost? Price(Unit unit, Radio? radio) =>
        unit == Unit.Time || radio is null
            ? Step.Price(Steps, unit)
            : Cost.Sum([Step.Price(Steps, unit), Traffic is { } traffic ? Cost.Exact(radio.Joules(traffic)) : null]);
}
