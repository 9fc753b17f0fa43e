using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>An operation at a size. Only cases that do the same job are set against each other.</summary>
internal sealed record SizedOperation(string Operation, int? SizeBytes)
{
    public string Title => SizeBytes is { } size ? $"{Operation} {ByteSize.Format(size)}" : Operation;

    public static SizedOperation Of(CaseResult result) => new(result.Case.Operation, result.Case.SizeBytes);

    /// <summary>
    /// One job for each operation, at the size that most cases have. Ties go to the size where energy was metered, then
    /// to the one that most operations have, then to the largest or smallest.
    /// </summary>
    public static IReadOnlyList<SizedOperation> Typical(IEnumerable<CaseResult> results, bool preferLarge)
    {
        var operations = results.GroupBy(result => (result.Case.Operation, result.Case.SizeBytes is null));
        return [.. operations.Select(operation => operation.GroupBy(Of).MaxBy(Preference)!.Key)];

        (int, int, int, int?) Preference(IGrouping<SizedOperation, CaseResult> job)
        {
            var size = job.Key.SizeBytes;
            var metered = preferLarge ? job.Count(result => result.Energy?.Basis == EnergyBasis.Measured) : 0;
            var operationsAtSize = results
                .Where(other => other.Case.SizeBytes == size)
                .DistinctBy(other => other.Case.Operation)
                .Count();
            return (job.Count(), metered, operationsAtSize, preferLarge ? size : -size);
        }
    }
}
