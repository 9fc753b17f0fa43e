using System.Net;
using System.Net.Security;
using System.Net.Sockets;
using System.Security.Authentication;
using System.Security.Cryptography;
using System.Security.Cryptography.X509Certificates;

namespace Bench.Testing.Meters;

/// <summary>Serves a fake plug over HTTPS on loopback, with a certificate that it signs itself.</summary>
public sealed class SecurePlugServer : IDisposable
{
    private readonly TcpListener listener = new(IPAddress.Loopback, 0);
    private readonly CancellationTokenSource stopping = new();
    private readonly X509Certificate2 certificate = SelfSigned();
    private readonly Task serving;

    public SecurePlugServer(FakePlug plug)
    {
        listener.Start();
        serving = Task.Run(() => Serve(plug));
    }

    public string Url => $"https://{listener.LocalEndpoint}";

    public string Fingerprint => certificate.GetCertHashString(HashAlgorithmName.SHA256);

    public void Dispose()
    {
        stopping.Cancel();
        Task.WaitAny(serving);
        listener.Dispose();
        certificate.Dispose();
        stopping.Dispose();
    }

    private static X509Certificate2 SelfSigned()
    {
        using var key = ECDsa.Create(ECCurve.NamedCurves.nistP256);
        var request = new CertificateRequest("CN=plug", key, HashAlgorithmName.SHA256);
        using var made = request.CreateSelfSigned(DateTimeOffset.UtcNow.AddDays(-1), DateTimeOffset.UtcNow.AddDays(1));

        // Windows serves only with a key that has been imported.
        return new X509Certificate2(made.Export(X509ContentType.Pkcs12));
    }

    private async Task Serve(FakePlug plug)
    {
        var buffer = new byte[4096];
        while (true)
        {
            using var client = await listener.AcceptTcpClientAsync(stopping.Token);
            await using var stream = new SslStream(client.GetStream());
            try
            {
                var options = new SslServerAuthenticationOptions { ServerCertificate = certificate };
                await stream.AuthenticateAsServerAsync(options, stopping.Token);
                while (await stream.ReadAsync(buffer, stopping.Token) is > 0 and var count)
                {
                    await stream.WriteAsync(plug.Exchange(buffer[..count]), stopping.Token);
                }
            }
            catch (Exception error) when (error is IOException or AuthenticationException)
            {
                // The client refused the certificate, or left.
            }
        }
    }
}
