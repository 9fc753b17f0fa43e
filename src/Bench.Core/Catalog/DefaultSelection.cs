using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Catalog;

/// <summary>What runs when no algorithm is named: every family, old beside new, within three minutes.</summary>
internal static class DefaultSelection
{
    private const int TypicalSize = 16 << 10;

    private static readonly int[] ThreeSizes = [64, 1 << 10, TypicalSize];
    private static readonly string[] Encrypt = ["encrypt"];
    private static readonly string[] Cipher = ["encrypt", "decrypt", "key-setup"];
    private static readonly string[] Hash = ["hash"];
    private static readonly string[] Pairing = ["pairing"];
    private static readonly string[] Agreement = ["agree", "keygen"];
    private static readonly string[] SignAndVerify = ["sign", "verify"];
    private static readonly string[] Signature = ["sign", "verify", "keygen"];
    private static readonly string[] Tls = ["client-handshake", "server-handshake", "client-session"];

    // In the order in which they are metered when a slow source leaves time for only some.
    private static readonly Entry[] Entries =
    [
        new("aes-128-gcm", Cipher, OperationsAtThreeSizes: 2),
        new("sha256", Hash),
        new("ecdsa-p256", Signature),
        new("rsa-2048", SignAndVerify),
        new("chacha20-poly1305", Cipher, OperationsAtThreeSizes: 2),
        new("x25519", Agreement),
        new("aes-128-cbc", Cipher),
        new("ed25519", Signature),
        new("ml-kem-768", ["encapsulate", "decapsulate", "keygen"]),
        new("ml-dsa-65", Signature),
        new("tls13-x25519-ecdsa-aes128gcm", Tls),
        new("tls13-x25519mlkem768-ecdsa-aes128gcm", Tls),
        new("ecdh-p256", Agreement),
        new("hmac-sha256", ["mac"]),
        new("pairing-typea", Pairing),
        new("pairing-bls12-381", Pairing),
        new("chacha20", Encrypt),
        new("aes-256-gcm", Cipher, OperationsAtThreeSizes: 2),
        new("ascon-aead128", Cipher, OperationsAtThreeSizes: 2),
        new("sha512", Hash),
        new("sha3-256", Hash),
        new("sha1", Hash, OperationsAtThreeSizes: 0),
        new("md5", Hash, OperationsAtThreeSizes: 0),
        new("3des-cbc", Encrypt, OperationsAtThreeSizes: 0),
        new("des-ecb", Encrypt, OperationsAtThreeSizes: 0),
        new("aes-128-ecb", Encrypt, OperationsAtThreeSizes: 0),
        new("aes-256-cbc", Encrypt, OperationsAtThreeSizes: 0),
        new("blowfish-448-ecb", Cipher, OperationsAtThreeSizes: 0),
        new("rc2-40-ecb", Encrypt, OperationsAtThreeSizes: 0),
        new("xtea-ecb", Encrypt, OperationsAtThreeSizes: 0),
        new("rc4", Encrypt, OperationsAtThreeSizes: 0),
        new("rsa-1024", Signature),
        new("dsa-1024", Signature),
        new("dsa-2048", SignAndVerify),
        new("ecdsa-secp160r1", SignAndVerify),
        new("bls-typea", SignAndVerify),
        new("bb-typea", SignAndVerify),
        new("bls-bls12-381", SignAndVerify),
        new("dh-2048", Agreement),
        new("bigint-1024", ["mod-exp"]),
    ];

    public static IReadOnlyList<Algorithm> Algorithms(Catalogue catalogue) =>
        [.. Entries.Select(entry => entry.In(catalogue))];

    /// <summary>The user's filter replaces this list's choice of operations and sizes.</summary>
    public static IEnumerable<BenchCase> Cases(Catalogue catalogue, CaseFilter filter) =>
        from entry in Entries.OrderBy(entry => catalogue.All.TakeWhile(algorithm => algorithm.Id != entry.Id).Count())
        let operations = filter.Operations.Count > 0 ? filter.Operations : entry.Operations
        let sizes = filter.Sizes.Count > 0 ? filter.Sizes : ThreeSizes
        from benchCase in (filter with { Operations = operations, Sizes = sizes }).Cases(entry.In(catalogue))
        where
            filter.Sizes.Count > 0
            || benchCase.SizeBytes is null or TypicalSize
            || entry.Operations.Take(entry.OperationsAtThreeSizes).Contains(benchCase.Operation)
        select benchCase;

    /// <summary>Lower is metered sooner: every algorithm's main operation comes before any other's lesser ones.</summary>
    public static int MeteringRank(BenchCase benchCase)
    {
        var place = Array.FindIndex(Entries, entry => entry.Id == benchCase.Algorithm);
        return benchCase.Operation == Entries[place].Operations[0] || benchCase.Operation == "verify"
            ? place
            : place + Entries.Length;
    }

    /// <param name="OperationsAtThreeSizes">So many of its first operations are timed at three sizes, and the others at one.</param>
    private sealed record Entry(string Id, string[] Operations, int OperationsAtThreeSizes = 1)
    {
        public Algorithm In(Catalogue catalogue) =>
            catalogue.Find(Id) ?? throw new InvalidOperationException($"The catalogue has no {Id}.");
    }
}
