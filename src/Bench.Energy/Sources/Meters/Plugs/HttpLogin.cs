using System.Net.Http.Headers;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>
/// Answers a Basic or a SHA-256 Digest challenge (RFC 7616), and keeps answering it. The runtime's own Digest asks for
/// a new nonce with every request. That doubles the requests, and a Shelly with firmware 2.0 keeps only 32 nonces and
/// answers 429 when it has none free (Shelly's Gen2 API documentation, "Authentication").
/// </summary>
internal sealed partial class HttpLogin(string user, string password, AuthenticationHeaderValue challenge)
{
    private int uses;

    public AuthenticationHeaderValue CreateHeader(string pathAndQuery)
    {
        if (!challenge.Scheme.Equals("Digest", StringComparison.OrdinalIgnoreCase))
        {
            return new("Basic", Convert.ToBase64String(Encoding.UTF8.GetBytes($"{user}:{password}")));
        }

        var (realm, nonce, count, ours) = (
            Field("realm"),
            Field("nonce"),
            $"{++uses:x8}",
            RandomNumberGenerator.GetHexString(16, lowercase: true)
        );
        var response = Hash(
            $"{Hash($"{user}:{realm}:{password}")}:{nonce}:{count}:{ours}:auth:{Hash($"GET:{pathAndQuery}")}"
        );
        var opaque = Field("opaque") is { } value ? $", opaque=\"{value}\"" : "";
        return new(
            "Digest",
            $"username=\"{Uri.EscapeDataString(user)}\", realm=\"{realm}\", nonce=\"{nonce}\", "
                + $"uri=\"{pathAndQuery}\", algorithm=SHA-256, response=\"{response}\", "
                + $"qop=auth, nc={count}, cnonce=\"{ours}\"{opaque}"
        );
    }

    private static string Hash(string text) =>
        Convert.ToHexString(SHA256.HashData(Encoding.UTF8.GetBytes(text))).ToLowerInvariant();

    private string? Field(string name) =>
        Fields()
            .Matches(challenge.Parameter ?? "")
            .FirstOrDefault(field => field.Groups["name"].Value.Equals(name, StringComparison.OrdinalIgnoreCase))
            ?.Groups["value"]
            .Value;

    [GeneratedRegex("""(?<name>\w+)=(?:"(?<value>[^"]*)"|(?<value>[^,\s]*))""")]
    private static partial Regex Fields();
}
