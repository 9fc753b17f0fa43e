using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>How far the winner leads a rival.</summary>
/// <param name="Percent">What the rival's session costs more.</param>
/// <param name="BeyondNoise">Null where the figures have no intervals.</param>
/// <param name="Unconfirmed">
/// Beyond the noise, but from one launch, and so close that another run could reverse it.
/// </param>
internal sealed record Margin(
    IReadOnlyList<string> Over,
    double Cost,
    double Percent,
    bool? BeyondNoise,
    bool Unconfirmed
)
{
    public static Margin Between(SuiteChoice winner, SuiteChoice rival) =>
        new(
            rival.Algorithms,
            rival.Cost.Value - winner.Cost.Value,
            100 * ((rival.Cost.Value / winner.Cost.Value) - 1),
            rival.Cost.DiffersFrom(winner.Cost),
            rival.Cost.DiffersUnconfirmed(winner.Cost)
        );
}

/// <summary>One job's algorithm, against the best choice that uses another for it.</summary>
internal sealed record Decision(AlgorithmRole Slot, string Chosen, string? Next, Margin? Margin);

/// <summary>A message size at which one set of algorithms gives way to another.</summary>
internal sealed record WinnerChange(
    double MessageBytes,
    string Below,
    string Above,
    bool? BeyondNoise,
    IReadOnlyList<string> Marks
);

/// <param name="Why">Why it is ranked in this unit.</param>
internal sealed record Recommendation(
    Ranking Ranking,
    string Why,
    SuiteChoice Winner,
    Margin? Margin,
    IReadOnlyList<Decision> Decisions,
    IReadOnlyList<WinnerChange> Changes,
    MissingMeasurements Gaps
)
{
    /// <summary>The command that measures what the advice lacks; null where it lacks nothing.</summary>
    public string? MeasureWith =>
        Gaps.Missing.Count > 0 || Winner.Cost.Provenance.HasFlag(Provenance.Extrapolated) ? Gaps.Command : null;
}

/// <summary>Finds the cheapest safe choice for a session, and how firm its lead is.</summary>
internal static class Adviser
{
    public const double MinBytes = 16;
    public const double MaxBytes = 16 << 20;

    /// <param name="by">Null for joules, or time where no complete choice has any.</param>
    /// <exception cref="BadInputException">
    /// No complete choice has a known cost; the message says how to measure one.
    /// </exception>
    public static Recommendation Advise(CostTable costTable, Session session, CostUnit? by = null)
    {
        Check(session);
        var ranking = new Ranking(costTable, session, by ?? CostUnit.Joules);
        var why = by is null ? "" : "as asked";
        if (by is null && ranking.Best is null && costTable.Has(CostUnit.Time))
        {
            ranking = new Ranking(costTable, session, CostUnit.Time);
            why = costTable.Has(CostUnit.Joules)
                ? "because no complete choice has joules for all its operations"
                : "because there are no joules for this device";
        }

        var gaps = new MissingMeasurements(costTable, ranking);
        var winner = ranking.Best ?? throw new BadInputException(gaps.ExplainNoChoice());
        var runnerUp = ranking.Choices(2, session.SecurityBits).ElementAtOrDefault(1);
        return new Recommendation(
            ranking,
            why,
            winner,
            runnerUp is null ? null : Margin.Between(winner, runnerUp),
            [.. winner.Selections.Select(pick => Decide(ranking, winner, pick.Slot, pick.Offer.Algorithm))],
            [
                .. Changes(costTable, ranking, parts => parts.Messages())
                    .Concat(
                        session.Signs + session.Verifies > 0
                            ? Changes(costTable, ranking, parts => parts.PublicKey())
                            : []
                    )
                    .OrderBy(change => change.MessageBytes),
            ],
            gaps
        );
    }

    private static void Check(Session session)
    {
        var fault = session switch
        {
            { Handshake: Handshake.None, Messages: 0, Signs: 0, Verifies: 0 } =>
                "The workload has no handshake, no messages and no signatures, so there is nothing to choose. "
                    + "Give it one of them.",
            { Handshake: Handshake.None, ClientAuth: true } =>
                "Client authentication is part of a handshake, and this workload has none. "
                    + "Drop one of the two settings.",
            { Handshake: Handshake.Static, Historical: false } =>
                "A static handshake has no forward secrecy, so it is a historical choice. Add --historical.",
            _ => null,
        };
        if (fault is not null)
        {
            throw new BadInputException(fault);
        }
    }

    private static Decision Decide(Ranking ranking, SuiteChoice winner, AlgorithmRole slot, string chosen)
    {
        var isPublicKey = slot is AlgorithmRole.Signature or AlgorithmRole.KeyExchange;
        var other = Ranking
            .AtLeast(isPublicKey ? ranking.PublicKey : ranking.Messages, ranking.Session.SecurityBits)
            .FirstOrDefault(priced => priced.Part[slot] is { } candidate && candidate.Algorithm != chosen);
        return new Decision(
            slot,
            chosen,
            other?.Part[slot]!.Algorithm,
            other is null
                ? null
                : Margin.Between(
                    winner,
                    isPublicKey ? winner with { PublicKey = other } : winner with { Messages = other }
                )
        );
    }

    private static IEnumerable<WinnerChange> Changes(
        CostTable costTable,
        Ranking ranking,
        Func<SessionParts, IEnumerable<SessionPart>> half
    )
    {
        var names = At(ranking.Session.MessageBytes).ConvertAll(priced => priced.Part.Name);
        return names.Count < 2
            ? []
            : CheapestChange
                .Find(bytes => [.. At(bytes).Select(priced => priced.Cost)], MinBytes, MaxBytes)
                .Select(change => new WinnerChange(
                    change.Bytes,
                    names[change.Below],
                    names[change.Above],
                    change.BeyondNoise,
                    Cost.ProvenanceNames(change.Provenance)
                ));

        List<CostedPart> At(double bytes)
        {
            var parts = half(new SessionParts(costTable, ranking.Session with { MessageBytes = bytes }));
            return
            [
                .. Ranking
                    .AtLeast(Ranking.WithCosts(parts, ranking.Unit, ranking.Session), ranking.Session.SecurityBits)
                    .OrderBy(priced => priced.Part.Name, StringComparer.Ordinal),
            ];
        }
    }
}
