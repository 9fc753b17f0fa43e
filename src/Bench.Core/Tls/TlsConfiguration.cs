using Bench.Core.Tls.Peers;

namespace Bench.Core.Tls;

/// <summary>A suite in one variant.</summary>
internal sealed record TlsConfiguration(TlsSuite Suite)
{
    /// <summary>The client shows a certificate too.</summary>
    public bool IsMutual { get; init; }

    /// <summary>No certificates: the peers share an earlier session or, in TLS 1.3, a key.</summary>
    public bool IsAbbreviated { get; init; }

    /// <summary>Keeps BouncyCastle's primality test of each RSA modulus that it reads.</summary>
    public bool TestsModulus { get; init; }

    /// <summary>The bytes cross a TCP connection on loopback.</summary>
    public bool UsesLoopback { get; init; }

    /// <summary>Stands in for the suite's own, so that the known-answer test can try a false identity.</summary>
    public CertificateHierarchy? OtherPki { get; init; }

    public CertificateHierarchy Pki => OtherPki ?? Suite.Keys.Pki;

    public bool UsesPsk => IsAbbreviated && Suite.IsTls13;

    public bool ResumesSession => IsAbbreviated && !Suite.IsTls13;

    public string Variant =>
        this switch
        {
            { IsMutual: true } => "auth=mutual",
            { UsesPsk: true } => "psk=external",
            { ResumesSession: true } => "resume=session",
            { TestsModulus: true } => "modulus-test=on",
            { UsesLoopback: true } => "transport=loopback",
            _ => "",
        };
}
