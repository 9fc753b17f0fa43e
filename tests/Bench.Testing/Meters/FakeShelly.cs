using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;

namespace Bench.Testing.Meters;

/// <summary>A first-generation Shelly Plug S, with a Basic login and a counter in whole watt-minutes.</summary>
public sealed class FakeShellyGen1(FakeLoad load) : FakePlug(load)
{
    protected override Reply? Serve(string target, string? login) =>
        target switch
        {
            "/shelly" => new Reply(
                200,
                """{"type":"SHPLG-S","mac":"000000000000","auth":false,"num_outputs":1,"num_meters":1}"""
            ),
            _ when Password is not null
                    && login != "Basic " + Convert.ToBase64String(Encoding.UTF8.GetBytes($"admin:{Password}")) =>
                new Reply(401, "401 Unauthorized", "WWW-Authenticate: Basic realm=\"shellyplug-s\""),
            "/status" => new Reply(
                200,
                Text(
                    $$"""{"relays":[{"ison":true}],"meters":[{"power":{{(IsOverloaded ? 0.01 : Watts):0.00}},"overpower":0.00,"is_valid":{{(IsOverloaded ? "false" : "true")}},"counters":[1.0,2.0,3.0],"total":{{Math.Floor(Joules / 60)}}}]}"""
                )
            ),
            _ => null,
        };
}

/// <summary>A later Shelly, with a SHA-256 Digest login whose nonce expires, and a counter in watt-hours.</summary>
/// <param name="component"><c>Switch</c>, or <c>PM1</c> on a unit that only measures.</param>
public sealed class FakeShellyGen2(FakeLoad load, string component = "Switch") : FakePlug(load)
{
    private const string Realm = "shellyplusplugs-000000000000";

    private string Nonce => Text($"{(long)(Now / 30):x8}");

    protected override Reply? Serve(string target, string? login) =>
        target switch
        {
            "/shelly" => new Reply(200, $$"""{"id":"{{Realm}}","model":"SNPL-00112EU","gen":2,"auth_en":false}"""),
            _ when Password is not null && !IsValid(login, target) => new Reply(
                401,
                "",
                $"WWW-Authenticate: Digest qop=\"auth\", realm=\"{Realm}\", nonce=\"{Nonce}\", algorithm=SHA-256"
            ),
            _ when target == $"/rpc/{component}.GetStatus?id=0" => new Reply(
                200,
                Text(
                    $$"""{"id":0,"output":true,"apower":{{(IsOverloaded ? "null" : Text($"{Watts:0.0}"))}},"voltage":227.9,"current":0.121,"aenergy":{"total":{{Joules / 3600:0.000}},"by_minute":[1.0,2.0,3.0]} }"""
                )
            ),
            _ when target.StartsWith("/rpc/", StringComparison.Ordinal) => new Reply(
                404,
                """{"code":404,"message":"No handler"}"""
            ),
            _ => null,
        };

    private static string Hash(string text) =>
        Convert.ToHexString(SHA256.HashData(Encoding.UTF8.GetBytes(text))).ToLowerInvariant();

    private bool IsValid(string? login, string target)
    {
        return login?.StartsWith("Digest ", StringComparison.Ordinal) == true
            && (Field("username"), Field("realm"), Field("nonce"), Field("uri"), Field("algorithm"))
                == ("admin", Realm, Nonce, target, "SHA-256")
            && Field("response")
                == Hash(
                    string.Join(
                        ':',
                        Hash($"admin:{Realm}:{Password}"),
                        Nonce,
                        Field("nc"),
                        Field("cnonce"),
                        "auth",
                        Hash($"GET:{target}")
                    )
                );

        string Field(string name) => Regex.Match(login!, $"\\b{name}=\"?([^\",]*)").Groups[1].Value;
    }
}
