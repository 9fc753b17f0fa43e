using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Verification;

namespace Bench.App.Reports.Listing;

/// <summary>The algorithms that share a row: one block cipher in its modes, or any other algorithm alone.</summary>
internal sealed class AlgorithmGroup(string stem, IReadOnlyList<Algorithm> algorithms)
{
    public IReadOnlyList<Algorithm> Algorithms => algorithms;

    public string Name => algorithms.Count == 1 ? algorithms[0].Id : $"{stem}-MODE";

    public IEnumerable<SecurityMark> SecurityMarks => algorithms.Select(MarkOf).OfType<SecurityMark>().Distinct();

    /// <summary>What every output must say of them.</summary>
    public string Marks =>
        string.Join(
            ", ",
            new[] { MarkWords, algorithms.Any(KnownAnswers.AreUnconfirmed) ? "unverified" : "" }.Where(part =>
                part.Length > 0
            )
        );

    // The modes are named only where they are the exception, as in "deprecated, broken in ecb".
    private string MarkWords =>
        string.Join(
            ", ",
            algorithms
                .GroupBy(algorithm => MarkOf(algorithm)?.Word)
                .OrderByDescending(alike => alike.Count())
                .Select(
                    (alike, rank) =>
                        rank == 0 || alike.Key is null
                            ? alike.Key
                            : $"{alike.Key} in {string.Join(' ', alike.Select(ModeOf))}"
                )
                .OfType<string>()
        );

    public static IReadOnlyList<AlgorithmGroup> Of(IEnumerable<Algorithm> algorithms) =>
        [.. algorithms.GroupBy(StemOf).Select(same => new AlgorithmGroup(same.Key, [.. same]))];

    /// <summary>Null for anything but a block cipher.</summary>
    public static string? ModeOf(Algorithm algorithm) => algorithm.BlockCipher?.Mode;

    private static SecurityMark? MarkOf(Algorithm algorithm) => SecurityMark.Of(algorithm.Security);

    private static string StemOf(Algorithm algorithm) => algorithm.BlockCipher?.Cipher ?? algorithm.Id;
}
