using Bench.Core.Primitives;
using Bench.Core.Tls.Peers;
using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls;

/// <summary>All that two peers agree on. Each offers this and nothing else.</summary>
/// <param name="Group">The group of the ephemeral key exchange; null where RSA carries the secret.</param>
internal sealed record TlsSuite(
    string Id,
    ProtocolVersion Version,
    int CipherSuite,
    int? Group,
    CertificateKeyType Keys,
    Security Security
)
{
    public bool IsTls13 => Version.Equals(ProtocolVersion.TLSv13);

    /// <summary>True for TLS 1.2 and later.</summary>
    public bool IsCurrent => ProtocolVersion.TLSv12.IsEqualOrEarlierVersionOf(Version);

    /// <summary>What its quantum-safe mark covers, where it has one.</summary>
    public string? Remark { get; init; }

    /// <summary>Null before TLS 1.2, where the key decides.</summary>
    public SignatureAndHashAlgorithm? Signature =>
        IsCurrent ? SignatureScheme.GetSignatureAndHashAlgorithm(Keys.Scheme) : null;

    /// <summary>The catalogue's id of the cipher that protects its records; null where that is no AEAD.</summary>
    public string? AeadId =>
        TlsUtilities.GetEncryptionAlgorithm(CipherSuite) switch
        {
            EncryptionAlgorithm.AES_128_GCM => "aes-128-gcm",
            EncryptionAlgorithm.AES_256_GCM => "aes-256-gcm",
            EncryptionAlgorithm.CHACHA20_POLY1305 => "chacha20-poly1305",
            _ => null,
        };

    public int[] Groups => Group is { } group ? [group] : [];
}
