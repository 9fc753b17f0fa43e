using System.Text.Json.Serialization;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>One step of a user's protocol with its cost; null where that is unknown.</summary>
internal sealed record ProtocolStep(
    string Step,
    string Algorithm,
    string Provider,
    string Operation,
    double Count,
    double? SizeBytes,
    Cost? Seconds,
    Cost? Joules,
    [property: JsonIgnore] Security? Security
)
{
    public string? Broken => Security?.BrokenBecause;

    public string? Deprecated => Security?.DeprecatedBecause;

    [JsonIgnore]
    public SecurityMark? Mark => Security is null ? null : SecurityMark.Of(Security);
}

/// <summary>The cost of a protocol, as a sum of operations and bytes.</summary>
/// <param name="BaseWatts">Paid during a wait.</param>
internal sealed record ProtocolCost(CostTable Costs, Radio? Radio, double? BitsPerSecond, double? BaseWatts)
{
    public IReadOnlyList<ProtocolStep> Of(IReadOnlyList<ProtocolRow> rows) =>
        [.. rows.Select(row => row.Algorithm.Length > 0 ? Compute(row, rows) : Other(row))];

    private static Cost? Exact(double? value) => value is { } known ? Cost.Exact(known) : null;

    private ProtocolStep Other(ProtocolRow row)
    {
        var total = row.Count * row.Size!.Value;
        var (seconds, joules) =
            row.Operation == ProtocolRow.Wait
                ? (total, total * BaseWatts)
                : (
                    8 * total / BitsPerSecond,
                    Radio?.Joules(row.Operation == ProtocolRow.Send ? new Traffic(total, 0) : new Traffic(0, total))
                );
        return new ProtocolStep(
            row.Label,
            "",
            "",
            row.Operation,
            row.Count,
            row.Operation == ProtocolRow.Wait ? null : row.Size,
            Exact(seconds),
            Exact(joules),
            null
        );
    }

    private ProtocolStep Compute(ProtocolRow row, IReadOnlyList<ProtocolRow> all)
    {
        var candidates = Costs
            .Implementations.Where(candidate =>
                candidate.Algorithm == row.Algorithm
                && candidate.Operations.Contains(row.Operation)
                && (row.Provider.Length == 0 || candidate.Provider == row.Provider)
            )
            .Where(candidate => row.Variant.Length == 0 || CaseFilter.VariantMatches(row.Variant, candidate.Variant))
            .ToList();
        if (candidates.Count == 0)
        {
            throw new BadInputException($"{row.Where}: {ExplainMissing(row, all)}");
        }

        // One provider gives both units, so that the time and the joules are of the same code.
        return candidates
            .Where(candidate => candidate.Variant.Length == candidates.Min(other => other.Variant.Length))
            .Select(candidate => CostOf(row, candidate, all))
            .OrderBy(step => step.Joules?.Value ?? double.MaxValue)
            .ThenBy(step => step.Seconds?.Value)
            .First();
    }

    private ProtocolStep CostOf(ProtocolRow row, ImplementationCosts candidate, IReadOnlyList<ProtocolRow> all)
    {
        var takesSize = candidate.Curves.Any(curve => curve.Key.Operation == row.Operation && curve.Value.TakesSize);
        var isSignature = row.Operation is "sign" or "verify";
        if (takesSize ? row.Size is null : row.Size is not null && !isSignature)
        {
            var fault = takesSize
                ? "needs a size, as in 1KiB"
                : "takes no size. Leave the cell empty, and put bytes on the air in a send or receive row";
            throw new BadInputException($"{row.Where}: {row.Algorithm} {row.Operation} {fault}.");
        }

        var steps =
            isSignature && row.Size is { } bytes
                ? OperationStep.OnWholeMessage(Costs, candidate, row.Operation, row.Count, bytes)
                : [new OperationStep(candidate, row.Operation, row.Count, row.Size ?? 0)];
        var (seconds, joules) = (
            OperationStep.CostIn(steps, CostUnit.Time),
            OperationStep.CostIn(steps, CostUnit.Joules)
        );
        return seconds is null && joules is null
            ? throw new BadInputException(
                $"{row.Where}: a signature with a size includes hashing the message, and there is no figure for "
                    + $"{steps[^1].Implementation.Algorithm}. {HowToMeasure(all, steps[^1].Implementation.Algorithm)}"
            )
            : new ProtocolStep(
                row.Label,
                candidate.Algorithm,
                candidate.Provider,
                row.Operation,
                row.Count,
                row.Size,
                seconds,
                joules,
                candidate.Facts.Security
            );
    }

    private string ExplainMissing(ProtocolRow row, IReadOnlyList<ProtocolRow> all)
    {
        if (Catalogue.Builtin.Find(row.Algorithm) is not { } algorithm)
        {
            var suggestion = Spelling.Suggestion(row.Algorithm, Catalogue.Builtin.All.Select(known => known.Id));
            return $"{UserTable.Quoted(row.Algorithm)} is no algorithm.{suggestion} `cryptobench list` shows them all.";
        }

        var operations = algorithm
            .Implementations.SelectMany(implementation => implementation.Operations)
            .Select(operation => operation.Name)
            .Distinct()
            .ToList();
        var present = Costs
            .Implementations.Where(candidate =>
                candidate.Algorithm == row.Algorithm && candidate.Operations.Contains(row.Operation)
            )
            .Select(candidate => candidate.Label)
            .ToList();
        if (!operations.Contains(row.Operation))
        {
            return $"{algorithm.Id} has no operation {UserTable.Quoted(row.Operation)}. "
                + $"It has {string.Join(", ", operations)}.";
        }

        var wanted = UserTable.Quoted($"{row.Variant} {row.Provider}".Trim());
        return present.Count > 0
            ? $"there is no figure for {algorithm.Id} as {wanted}. There are: {string.Join(", ", present)}."
            : $"there is no figure for {algorithm.Id} {row.Operation}. {HowToMeasure(all)}";
    }

    private string HowToMeasure(IReadOnlyList<ProtocolRow> all, params string[] hashes)
    {
        var computing = all.Where(row => row.Algorithm.Length > 0).ToList();
        return Costs.HowToMeasure(
            computing.Select(row => row.Algorithm).Concat(hashes),
            computing.Select(row => row.Operation).Concat(hashes.Select(_ => "hash")),
            [.. computing.Select(row => row.Size).OfType<double>()]
        );
    }
}
