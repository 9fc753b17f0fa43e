using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>An operation at a size. Only cases that do the same job are set against each other.</summary>
internal sealed record Job(string Operation, int? SizeBytes)
{
    public string Title => SizeBytes is { } size ? $"{Operation} {ByteSize.Format(size)}" : Operation;

    public static Job Of(CaseResult result) => new(result.Case.Operation, result.Case.SizeBytes);

    /// <summary>Each operation once, at the size that most cases have; among equals, where energy was metered, which the other operations have too, and then the largest or smallest.</summary>
    public static IReadOnlyList<Job> Typical(IEnumerable<CaseResult> results, bool preferLarge) =>
        [
            .. from result in results
            group result by (result.Case.Operation, result.Case.SizeBytes is null) into operation
            select operation
                .GroupBy(Of)
                .MaxBy(job =>
                    (
                        job.Count(),
                        preferLarge ? job.Count(result => result.Energy?.Basis == EnergyBasis.Measured) : 0,
                        results
                            .Where(other => other.Case.SizeBytes == job.Key.SizeBytes)
                            .DistinctBy(other => other.Case.Operation)
                            .Count(),
                        preferLarge ? job.Key.SizeBytes : -job.Key.SizeBytes
                    )
                )!
                .Key,
        ];
}
