namespace Bench.Core.Primitives;

/// <summary>A group of algorithms that do the same job, so that their costs belong in one plot.</summary>
internal static class Family
{
    public const string BlockCipher = "block-cipher";
    public const string StreamCipher = "stream-cipher";
    public const string Aead = "aead";
    public const string Hash = "hash";
    public const string Mac = "mac";
    public const string Kdf = "kdf";
    public const string PasswordHash = "password-hash";
    public const string Signature = "signature";
    public const string KeyExchange = "key-exchange";
    public const string Pairing = "pairing";
    public const string Arithmetic = "arithmetic";
    public const string Tls = "tls";

    private static readonly (string Id, string Title)[] Titles =
    [
        (BlockCipher, "Block ciphers"),
        (StreamCipher, "Stream ciphers"),
        (Aead, "Authenticated encryption"),
        (Hash, "Hashes"),
        (Mac, "Message authentication"),
        (Kdf, "Key derivation"),
        (PasswordHash, "Password hashes"),
        (Signature, "Signatures"),
        (KeyExchange, "Key exchange"),
        (Pairing, "Pairings"),
        (Arithmetic, "Arithmetic"),
        (Tls, "TLS"),
    ];

    /// <summary>In the order in which lists and reports show them.</summary>
    public static IReadOnlyList<string> All { get; } = [.. Titles.Select(family => family.Id)];

    public static string Title(string id) => Array.Find(Titles, family => family.Id == id).Title ?? id;
}
