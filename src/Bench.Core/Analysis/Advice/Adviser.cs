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
    /// <summary>The sizes between which every cipher was measured; null where one of them has a single size.</summary>
    public (double Min, double Max)? MeasuredSizes
    {
        get
        {
            var sizes = Ranking
                .AtLeast(Ranking.Messages, Ranking.Session.SecurityBits)
                .Select(priced => priced.Part[AlgorithmRole.Cipher])
                .OfType<ImplementationCosts>()
                .Select(cipher =>
                    cipher
                        .Curves.Where(curve => curve.Key.Unit == Ranking.Unit && curve.Value.TakesSize)
                        .SelectMany(curve => curve.Value.Points.Select(point => point.Bytes))
                )
                .ToList();
            return
                sizes.Count > 0
                && (sizes.Max(one => one.Min()), sizes.Min(one => one.Max())) is var (min, max)
                && min < max
                ? (min, max)
                : null;
        }
    }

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
        costTable = session.RestsBetweenMessages ? AfterIdleCosts.Of(costTable, session) : costTable;
        costTable = costTable with { Implementations = [.. costTable.Implementations.Select(KeySetupCosts.Separated)] };
        var asked = Rank(costTable, session, by);
        var ranking = (asked.Best is null ? RankWeaker(costTable, session, by) : asked)
            ?? throw new BadInputException(new MissingMeasurements(costTable, asked).ExplainNoChoice());
        var why =
            by is not null ? "as asked"
            : ranking.Unit == CostUnit.Joules ? ""
            : costTable.Has(CostUnit.Joules) ? "because no complete choice has joules for all its operations"
            : "because there are no joules for this device";
        var winner = ranking.Best!;
        var hasHalves = session.Handshake != Handshake.Tls;
        var runnerUp = ranking.Choices(2, ranking.Session.SecurityBits).ElementAtOrDefault(1);
        return new Recommendation(
            ranking,
            why,
            winner,
            runnerUp is null ? null : Margin.Between(winner, runnerUp),
            hasHalves
                ?
                [
                    .. winner.Selections.Select(pick =>
                        Decide(ranking, winner, pick.Slot, pick.Implementation.Algorithm)
                    ),
                ]
                : [],
            hasHalves ? Changes(ranking) : [],
            new MissingMeasurements(costTable, ranking)
        );
    }

    private static Ranking Rank(CostTable costTable, Session session, CostUnit? by)
    {
        var ranking = new Ranking(costTable, session, by ?? CostUnit.Joules);
        return by is null && ranking.Best is null && costTable.Has(CostUnit.Time)
            ? new Ranking(costTable, session, CostUnit.Time)
            : ranking;
    }

    // The strongest level that has a complete choice; what is deprecated comes in only where nothing else will do.
    private static Ranking? RankWeaker(CostTable costTable, Session session, CostUnit? by)
    {
        var floor = session.RequiresSecurityBits ? session.SecurityBits : 0;
        foreach (var relaxed in new[] { session, session with { AllowsDeprecated = true } })
        {
            var frontier = Rank(costTable, relaxed with { SecurityBits = floor }, by).ParetoFrontier();
            if (frontier.Max(choice => (int?)choice.SecurityBits) is { } bits && bits >= floor)
            {
                return Rank(costTable, relaxed with { SecurityBits = Math.Min(bits, session.SecurityBits) }, by);
            }
        }

        return null;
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
            { Handshake: Handshake.Tls } when session.Signs + session.Verifies > 0 =>
                "A measured TLS handshake has no signatures on messages. Leave out --signs and --verifies, "
                    + "or use --handshake ephemeral.",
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

    private static List<WinnerChange> Changes(Ranking ranking)
    {
        var signsMessages = ranking.Session.Signs + ranking.Session.Verifies > 0;
        var ofSignatures = signsMessages ? Changes(ranking, parts => parts.PublicKey()) : [];
        return [.. Changes(ranking, parts => parts.Messages()).Concat(ofSignatures).OrderBy(one => one.MessageBytes)];
    }

    private static IEnumerable<WinnerChange> Changes(Ranking ranking, Func<SessionParts, IEnumerable<SessionPart>> half)
    {
        var rivals = At(ranking.Session.MessageBytes).ConvertAll(priced => priced.Part);
        var names = rivals.ConvertAll(part => part.Name);
        return
            names.Count < 2 || !rivals.SelectMany(part => part.Steps).All(step => step.Implementation.HasSeveralSizes)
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
            var parts = half(new SessionParts(ranking.Costs, ranking.Session with { MessageBytes = bytes }));
            return
            [
                .. Ranking
                    .AtLeast(Ranking.WithCosts(parts, ranking.Unit, ranking.Session), ranking.Session.SecurityBits)
                    .OrderBy(priced => priced.Part.Name, StringComparer.Ordinal),
            ];
        }
    }
}
