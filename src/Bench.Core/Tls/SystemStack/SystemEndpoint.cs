using System.Net.Security;
using System.Security.Authentication;
using System.Security.Cryptography;
using System.Security.Cryptography.X509Certificates;
using Bench.Core.Results;
using Bench.Core.Tls.Peers;
using Org.BouncyCastle.Pkcs;

namespace Bench.Core.Tls.SystemStack;

/// <summary>
/// What an application keeps between connections on one side: its certificate, and the authority that it trusts.
/// </summary>
/// <remarks>
/// No suite is set and resumption stays allowed, as in most applications. Windows cannot set a suite, and on Linux
/// either change makes .NET build a new OpenSSL context for every connection. The peer decides both instead.
/// </remarks>
internal sealed class SystemEndpoint : IDisposable
{
    private readonly X509Certificate2 authority;
    private readonly X509Certificate2? own;
    private readonly SslClientAuthenticationOptions? clientOptions;
    private readonly SslServerAuthenticationOptions? serverOptions;

    public SystemEndpoint(TlsConfiguration setup, TlsSide side)
    {
        Side = side;
        authority = new X509Certificate2(setup.Pki.Authority.Certificate.GetEncoded());
        own =
            side == TlsSide.Server ? Import(setup.Pki.Server)
            : setup.IsMutual ? Import(setup.Pki.Client)
            : null;

        // Given more certificates, Windows would add them to the user's store.
        var context = own is null
            ? null
            : SslStreamCertificateContext.Create(own, additionalCertificates: null, offline: true);
        var protocol = setup.Suite.IsTls13 ? SslProtocols.Tls13 : SslProtocols.Tls12;
        var trust = new X509ChainPolicy
        {
            TrustMode = X509ChainTrustMode.CustomRootTrust,
            CustomTrustStore = { authority },
            RevocationMode = X509RevocationMode.NoCheck,
            DisableCertificateDownloads = true,
        };
        if (side == TlsSide.Client)
        {
            clientOptions = new SslClientAuthenticationOptions
            {
                TargetHost = CertificateHierarchy.ServerName,
                EnabledSslProtocols = protocol,
                ClientCertificateContext = context,
                CertificateChainPolicy = trust,
            };
        }
        else
        {
            serverOptions = new SslServerAuthenticationOptions
            {
                EnabledSslProtocols = protocol,
                ServerCertificateContext = context,
                ClientCertificateRequired = setup.IsMutual,
                CertificateChainPolicy = trust,
            };
        }
    }

    public TlsSide Side { get; }

    public void Authenticate(SslStream stream)
    {
        if (Side == TlsSide.Client)
        {
            stream.AuthenticateAsClient(clientOptions!);
        }
        else
        {
            stream.AuthenticateAsServer(serverOptions!);
        }
    }

    public void Dispose()
    {
        own?.Dispose();
        authority.Dispose();
    }

    // Schannel cannot use a key that is only in this process's memory. One read from PKCS #12 is in a key file, which
    // is deleted with the certificate.
    private static X509Certificate2 Import(CertificateIdentity identity)
    {
        var key = PrivateKeyInfoFactory.CreatePrivateKeyInfo(identity.PrivateKey);
        using var inMemory = X509Certificate2.CreateFromPem(
            PemEncoding.Write("CERTIFICATE", identity.Certificate.GetEncoded()),
            PemEncoding.Write("PRIVATE KEY", key.GetEncoded())
        );
        return new X509Certificate2(inMemory.Export(X509ContentType.Pkcs12));
    }
}
