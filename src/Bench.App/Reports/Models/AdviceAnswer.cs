using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models.Costs;

namespace Bench.App.Reports.Models;

/// <summary>A ranking as an answer: whether the choice matters, what to take, and what else to weigh.</summary>
internal sealed class AdviceAnswer
{
    private const int MaxStrongerLevels = 2;

    /// <param name="measured">The device's costs as they were measured.</param>
    /// <param name="battery">Null where it is unknown, or the ranking is by time.</param>
    public AdviceAnswer(Recommendation advice, CostTable measured, BatteryBudget? battery)
    {
        (Advice, Measured, Battery) = (advice, measured, battery);
        Alternatives = new Alternatives(advice.Ranking);
        Day = Session.EverySeconds is { } every ? new DailyUse(every, Session.Messages, battery) : null;
        Spread = Day?.Spread([advice.Ranking.Dearest!, .. Reasons().Select(reason => reason.Choice)]);
    }

    public Recommendation Advice { get; }

    public CostTable Measured { get; }

    public BatteryBudget? Battery { get; }

    public Alternatives Alternatives { get; }

    /// <summary>Null without <c>--every</c>.</summary>
    public DailyUse? Day { get; }

    /// <summary>Between the cheapest choice and the dearest, in per cent of the battery a day.</summary>
    public double? Spread { get; }

    public bool? Matters => Spread is { } spread ? spread >= DailyUse.NoticeablePercent : null;

    public SuiteChoice Recommended => Matters == false ? Advice.Ranking.Safest! : Advice.Winner;

    public Session Session => Advice.Ranking.Session;

    public CostUnit Unit => Advice.Ranking.Unit;

    public IReadOnlyList<OperationStep> FirstCalls =>
        Day is null ? [] : Alternatives.FirstCalls(Advice.Ranking, Measured);

    /// <summary>Each choice once, with all its reasons. The recommended one is first.</summary>
    public IReadOnlyList<(string Why, SuiteChoice Choice)> Shortlist =>
        [
            .. from reason in Reasons()
            group reason by reason.Choice.Key into same
            orderby same.Key != Recommended.Key
            select (string.Join(", ", same.Select(reason => reason.Why)), same.First().Choice),
        ];

    private IEnumerable<(string Why, SuiteChoice Choice)> Reasons()
    {
        var (ranking, winner) = (Advice.Ranking, Advice.Winner);
        yield return ("cheapest", winner);
        if (Day is not null)
        {
            yield return ("safest", ranking.Safest!);
        }

        if (ranking.Costs.Implementations.DistinctBy(candidate => candidate.Provider).Count() > 1)
        {
            foreach (var (provider, choice) in Alternatives.WithinLibrary)
            {
                yield return ($"{provider} alone", choice);
            }
        }

        if (!Session.PostQuantum && Day is null && ranking.CheapestQuantumSafe is { } quantumSafe)
        {
            yield return ("quantum-safe", quantumSafe);
        }

        var stronger = ranking
            .ParetoFrontier()
            .Where(choice => Day is null && choice.SecurityBits > winner.SecurityBits);
        foreach (var choice in stronger.Take(MaxStrongerLevels))
        {
            yield return ("stronger", choice);
        }

        if (Alternatives.OverTls is [var tls, ..])
        {
            yield return ("measured TLS", tls);
        }

        if (ranking.Choices(2, Session.SecurityBits).ElementAtOrDefault(1) is { } next && Day is null)
        {
            yield return ("next", next);
        }
    }
}
