namespace Bench.Core.Catalog;

/// <summary>What runs when no algorithm is named: every family, old beside new, within three minutes.</summary>
internal static class DefaultSelection
{
    private const int TypicalSize = 16 << 10;

    private static readonly int[] ThreeSizes = [64, 1 << 10, TypicalSize];
    private static readonly string[] Encrypt = ["encrypt"];
    private static readonly string[] Cipher = ["encrypt", "decrypt", "key-setup"];
    private static readonly string[] Hash = ["hash"];
    private static readonly string[] SignAndVerify = ["sign", "verify"];
    private static readonly string[] Signature = ["sign", "verify", "keygen"];

    // In the order in which they are metered when a slow source leaves time for only some.
    private static readonly Entry[] Entries =
    [
        new("aes-128-gcm", Cipher),
        new("sha256", Hash),
        new("aes-128-cbc", Cipher),
    ];

    public static IReadOnlyList<Algorithm> Algorithms => [.. Entries.Select(entry => entry.Algorithm)];

    /// <summary>The user's filter replaces this list's choice of operations and sizes.</summary>
    public static IEnumerable<BenchCase> Cases(CaseFilter filter) =>
        from entry in Entries.OrderBy(entry => Catalogue.All.TakeWhile(algorithm => algorithm.Id != entry.Id).Count())
        let operations = filter.Operations.Count > 0 ? filter.Operations : entry.Operations
        let sizes = filter.Sizes.Count > 0 ? filter.Sizes : ThreeSizes
        from benchCase in (filter with { Operations = operations, Sizes = sizes }).Cases(entry.Algorithm)
        where filter.Sizes.Count > 0 || benchCase.SizeBytes is null or TypicalSize || (!entry.IsBrief && benchCase.Operation == entry.Operations[0])
        select benchCase;

    /// <summary>Lower is metered sooner: every algorithm's main operation comes before any other's lesser ones.</summary>
    public static int MeteringRank(BenchCase benchCase)
    {
        var place = Array.FindIndex(Entries, entry => entry.Id == benchCase.Algorithm);
        return benchCase.Operation == Entries[place].Operations[0] || benchCase.Operation == "verify" ? place : place + Entries.Length;
    }

    /// <summary>The first operation is timed at three sizes unless the entry is brief; the others at one.</summary>
    private sealed record Entry(string Id, string[] Operations, bool IsBrief = false)
    {
        public Algorithm Algorithm => Catalogue.Find(Id) ?? throw new InvalidOperationException($"The catalogue has no {Id}.");
    }
}
