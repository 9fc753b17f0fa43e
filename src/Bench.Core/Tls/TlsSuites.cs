using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Tls.Peers;
using Bench.Core.Tls.SystemStack;
using Org.BouncyCastle.Tls;
using static Org.BouncyCastle.Tls.CipherSuite;
using static Org.BouncyCastle.Tls.ProtocolVersion;

namespace Bench.Core.Tls;

/// <summary>
/// The catalogue's TLS family. An id names the version, the key exchange, the certificates' keys and the cipher.
/// </summary>
internal static class TlsSuites
{
    private static readonly Security Ssl3 = new(80, "RFC 7568 forbids SSL 3.0, whose padding gives away plaintext")
    {
        QuantumSafe = false,
    };
    private static readonly Security Tls10TripleDes = new(
        80,
        "3DES's 64-bit blocks give away plaintext on a long connection (Sweet32), and RFC 8996 forbids TLS 1.0"
    )
    {
        QuantumSafe = false,
    };
    private static readonly Security Tls10Aes = Classical(80) with
    {
        DeprecatedBecause = "RFC 8996 forbids TLS 1.0, and its keys and SHA-1 certificates are too weak for new use",
    };

    // The weakest part sets the category: ECDSA has none, and AES-128 defines the first.
    private static readonly Security Hybrid = new(128) { QuantumSafe = true };
    private static readonly Security PostQuantum = Hybrid with { NistCategory = 1 };

    public static IReadOnlyList<TlsSuite> All { get; } =
    [
        new("ssl3-rsa1024-3des", SSLv3, TLS_RSA_WITH_3DES_EDE_CBC_SHA, Group: null, CertificateKeyType.Rsa1024, Ssl3),
        new(
            "tls10-rsa1024-3des",
            TLSv10,
            TLS_RSA_WITH_3DES_EDE_CBC_SHA,
            Group: null,
            CertificateKeyType.Rsa1024,
            Tls10TripleDes
        ),
        new(
            "tls10-rsa1024-aes128",
            TLSv10,
            TLS_RSA_WITH_AES_128_CBC_SHA,
            Group: null,
            CertificateKeyType.Rsa1024,
            Tls10Aes
        ),
        new(
            "tls10-ecc163-3des",
            TLSv10,
            TLS_ECDHE_ECDSA_WITH_3DES_EDE_CBC_SHA,
            NamedGroup.sect163k1,
            CertificateKeyType.K163,
            Tls10TripleDes
        ),
        new(
            "tls10-ecc163-aes128",
            TLSv10,
            TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA,
            NamedGroup.sect163k1,
            CertificateKeyType.K163,
            Tls10Aes
        ),
        new(
            "tls12-p256-rsa2048-aes128gcm",
            TLSv12,
            TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256,
            NamedGroup.secp256r1,
            CertificateKeyType.Rsa2048,
            Classical(112)
        ),
        new(
            "tls12-p256-ecdsa-aes128gcm",
            TLSv12,
            TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256,
            NamedGroup.secp256r1,
            CertificateKeyType.P256,
            Classical(128)
        ),
        new(
            "tls13-p256-ecdsa-aes128gcm",
            TLSv13,
            TLS_AES_128_GCM_SHA256,
            NamedGroup.secp256r1,
            CertificateKeyType.P256,
            Classical(128)
        ),
        new(
            "tls13-x25519-rsa2048-aes128gcm",
            TLSv13,
            TLS_AES_128_GCM_SHA256,
            NamedGroup.x25519,
            CertificateKeyType.Rsa2048,
            Classical(112)
        ),
        new(
            "tls13-x25519-ecdsa-aes128gcm",
            TLSv13,
            TLS_AES_128_GCM_SHA256,
            NamedGroup.x25519,
            CertificateKeyType.P256,
            Classical(128)
        ),
        new(
            "tls13-x25519-ecdsa-chacha20",
            TLSv13,
            TLS_CHACHA20_POLY1305_SHA256,
            NamedGroup.x25519,
            CertificateKeyType.P256,
            Classical(128)
        ),
        new(
            "tls13-x25519mlkem768-ecdsa-aes128gcm",
            TLSv13,
            TLS_AES_128_GCM_SHA256,
            NamedGroup.X25519MLKEM768,
            CertificateKeyType.P256,
            Hybrid
        )
        {
            Remark =
                "Quantum-safe as a hybrid: ML-KEM protects recorded traffic, but a quantum computer could forge its "
                + "ECDSA signatures.",
        },
        new(
            "tls13-x25519mlkem768-mldsa65-aes128gcm",
            TLSv13,
            TLS_AES_128_GCM_SHA256,
            NamedGroup.X25519MLKEM768,
            CertificateKeyType.MLDsa65,
            PostQuantum
        )
        {
            Remark =
                "Quantum-safe in both its key exchange and its signatures. ML-KEM-768 and ML-DSA-65 are in NIST's "
                + "category 3, and AES-128 in category 1.",
        },
    ];

    public static IEnumerable<Algorithm> Algorithms() =>
        All.Select(suite => new Algorithm(
            suite.Id,
            Family.Tls,
            suite.Security,
            [
                .. Setups(suite).Select(setup => new TlsImplementation(setup)),
                .. SystemSetups(suite).Select(setup => new SystemTlsImplementation(setup)),
            ]
        ));

    private static Security Classical(int bits) => new(bits) { QuantumSafe = false };

    private static IEnumerable<TlsConfiguration> Setups(TlsSuite suite)
    {
        var plain = new TlsConfiguration(suite);
        TlsConfiguration[] usual =
        [
            plain,
            plain with
            {
                IsMutual = true,
            },
            plain with
            {
                IsAbbreviated = true,
            },
            plain with
            {
                UsesLoopback = true,
            },
        ];
        return suite.Keys.IsRsa ? usual.Append(plain with { TestsModulus = true }) : usual;
    }

    private static TlsConfiguration[] SystemSetups(TlsSuite suite) =>
        suite.IsCurrent ? [new(suite), new(suite) { IsMutual = true }] : [];
}
