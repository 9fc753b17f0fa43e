using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>The choices that a reader would weigh against the cheapest, each for a reason of its own.</summary>
internal sealed class Alternatives(Ranking ranking)
{
    /// <summary>The cheapest choice that needs one library only, for each library that has one.</summary>
    public IReadOnlyList<(string Provider, SuiteChoice Choice)> WithinLibrary { get; } =
    [
        .. from library in ranking.Costs.Implementations.GroupBy(candidate => candidate.Provider)
        where library.Key.Length > 0
        let costs = ranking.Costs with
        {
            Implementations = [.. library],
        }
        let best = new Ranking(costs, ranking.Session, ranking.Unit).Best
        where best is not null
        orderby best.Cost.Value
        select (library.Key, best),
    ];

    /// <summary>The same session over each TLS handshake that the run measured, cheapest first.</summary>
    public IReadOnlyList<SuiteChoice> OverTls { get; } =
        ranking.Session is { Handshake: Handshake.Ephemeral, Signs: 0, Verifies: 0 }
            ?
            [
                .. TlsChoices
                    .Of(ranking.Costs, ranking.Session, ranking.Unit)
                    .Where(choice => choice.SecurityBits >= ranking.Session.SecurityBits),
            ]
            : [];

    /// <summary>What a message costs a program that starts anew for it, with each cipher, cheapest first.</summary>
    /// <param name="measured">The run's costs with their variants as they were measured.</param>
    public static IReadOnlyList<OperationStep> FirstCalls(Ranking ranking, CostTable measured) =>
        [
            .. from cipher in measured.Implementations
            where cipher is { Calls: CallPattern.First, Facts.Family: Family.Aead } && ranking.Session.Admits(cipher)
            where cipher.Facts.Security.Bits >= ranking.Session.SecurityBits
            let curve = cipher.Curve("encrypt", ranking.Unit)
            where curve is not null
            let nearest = curve.Points.MinBy(point => Math.Abs(Math.Log(point.Bytes / ranking.Session.MessageBytes)))
            orderby nearest.Cost.Value
            select new OperationStep(cipher, "encrypt", 1, nearest.Bytes),
        ];
}
