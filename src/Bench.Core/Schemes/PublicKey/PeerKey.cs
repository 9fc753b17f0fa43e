namespace Bench.Core.Schemes.PublicKey;

/// <summary>When the other party's public key is decoded and checked.</summary>
internal enum PeerKey
{
    /// <summary>Before timing, and the library keeps whatever it works out for the key.</summary>
    Cached,

    /// <summary>In every call, as for a peer that is met for the first time.</summary>
    Fresh,
}
