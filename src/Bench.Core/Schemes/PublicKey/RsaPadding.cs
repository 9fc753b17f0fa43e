namespace Bench.Core.Schemes.PublicKey;

/// <summary>The encodings of RFC 8017.</summary>
internal enum RsaPadding
{
    /// <summary>Version 1.5, for signatures and for encryption.</summary>
    Pkcs1,

    /// <summary>For signatures, with MGF1 on the message's hash.</summary>
    Pss,

    /// <summary>For encryption, with MGF1 on the same hash and no label.</summary>
    Oaep,
}
