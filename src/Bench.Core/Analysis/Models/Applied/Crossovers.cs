using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using Bench.Core.Tls;

namespace Bench.Core.Analysis.Models.Applied;

internal enum CrossoverKind
{
    Ciphers,
    Suites,
    Tls,
    Signing,
    Lines,
}

/// <summary>Something whose cost depends on a size.</summary>
internal sealed record Rival(string Name, bool IsBroken, Func<double, Cost> At)
{
    /// <summary>The smallest size that was measured, if there is one.</summary>
    public double LeastBytes { get; init; }

    /// <summary>Null for a suite, or a line that the user typed.</summary>
    public ImplementationId? Implementation { get; init; }
}

/// <param name="Cost">What either costs at that size.</param>
internal sealed record CrossoverRow(
    CrossoverKind Kind,
    Unit Unit,
    string CheaperBelow,
    string CheaperAbove,
    double Bytes,
    double Cost,
    bool? BeyondNoise,
    IReadOnlyList<string> Marks
);

/// <summary>The sizes at which two ways to do a job cost the same.</summary>
internal static class Crossovers
{
    public const double MostBytes = 1 << 30;

    /// <summary>
    /// One message under a fresh key. One size cannot tell a fixed cost from the rest, so a cipher needs two.
    /// </summary>
    public static IEnumerable<Rival> Ciphers(IEnumerable<ImplementationCosts> offers, Unit unit)
    {
        var ciphers = offers
            .Where(offer => offer.IsCipher && offer.Curve("encrypt", unit) is { Points.Count: > 1 })
            .ToList();
        var anyHasSetup = ciphers.Exists(offer => offer.Curve("key-setup", unit) is not null);
        return from offer in ciphers
            let setup = offer.Price("key-setup", unit)
            let lacksSetup = setup is null && anyHasSetup && !offer.IncludesKeySetup
            select new Rival(offer.Label + (lacksSetup ? " without key setup" : ""), offer.IsBroken, bytes =>
                (setup ?? Cost.Zero) + offer.Price("encrypt", unit, bytes)!
            )
            {
                LeastBytes = offer.Curve("encrypt", unit)!.Points[0].Bytes,
                Implementation = offer.Id,
            };
    }

    public static IEnumerable<Rival> Signers(CostTable prices, IEnumerable<ImplementationCosts> offers, Unit unit) =>
        from offer in SignatureRow.Schemes(offers)
        where Step.Price(Step.OnWholeMessage(prices, offer, "sign", 1, 1024), unit) is not null
        select new Rival($"{offer.Label} sign", offer.IsBroken, bytes =>
            Step.Price(Step.OnWholeMessage(prices, offer, "sign", 1, bytes), unit)!
        )
        {
            Implementation = offer.Id,
        };

    public static IEnumerable<Rival> Suites(IEnumerable<Suite> suites, Unit unit) =>
        suites
            .Where(suite => suite.For(1024, unit) is not null)
            .Select(suite => new Rival(suite.Name, suite.IsBroken, bytes => suite.For(bytes, unit)!.Cost));

    /// <summary>
    /// Whole sessions as they were measured, at sizes far enough apart to tell the handshake from the data.
    /// </summary>
    public static IEnumerable<Rival> TlsSessions(IEnumerable<ImplementationCosts> offers, Role role, Unit unit) =>
        from offer in offers
        let curve = offer.Curve(role == Role.Client ? TlsOperation.ClientSession : TlsOperation.ServerSession, unit)
        where
            curve is { Points: [var first, .., var last] }
            && last.Cost.Value > first.Cost.Value
            && last.Cost.DiffersFrom(first.Cost) != false
        select new Rival(offer.Label, offer.IsBroken, curve.At)
        {
            LeastBytes = curve.Points[0].Bytes,
            Implementation = offer.Id,
        };

    public static IEnumerable<CrossoverRow> Among(CrossoverKind kind, Unit unit, IReadOnlyList<Rival> rivals) =>
        rivals.SelectMany(
            (first, index) => rivals.Skip(index + 1).SelectMany(second => Between(kind, unit, first, second))
        );

    /// <summary>
    /// Far below the measured sizes a fixed cost is only noise, so the search starts at a quarter of the smallest.
    /// </summary>
    public static IEnumerable<CrossoverRow> Between(CrossoverKind kind, Unit unit, params Rival[] pair) =>
        LeadChange
            .Find(
                bytes => [pair[0].At(bytes), pair[1].At(bytes)],
                Math.Max(1, pair.Max(rival => rival.LeastBytes) / 4),
                MostBytes
            )
            .Select(change => new CrossoverRow(
                kind,
                unit,
                pair[change.Below].Name,
                pair[change.Above].Name,
                change.Bytes,
                pair[0].At(change.Bytes).Value,
                change.BeyondNoise,
                Cost.Names(change.Provenance)
            ));
}
