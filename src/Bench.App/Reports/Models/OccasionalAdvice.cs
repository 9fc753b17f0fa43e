using Bench.App.Output;
using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

/// <summary>What the advice says about how its figures were called: in a hot loop, after a rest, or first.</summary>
internal static class OccasionalAdvice
{
    public static IEnumerable<string> Findings(AdviceAnswer answer) =>
        new[] { Basis(answer), LeftOut(answer), FirstCalls(answer), NoPercent(answer) }.OfType<string>();

    public static double? BatteryPercent(AdviceAnswer answer, OperationStep firstCall) =>
        answer.Day!.BatteryPercent(
            firstCall.CostIn(answer.Unit)!,
            firstCall.CostIn(CostUnit.Time),
            answer.Day.Messages
        );

    private static string Basis(AdviceAnswer answer)
    {
        var used = answer.Recommended.Selections.Select(pick => pick.Implementation).ToList();
        var hot = used.Where(one => one.Calls == CallPattern.Hot).Select(one => one.Algorithm).ToList();
        if (hot.Count < used.Count)
        {
            return "The figures are those of calls after a rest"
                + (hot.Count > 0 ? $", except for {Prose.List(hot)}, which have hot-loop figures only." : ".");
        }

        const string Hot = "These are hot-loop figures";
        return answer switch
        {
            { Session.RestsBetweenMessages: true, Measured.PublishedId: null } =>
                $"{Hot}, and a call after a rest costs many times more. Run again with --calls hot,after-idle,first.",
            { Day: not null, Session.RestsBetweenMessages: false } => $"{Hot}, since the messages leave little rest.",
            { Measured.PublishedId: null } =>
                $"{Hot}. For a program that rests between messages, say how often it sends, as in --every 10s.",
            _ => $"{Hot}, as the paper measured them.",
        };
    }

    private static string? LeftOut(AdviceAnswer answer)
    {
        var ranked = answer.Advice.Ranking.Costs.Implementations.Select(candidate => candidate.Algorithm);
        var names = answer
            .Measured.Implementations.Where(candidate =>
                answer.Session.Admits(candidate) && candidate.Facts.Security.Bits >= answer.Session.SecurityBits
            )
            .Select(candidate => candidate.Algorithm)
            .Except(ranked)
            .ToList();
        return names.Count == 0 ? null : $"Left out, having no figure after a rest: {Prose.List(names)}.";
    }

    private static string? FirstCalls(AdviceAnswer answer)
    {
        return answer.FirstCalls switch
        {
            [] => null,
            var calls => "If the program starts anew for each message, the first call costs "
                + $"{Describe(calls[0])}{(calls.Count > 1 ? $", and up to {Describe(calls[^1])}" : "")}.",
        };

        string Describe(OperationStep call) =>
            InUnit(call.CostIn(answer.Unit)!.Value, answer.Unit)
            + (BatteryPercent(answer, call) is { } percent ? $" ({Percent(percent)} of the battery a day)" : "")
            + $" with {call.Implementation.Algorithm} from {call.Implementation.Provider}";
    }

    private static string? NoPercent(AdviceAnswer answer) =>
        answer switch
        {
            { Day: null } or { Matters: not null } => null,
            { Unit: CostUnit.Joules } => "To learn whether it matters, give the battery's size, as in --battery 54Wh.",
            _ => "To learn whether it matters, the advice needs joules and a battery: meter a run, or assume them, as "
                + "in --watts 4 --battery 54Wh.",
        };
}
