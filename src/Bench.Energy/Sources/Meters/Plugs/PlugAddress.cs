using System.Text.RegularExpressions;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>Where a plug is, and its login. Not a record, so that no <c>ToString</c> can print the password.</summary>
internal sealed partial class PlugAddress
{
    public const string PasswordVariable = "CRYPTOBENCH_METER_PASSWORD";

    public PlugAddress(SourceSpec spec)
    {
        // Split by hand, since people do not escape the @, / or # in a password.
        var example = $"{spec.Name}:http://192.168.1.30";
        var url = Url().Match(spec.RequiredAddress(example));
        var scheme = url.Groups["scheme"].Success ? url.Groups["scheme"].Value : "http";
        if (
            !url.Success
            || !Uri.TryCreate($"{scheme}://{url.Groups["host"].Value}/", UriKind.Absolute, out var root)
            || root.Scheme is not ("http" or "https")
        )
        {
            throw new EnergyInputException($"The plug's address is not an http address. Write it as in {example}.");
        }

        Root = root;
        User = Part("user") ?? "admin";
        Password = Part("password")
            ?? (Environment.GetEnvironmentVariable(PasswordVariable) is { Length: > 0 } secret ? secret : null);
        Channel = spec.IntegerOption("channel", 0, 15) ?? 0;
        Certificate = new PlugCertificate(spec.Options.GetValueOrDefault("certificate"));

        string? Part(string name) =>
            spec.Options.GetValueOrDefault(name)
            ?? (url.Groups[name].Length > 0 ? Uri.UnescapeDataString(url.Groups[name].Value) : null);
    }

    /// <summary>Scheme, host and port alone.</summary>
    public Uri Root { get; }

    public string User { get; }

    public string? Password { get; }

    /// <summary>Which outlet of a plug that has several, from zero.</summary>
    public int Channel { get; }

    public PlugCertificate Certificate { get; }

    /// <summary>
    /// The error for a login that was missing or refused. It is not tried again, which could lock the plug.
    /// </summary>
    public EnergySourceException Refused() =>
        new(
            $"The plug {(Password is null ? "asks for a password" : "refused the user name or password")}. "
                + $"Put the password in the environment variable {PasswordVariable}, "
                + "or add password=TEXT; add user=NAME if that is not admin."
        );

    // The first form has its login in the query, as Tasmota's own addresses do; the second has it before the host, or
    // has none.
    [GeneratedRegex(
        """
            ^(?:(?<scheme>[a-z]+)://)?
            (?: (?<host>[^/?\#@]+) (?:/[^?@]*)? \? (?=.*password=) (?>(?:user=(?<user>[^&]*)|password=(?<password>[^&]*)|[^&]+)(?:&|$))+
              | (?:(?<user>[^:/]*)(?::(?<password>.*))?@)? (?<host>[^/?\#@]+) (?:[/?\#][^@]*)? )$
            """,
        RegexOptions.IgnoreCase | RegexOptions.IgnorePatternWhitespace
    )]
    private static partial Regex Url();
}
