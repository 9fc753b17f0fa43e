using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Advice;

/// <summary>A day of sessions that follow one another, with a message at every interval.</summary>
/// <param name="Battery">Null where the battery or the joules are unknown.</param>
internal sealed record DailyUse(double EverySeconds, double MessagesInSession, BatteryBudget? Battery)
{
    /// <summary>A smaller difference, in per cent of the battery a day, is no reason for a choice.</summary>
    public const double NoticeablePercent = 0.1;

    private const double DaySeconds = 86_400;

    public double Messages => DaySeconds / EverySeconds;

    /// <summary>A session without messages is itself what happens at every interval.</summary>
    public double Sessions => Messages / Math.Max(1, MessagesInSession);

    public double? BatteryPercent(SuiteChoice choice) =>
        BatteryPercent(choice.Cost, OperationStep.CostIn(choice.Steps, CostUnit.Time), Sessions);

    public double? BatteryPercent(Cost joules, Cost? seconds, double timesADay) =>
        100 * timesADay / Battery?.PerCharge(joules, seconds);

    /// <summary>The points of the battery a day between the cheapest and the dearest of these.</summary>
    public double? Spread(IReadOnlyList<SuiteChoice> choices) =>
        choices.Max(BatteryPercent) - choices.Min(BatteryPercent);
}
