namespace Bench.Core.Abstractions;

/// <summary>What the cost models need to know about how a signature scheme is used.</summary>
internal sealed record SignatureTraits
{
    /// <summary>It signs a digest, made by whichever hash the caller chooses.</summary>
    public bool SignsDigest { get; init; }

    /// <summary>For a scheme that hashes the message itself: the id of a hash that costs the same per byte.</summary>
    public string? HashId { get; init; }

    /// <summary>How many times signing hashes the message.</summary>
    public int SigningPasses { get; init; } = 1;

    /// <summary>Its key can also encrypt a session's secret, as RSA's can.</summary>
    public bool TransportsKeys { get; init; }

    /// <summary>The id of the key exchange in the same group, which can share its certificate.</summary>
    public string? KeyExchangeId { get; init; }
}
