namespace Bench.Core.Verification.Formats;

/// <summary>Our ids for the names that NIST and Wycheproof use.</summary>
internal static class PublishedNames
{
    /// <summary>From any of SHA-256, SHA2-256, SHA2-512/256, SHA3_256 and SHAKE-128.</summary>
    public static string Hash(string name)
    {
        var id = name.Trim().ToLowerInvariant().Replace('_', '-').Replace('/', '-');
        return id.Replace("sha2-", "sha", StringComparison.Ordinal)
            .Replace("sha-", "sha", StringComparison.Ordinal)
            .Replace("shake-", "shake", StringComparison.Ordinal);
    }

    /// <summary>An XTS key is two AES keys.</summary>
    public static string Aes(byte[] key, string mode) => $"aes-{key.Length * (mode == "xts" ? 4 : 8)}-{Mode(mode)}";

    public static string TripleDes(string mode) => $"3des-{Mode(mode)}";

    // Our ids name a feedback segment only if it is shorter than a block.
    private static string Mode(string name) => name is "cfb128" or "cfb64" ? "cfb" : name;
}
