namespace Bench.Core.Schemes.Pairings;

/// <summary>The domain separation tags with which every provider hashes to BLS12-381.</summary>
internal static class HashTags
{
    /// <summary>The basic suite with short signatures.</summary>
    public const string G1 = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

    /// <summary>Ethereum's suite.</summary>
    public const string G2 = "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
}
