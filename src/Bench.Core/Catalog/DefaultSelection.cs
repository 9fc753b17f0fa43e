namespace Bench.Core.Catalog;

/// <summary>What runs when no algorithm is named: every family, old beside new, within three minutes.</summary>
internal static class DefaultSelection
{
    private const int TypicalSize = 16 << 10;

    private static readonly int[] ThreeSizes = [64, 1 << 10, TypicalSize];

    /// <summary>An algorithm's first operation is timed at three sizes unless it is brief; the others at one.</summary>
    private sealed record Entry(string Id, string[] Operations, bool IsBrief = false);

    private static readonly Entry[] Entries =
    [
        new("aes-128-cbc", ["encrypt", "decrypt", "key-setup"]),
        new("sha256", ["hash"]),
    ];

    public static IReadOnlyList<Algorithm> Algorithms => [.. Entries.Select(entry => Catalogue.Find(entry.Id)!)];

    /// <summary>The user's filter replaces this list's choice of operations and sizes.</summary>
    public static IEnumerable<BenchCase> Cases(CaseFilter filter) =>
        from entry in Entries
        let operations = filter.Operations.Count > 0 ? filter.Operations : entry.Operations
        let sizes = filter.Sizes.Count > 0 ? filter.Sizes : ThreeSizes
        from benchCase in (filter with { Operations = operations, Sizes = sizes }).Cases(Catalogue.Find(entry.Id)!)
        where filter.Sizes.Count > 0 || benchCase.SizeBytes is null or TypicalSize || (!entry.IsBrief && benchCase.Operation == entry.Operations[0])
        select benchCase;
}
