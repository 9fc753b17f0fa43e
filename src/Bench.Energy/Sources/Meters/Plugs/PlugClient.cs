using System.Net;
using System.Text.Json;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>Gets JSON from the one host that the user named, through no proxy.</summary>
internal sealed class PlugClient(PlugAddress address, MeterHost host) : IDisposable
{
    // Shelly's firmware 2.0 refuses new logins for two seconds when its table of nonces is full. Asking sooner would
    // only ask for another nonce.
    private const double ThrottleSeconds = 2.1;
    private const int MaxRetries = 2;

    private readonly HttpClient client = new(
        new HttpClientHandler
        {
            UseProxy = false,
            AllowAutoRedirect = false,
            UseCookies = false,
            PreAuthenticate = true,
            Credentials = address.Password is null ? null : new NetworkCredential(address.User, address.Password),
            ServerCertificateCustomValidationCallback = (_, certificate, _, errors) =>
                address.Certificate.IsTrusted(certificate, errors),
        }
    )
    {
        MaxResponseContentBufferSize = 1 << 20,
    };

    private Uri root = address.Root;

    /// <summary>When the last request was sent.</summary>
    public double LastAsked { get; private set; }

    /// <summary>Whether the plug has ever answered 429.</summary>
    public bool WasThrottled { get; private set; }

    public JsonElement? Get(string pathAndQuery) =>
        TryGet(pathAndQuery) ?? throw new MeterException("the plug answered with an error");

    /// <returns>Null if the plug answers with an error, as it does when asked for a part that it lacks.</returns>
    public JsonElement? TryGet(string pathAndQuery)
    {
        try
        {
            using var response = SendWithRetries(pathAndQuery);
            return (int)response.StatusCode switch
            {
                401 => throw address.Refused(),
                429 => throw new MeterException(
                    "the plug keeps answering 429, too many requests",
                    "Stop other programs that poll it, or turn its password off while you measure."
                ),
                >= 300 and < 400 => throw new MeterException(
                    "the plug redirects to another address, which is not followed",
                    "Give the plug's own address."
                ),
                >= 400 => null,
                _ => JsonSerializer.Deserialize<JsonElement>(response.Content.ReadAsStream()),
            };
        }
        catch (JsonException)
        {
            throw new MeterException("the reply is not a plug's JSON");
        }
        catch (HttpRequestException error) when (error.HttpRequestError == HttpRequestError.SecureConnectionError)
        {
            throw address.Certificate.Failure();
        }
        catch (Exception error) when (error is HttpRequestException or OperationCanceledException or IOException)
        {
            throw new MeterException(
                (error as HttpRequestException)?.HttpRequestError switch
                {
                    HttpRequestError.InvalidResponse or HttpRequestError.ConfigurationLimitExceeded =>
                        "the reply is not a plug's JSON",
                    _ => TcpLink.Describe(error),
                }
            );
        }
    }

    public void Dispose() => client.Dispose();

    private HttpResponseMessage SendWithRetries(string pathAndQuery)
    {
        var response = Send(pathAndQuery);
        if (IsUpgradeToHttps(response))
        {
            root = new Uri(response.Headers.Location!, "/");
            response.Dispose();
            response = Send(pathAndQuery);
        }

        for (var retry = 0; retry < MaxRetries && response.StatusCode == HttpStatusCode.TooManyRequests; retry++)
        {
            response.Dispose();
            WasThrottled = true;
            host.Timeline.Wait(ThrottleSeconds, CancellationToken.None);
            response = Send(pathAndQuery);
        }

        return response;
    }

    // Any other redirect could carry the password to something that is not the plug.
    private bool IsUpgradeToHttps(HttpResponseMessage response) =>
        (int)response.StatusCode is >= 300 and < 400
        && response.Headers.Location is { IsAbsoluteUri: true, Scheme: "https" } target
        && target.IdnHost == root.IdnHost;

    private HttpResponseMessage Send(string pathAndQuery)
    {
        LastAsked = host.Timeline.Now;
        using var request = new HttpRequestMessage(HttpMethod.Get, new Uri(root, pathAndQuery));
        using var timeout = new CancellationTokenSource(TimeSpan.FromSeconds(host.ReplySeconds));
        return client.Send(request, timeout.Token);
    }
}
