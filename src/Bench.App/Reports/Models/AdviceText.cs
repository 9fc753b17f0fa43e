using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using Bench.Core.Tls;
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
                    : $"one {Name(session.Handshake)} handshake as the {session.Role.ToString().ToLowerInvariant()}",
                session.ClientAuth ? "client authentication" : "",
                session.Messages > 0
                    ? $"{Count(session.Messages)} messages of {Size(session.MessageBytes)}{Suffix(session.Direction)}"
                    : "",
                session.EverySeconds is { } every ? $"one every {Quantity.Duration(every)}" : "",
                session.Signs + session.Verifies > 0
                    ? $"{Count(session.Signs)} signed and {Count(session.Verifies)} verified"
                    : "",
                session.SecurityBits > 0 ? $"at least {session.SecurityBits} bits" : "",
                session.PostQuantum ? "quantum-safe" : "",
                session.Historical ? "historical choices too" : "",
            }.Where(part => part.Length > 0)
        );

    public static string Opening(AdviceAnswer answer)
    {
        var (choice, day) = (answer.Recommended, answer.Day);
        var cheapest = $"{choice.Name} is the cheapest {(choice.Unsafe.Count == 0 ? "sound " : "")}choice";
        var percent = Percent(day?.BatteryPercent(choice) ?? 0);
        return answer.Matters switch
        {
            false => $"It does not matter: the choices differ by under {DailyUse.NoticeablePercent} % of the battery a "
                + $"day, so take the safest, {choice.Name}, which uses {percent}.",
            true => $"{cheapest}, at {percent} of the battery a day, and the dearest uses "
                + $"{Percent(answer.Spread!.Value)} of it more.",
            null when day is not null =>
                $"{cheapest}, at {InUnit(choice.Cost.Value * day.Sessions, answer.Unit)} a day.",
            null => $"{cheapest}, at {InUnit(choice.Cost.Value, answer.Unit)} a session.",
        };
    }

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

    public static IEnumerable<string> Findings(AdviceAnswer answer) =>
        [
            .. answer.Matters == false ? [] : Leads(answer.Advice).Concat(Sizes(answer)),
            .. OccasionalAdvice.Findings(answer),
            .. Tls(answer),
            .. Only(
                answer.Measured.PublishedId is null
                    && answer.Recommended.Messages.Part[AlgorithmRole.Cipher] is { IncludesKeySetup: false } cipher
                    && !SessionParts.HasKeySetup(cipher),
                "The cipher's key setup, which a session does once or twice, was not measured and is left out."
            ),
            .. Gaps(answer.Advice),
        ];

    private static IEnumerable<string> Leads(Recommendation advice) =>
        [
            Reason(advice),
            advice.Margin is { } margin
                ? $"The next, {string.Join(" + ", margin.Over)}, costs "
                    + $"{Lead(margin, advice.Ranking.Unit)}{(margin.BeyondNoise == false ? ": take them as tied" : "")}."
                : "It is the only complete choice.",
            .. advice
                .Decisions.Where(_ => advice.Decisions.Count > 1)
                .Select(decision => Explain(decision, advice.Ranking.Unit)),
            .. Only(
                advice
                    .Decisions.Select(decision => decision.Margin)
                    .Append(advice.Margin)
                    .Any(lead => lead?.Unconfirmed == true),
                FamilyFindings.UnconfirmedMeaning
            ),
        ];

    private static IEnumerable<string> Sizes(AdviceAnswer answer)
    {
        var advice = answer.Advice;
        foreach (var change in advice.Changes)
        {
            yield return $"For messages above {Size(change.MessageBytes)}, {change.Above} takes over from "
                + $"{change.Below} ({string.Join(", ", change.Marks.Prepend(Noise(change.BeyondNoise)))}).";
        }

        var hasRival = advice.Decisions.Any(decision => decision is { Slot: AlgorithmRole.Cipher, Next: not null });
        if (hasRival && advice.MeasuredSizes is null)
        {
            yield return "Not every cipher was measured at several sizes, so another size may have another winner.";
        }
        else if (
            hasRival
            && advice is { Changes.Count: 0, MeasuredSizes: var (min, max) }
            && advice.Winner.Messages.Part[AlgorithmRole.Cipher]!.Calls == CallPattern.Hot
        )
        {
            yield return $"The same algorithms win over the sizes that were measured, {Size(min)} to {Size(max)}.";
        }
    }

    private static IEnumerable<string> Tls(AdviceAnswer answer) =>
        [
            .. Only(
                answer.Alternatives.OverTls.Count > 0,
                "A measured TLS handshake includes certificates, key derivation and framing, which the other choices "
                    + "leave out. --handshake tls ranks the TLS suites alone."
            ),
            .. from suite in TlsSuites.All
            where suite.Remark is not null && answer.Shortlist.Any(row => row.Choice.Algorithms.Contains(suite.Id))
            select $"{suite.Id}: {suite.Remark}",
        ];

    private static IEnumerable<string> Gaps(Recommendation advice) =>
        [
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

    private static string Name(Handshake handshake) =>
        handshake == Handshake.Tls ? "measured TLS" : handshake.ToString().ToLowerInvariant();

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
