using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Catalog;

/// <summary>
/// What runs when no algorithm is named: every family, old beside new, within four minutes. Most of a launch is its
/// worker's start, so the number of implementations counts for more than that of cases.
/// </summary>
internal static class DefaultSelection
{
    private const int TypicalSize = 16 << 10;
    private const int OccasionalSize = 1 << 10;

    private static readonly int[] ThreeSizes = [64, 1 << 10, TypicalSize];
    private static readonly string[] Encrypt = ["encrypt"];
    private static readonly string[] Cipher = ["encrypt", "decrypt"];
    private static readonly string[] Hash = ["hash"];
    private static readonly string[] Derive = ["derive"];
    private static readonly string[] Pairing = ["pairing"];
    private static readonly string[] Agreement = ["agree", "keygen", "exchange"];
    private static readonly string[] Signature = ["sign", "verify"];
    private static readonly string[] Handshakes = ["client-handshake", "server-handshake"];

    private static readonly string[] BouncyCastle = [Provider.BouncyCastle];
    private static readonly string[] SystemLibrary = [Provider.System];
    private static readonly string[] BouncyCastleAndSystem = [Provider.BouncyCastle, Provider.System];
    private static readonly string[] Builtin = [Provider.Builtin];

    // In the order in which they are metered when a slow source leaves time for only some.
    private static readonly Entry[] Entries =
    [
        new("aes-128-gcm", Cipher, OperationsAtThreeSizes: 2),
        new("sha256", Hash, OperationsAtThreeSizes: 1),
        new("ecdsa-p256", Signature),
        new("rsa-2048", Signature),
        new("chacha20-poly1305", Cipher, OperationsAtThreeSizes: 2),
        new("x25519", Agreement),
        new("aes-128-cbc", Encrypt, BouncyCastleAndSystem, OperationsAtThreeSizes: 1),
        new("ed25519", Signature),
        new("ml-kem-768", ["encapsulate", "decapsulate", "keygen", "exchange"]),
        new("ml-dsa-65", Signature),
        new("tls13-x25519-ecdsa-aes128gcm", Handshakes),
        new("tls13-x25519mlkem768-ecdsa-aes128gcm", Handshakes, BouncyCastle),
        new("ecdh-p256", Agreement, SystemLibrary),
        new("hmac-sha256", ["mac"], BouncyCastleAndSystem),
        new("pairing-typea", Pairing),
        new("pairing-bls12-381", Pairing, Builtin),
        new("chacha20", Encrypt, BouncyCastle),
        new("aes-256-gcm", Cipher, SystemLibrary, OperationsAtThreeSizes: 2),
        new("ascon-aead128", Cipher, OperationsAtThreeSizes: 1),
        new("sha512", Hash, BouncyCastleAndSystem),
        new("sha3-256", Hash, BouncyCastle),
        new("blake2b-512", Hash, [Provider.Sodium]),
        new("hkdf-sha256", Derive, SystemLibrary),
        new("argon2id", Derive, [Provider.Sodium]),
        new("sha1", Hash, SystemLibrary),
        new("md5", Hash, SystemLibrary),
        new("3des-cbc", Encrypt, BouncyCastle),
        new("des-ecb", Encrypt, BouncyCastle),
        new("aes-128-ecb", Encrypt, BouncyCastleAndSystem),
        new("blowfish-448-ecb", ["encrypt", "key-setup"]),
        new("rc2-40-ecb", Encrypt, BouncyCastle),
        new("xtea-ecb", Encrypt),
        new("rc4", Encrypt),
        new("rsa-1024", Signature, SystemLibrary),
        new("dsa-1024", Signature, SystemLibrary),
        new("ecdsa-secp160r1", Signature, SystemLibrary),
        new("bls-bls12-381", Signature, Builtin),
        new("bigint-1024", ["mod-exp"], BouncyCastle),
    ];

    // Each is also timed after a rest and in a new process. Every call of the first kind waits 0.2 s, so they are few.
    private static readonly (string Id, string Provider)[] CalledOccasionally =
    [
        ("aes-128-gcm", Provider.BouncyCastle),
        ("aes-128-gcm", Provider.System),
        ("aes-256-gcm", Provider.System),
        ("chacha20-poly1305", Provider.System),
        ("chacha20-poly1305", Provider.Sodium),
        ("ascon-aead128", Provider.BouncyCastle),
    ];

    public static IReadOnlyList<Algorithm> Algorithms(Catalogue catalogue) =>
        [.. Entries.Select(entry => entry.In(catalogue))];

    /// <summary>The user's filter replaces this list's choice of operations, providers, sizes and calls.</summary>
    public static IEnumerable<BenchCase> Cases(Catalogue catalogue, CaseFilter filter) =>
        from entry in Entries.OrderBy(entry => catalogue.All.TakeWhile(algorithm => algorithm.Id != entry.Id).Count())
        let operations = filter.Operations.Count > 0 ? filter.Operations : entry.Operations
        let sizes = filter.Sizes.Count > 0 ? filter.Sizes : ThreeSizes
        let providers = filter.Providers.Count > 0 ? filter.Providers : entry.Providers ?? []
        from benchCase in (filter with { Operations = operations, Providers = providers, Sizes = sizes }).Cases(
            entry.In(catalogue)
        )
        where
            filter.Sizes.Count > 0
            || benchCase.SizeBytes is null or TypicalSize
            || entry.Operations.Take(entry.OperationsAtThreeSizes).Contains(benchCase.Operation)
        from called in WithOccasionalCalls(benchCase, filter)
        select called;

    /// <summary>Lower is metered sooner: every algorithm's main operation comes before any other's lesser ones.</summary>
    public static int MeteringRank(BenchCase benchCase)
    {
        var place = Array.FindIndex(Entries, entry => entry.Id == benchCase.Algorithm);
        return benchCase.Operation == Entries[place].Operations[0] || benchCase.Operation == "verify"
            ? place
            : place + Entries.Length;
    }

    private static IEnumerable<BenchCase> WithOccasionalCalls(BenchCase hot, CaseFilter filter) =>
        filter.Calls.Count == 0
        && hot is { Variant: "", Operation: "encrypt", SizeBytes: OccasionalSize, Threads: 1 }
        && CalledOccasionally.Contains((hot.Algorithm, hot.Provider))
            ? Enum.GetValues<CallPattern>().Select(hot.Called)
            : [hot];

    /// <param name="Providers">Null for all that have it.</param>
    /// <param name="OperationsAtThreeSizes">So many of its first operations are timed at three sizes, and the others at one.</param>
    private sealed record Entry(
        string Id,
        string[] Operations,
        string[]? Providers = null,
        int OperationsAtThreeSizes = 0
    )
    {
        public Algorithm In(Catalogue catalogue) =>
            catalogue.Find(Id) ?? throw new InvalidOperationException($"The catalogue has no {Id}.");
    }
}
