using Bench.Core.Abstractions;
using Bench.Core.Verification;

namespace Bench.App.Reports.Listing;

/// <summary>The algorithms that share a row: one block cipher in its modes, or any other algorithm alone.</summary>
internal sealed class AlgorithmGroup(string stem, IReadOnlyList<Algorithm> algorithms)
{
    public IReadOnlyList<Algorithm> Algorithms => algorithms;

    public string Name => algorithms.Count == 1 ? algorithms[0].Id : $"{stem}-MODE";

    /// <summary>What every output must say of them.</summary>
    public string Marks =>
        string.Join(
            ", ",
            new[] { Broken, algorithms.Any(KnownAnswers.AreUnconfirmed) ? "unverified" : null }.OfType<string>()
        );

    private string? Broken =>
        algorithms.Where(algorithm => algorithm.Security.BrokenBecause is not null).ToList() switch
        {
            [] => null,
            var broken when broken.Count == algorithms.Count => "broken",
            var broken => $"broken in {string.Join(' ', broken.Select(ModeOf))}",
        };

    public static IReadOnlyList<AlgorithmGroup> Of(IEnumerable<Algorithm> algorithms) =>
        [.. algorithms.GroupBy(StemOf).Select(same => new AlgorithmGroup(same.Key, [.. same]))];

    /// <summary>Null for anything but a block cipher.</summary>
    public static string? ModeOf(Algorithm algorithm) => algorithm.BlockCipher?.Mode;

    private static string StemOf(Algorithm algorithm) => algorithm.BlockCipher?.Cipher ?? algorithm.Id;
}
