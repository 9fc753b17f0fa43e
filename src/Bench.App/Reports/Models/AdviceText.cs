using Bench.App.Reports.Content;
using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

/// <summary>The advice in sentences.</summary>
internal static class AdviceText
{
    public static string Word(CostUnit unit) => unit == CostUnit.Time ? "time" : "joules";

    public static string Describe(Session session) =>
        string.Join(
            ", ",
            new[]
            {
                session.Handshake == Handshake.None
                    ? "no handshake"
                    : $"one {session.Handshake} handshake as the {session.Role}".ToLowerInvariant(),
                session.ClientAuth ? "client authentication" : "",
                session.Messages > 0
                    ? $"{Count(session.Messages)} messages of {Size(session.MessageBytes)}{Suffix(session.Direction)}"
                    : "",
                session.Signs + session.Verifies > 0
                    ? $"{Count(session.Signs)} signed and {Count(session.Verifies)} verified"
                    : "",
                session.SecurityBits > 0 ? $"at least {session.SecurityBits} bits" : "",
                session.Historical ? "historical choices too" : "",
            }.Where(part => part.Length > 0)
        );

    public static string Reason(Recommendation advice)
    {
        var (winner, unit) = (advice.Winner, advice.Ranking.Unit);
        var publicKey = 100 * winner.PublicKey.Cost.Value / winner.Cost.Value;
        var split = publicKey is > 0 and < 100
            ? $": {Percent(publicKey)} for the public-key work and {Percent(100 - publicKey)} for the messages"
            : "";
        var assumed = winner.Cost.Provenance.HasFlag(Provenance.Assumed) ? " that are assumed" : "";
        var why = advice.Why.Length > 0 ? $", {advice.Why}" : "";
        return $"{winner.Name} is the cheapest, at {InUnit(winner.Cost.Value, unit)} a session{split}. "
            + $"It is ranked by {Word(unit)}{assumed}{why}.";
    }

    public static IEnumerable<string> Findings(Recommendation advice) =>
        [
            Reason(advice),
            advice.Margin is { } margin
                ? $"The next, {string.Join(" + ", margin.Over)}, costs "
                    + $"{Lead(margin, advice.Ranking.Unit)}{(margin.BeyondNoise == false ? ": take them as tied" : "")}."
                : "It is the only complete choice.",
            .. advice
                .Decisions.Where(_ => advice.Decisions.Count > 1)
                .Select(decision => Explain(decision, advice.Ranking.Unit)),
            .. advice
                .Ranking.ParetoFrontier()
                .Where(choice => choice.SecurityBits > advice.Winner.SecurityBits)
                .Take(3)
                .Select(choice =>
                    $"For {choice.SecurityBits} bits, {choice.Name} costs "
                    + $"{Lead(Margin.Between(advice.Winner, choice), advice.Ranking.Unit)}."
                ),
            .. advice.Changes.Select(change =>
                $"For messages above {Size(change.MessageBytes)}, {change.Above} takes over from {change.Below} "
                + $"({string.Join(", ", change.Marks.Prepend(Noise(change.BeyondNoise)))})."
            ),
            .. Only(
                advice.Changes.Count == 0,
                $"The same algorithms win at every message size from {Size(Adviser.MinBytes)} to "
                    + $"{Size(Adviser.MaxBytes)}, extrapolating beyond those measured."
            ),
            .. Only(
                advice
                    .Decisions.Select(decision => decision.Margin)
                    .Append(advice.Margin)
                    .Any(lead => lead?.Unconfirmed == true),
                FamilyFindings.UnconfirmedMeaning
            ),
            .. Only(
                advice.Gaps.Missing.Count > 0,
                $"Some candidates are left out, having no {Word(advice.Ranking.Unit)} for: "
                    + $"{string.Join(", ", advice.Gaps.Missing)}."
            ),
            .. Only(
                advice.Winner.Cost.Provenance.HasFlag(Provenance.Extrapolated),
                "The first choice's cost is extrapolated beyond the sizes that were measured."
            ),
            .. Only(advice.MeasureWith is not null, $"To measure it all: {advice.MeasureWith}"),
        ];

    private static string Suffix(Direction direction) =>
        direction switch
        {
            Direction.Send => " sent",
            Direction.Receive => " received",
            _ => "",
        };

    private static string Explain(Decision decision, CostUnit unit) =>
        decision.Margin is { } lead
            ? $"{Job(decision.Slot)}: {decision.Chosen}. With {decision.Next} the session costs {Lead(lead, unit)}."
            : $"{Job(decision.Slot)}: {decision.Chosen}, the only candidate.";

    private static string[] Only(bool when, string sentence) => when ? [sentence] : [];

    private static string Lead(Margin margin, CostUnit unit) =>
        $"{Percent(margin.Percent)} more ({InUnit(margin.Cost, unit)}; "
        + $"{(margin.Unconfirmed ? "unconfirmed" : Noise(margin.BeyondNoise))})";

    private static string Job(AlgorithmRole slot) =>
        slot switch
        {
            AlgorithmRole.KeyExchange => "Key exchange",
            AlgorithmRole.Mac => "MAC",
            _ => slot.ToString(),
        };
}
