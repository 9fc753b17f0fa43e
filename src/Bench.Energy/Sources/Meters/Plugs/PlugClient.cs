using System.Net;
using System.Text.Json;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>Gets JSON from the one host that the user named: through no proxy, and following no redirect.</summary>
internal sealed class PlugClient(PlugAddress address, MeterHost host) : IDisposable
{
    private readonly HttpClient client = new(
        new HttpClientHandler
        {
            UseProxy = false,
            AllowAutoRedirect = false,
            UseCookies = false,
            PreAuthenticate = true,
            Credentials = address.Password is null ? null : new NetworkCredential(address.User, address.Password),
        }
    )
    {
        BaseAddress = address.Root,
        MaxResponseContentBufferSize = 1 << 20,
    };

    public JsonElement? Get(string pathAndQuery) =>
        TryGet(pathAndQuery) ?? throw new MeterException("the plug answered with an error");

    /// <returns>Null if the plug answers with an error, as it does when asked for a part that it lacks.</returns>
    public JsonElement? TryGet(string pathAndQuery)
    {
        try
        {
            using var response = Send(pathAndQuery);
            return (int)response.StatusCode switch
            {
                401 => throw address.Refused(),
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
        catch (Exception error) when (error is HttpRequestException or OperationCanceledException or IOException)
        {
            throw new MeterException(
                (error as HttpRequestException)?.HttpRequestError switch
                {
                    HttpRequestError.SecureConnectionError => "the secure connection failed",
                    HttpRequestError.InvalidResponse or HttpRequestError.ConfigurationLimitExceeded =>
                        "the reply is not a plug's JSON",
                    _ => TcpLink.Describe(error),
                }
            );
        }
    }

    public void Dispose() => client.Dispose();

    private HttpResponseMessage Send(string pathAndQuery)
    {
        using var request = new HttpRequestMessage(HttpMethod.Get, pathAndQuery);

        using var timeout = new CancellationTokenSource(TimeSpan.FromSeconds(host.ReplySeconds));
        return client.Send(request, timeout.Token);
    }
}
