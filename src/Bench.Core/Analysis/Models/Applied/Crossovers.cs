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
internal sealed record CostFunction(string Name, SecurityMark? Mark, Func<double, Cost> At)
{
    /// <summary>The smallest size that was measured, if there is one.</summary>
    public double MinBytes { get; init; }

    /// <summary>Null for a suite, or a line that the user typed.</summary>
    public ImplementationId? Implementation { get; init; }
}

/// <param name="Cost">What either costs at that size.</param>
internal sealed record CrossoverRow(
    CrossoverKind Kind,
    CostUnit Unit,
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
    public const double MaxBytes = 1 << 30;

    /// <summary>
    /// One message under a fresh key. One size cannot tell a fixed cost from the rest, so a cipher needs two.
    /// </summary>
    public static IEnumerable<CostFunction> Ciphers(IEnumerable<ImplementationCosts> candidates, CostUnit unit)
    {
        var ciphers = candidates
            .Where(candidate => candidate.IsCipher && candidate.Curve("encrypt", unit) is { Points.Count: > 1 })
            .ToList();
        var anyHasSetup = ciphers.Exists(candidate => candidate.Curve("key-setup", unit) is not null);
        return from candidate in ciphers
            let setup = candidate.CostOf("key-setup", unit)
            let lacksSetup = setup is null && anyHasSetup && !candidate.IncludesKeySetup
            select new CostFunction(candidate.Label + (lacksSetup ? " without key setup" : ""), candidate.Mark, bytes =>
                (setup ?? Cost.Zero) + candidate.CostOf("encrypt", unit, bytes)!
            )
            {
                MinBytes = candidate.Curve("encrypt", unit)!.Points[0].Bytes,
                Implementation = candidate.Id,
            };
    }

    public static IEnumerable<CostFunction> Signers(
        CostTable costTable,
        IEnumerable<ImplementationCosts> candidates,
        CostUnit unit
    ) =>
        from candidate in SignatureRow.Schemes(candidates)
        where
            OperationStep.CostIn(OperationStep.OnWholeMessage(costTable, candidate, "sign", 1, 1024), unit) is not null
        select new CostFunction($"{candidate.Label} sign", candidate.Mark, bytes =>
            OperationStep.CostIn(OperationStep.OnWholeMessage(costTable, candidate, "sign", 1, bytes), unit)!
        )
        {
            Implementation = candidate.Id,
        };

    public static IEnumerable<CostFunction> Suites(IEnumerable<Suite> suites, CostUnit unit) =>
        suites
            .Where(suite => suite.For(1024, unit) is not null)
            .Select(suite => new CostFunction(suite.Name, suite.Mark, bytes => suite.For(bytes, unit)!.Cost));

    /// <summary>
    /// Whole sessions as they were measured, at sizes far enough apart to tell the handshake from the data.
    /// </summary>
    public static IEnumerable<CostFunction> TlsSessions(
        IEnumerable<ImplementationCosts> candidates,
        Role role,
        CostUnit unit
    ) =>
        from candidate in candidates
        let curve = candidate.Curve(role == Role.Client ? TlsOperation.ClientSession : TlsOperation.ServerSession, unit)
        where
            curve is { Points: [var first, .., var last] }
            && last.Cost.Value > first.Cost.Value
            && last.Cost.DiffersFrom(first.Cost) != false
        select new CostFunction(candidate.Label, candidate.Mark, curve.At)
        {
            MinBytes = curve.Points[0].Bytes,
            Implementation = candidate.Id,
        };

    public static IEnumerable<CrossoverRow> Among(
        CrossoverKind kind,
        CostUnit unit,
        IReadOnlyList<CostFunction> rivals
    ) =>
        rivals.SelectMany(
            (first, index) => rivals.Skip(index + 1).SelectMany(second => Between(kind, unit, first, second))
        );

    /// <summary>
    /// Far below the measured sizes a fixed cost is only noise, so the search starts at a quarter of the smallest.
    /// </summary>
    public static IEnumerable<CrossoverRow> Between(CrossoverKind kind, CostUnit unit, params CostFunction[] pair) =>
        CheapestChange
            .Find(
                bytes => [pair[0].At(bytes), pair[1].At(bytes)],
                Math.Max(1, pair.Max(rival => rival.MinBytes) / 4),
                MaxBytes
            )
            .Select(change => new CrossoverRow(
                kind,
                unit,
                pair[change.Below].Name,
                pair[change.Above].Name,
                change.Bytes,
                pair[0].At(change.Bytes).Value,
                change.BeyondNoise,
                Cost.ProvenanceNames(change.Provenance)
            ));
}
