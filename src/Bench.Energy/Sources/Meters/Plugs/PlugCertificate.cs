using System.Net.Security;
using System.Security.Cryptography;
using System.Security.Cryptography.X509Certificates;

namespace Bench.Energy.Sources.Meters.Plugs;

/// <summary>
/// Decides whether to trust a plug's certificate. A plug signs its own, so the user pins it by its fingerprint or
/// accepts any.
/// </summary>
internal sealed class PlugCertificate
{
    private const string Any = "ANY";

    private readonly string? wanted;
    private string? refused;

    /// <param name="option">The value of <c>certificate=</c>. Without it, the system's trust decides.</param>
    public PlugCertificate(string? option)
    {
        wanted = option?.Replace(":", "", StringComparison.Ordinal).Trim().ToUpperInvariant();
        if (wanted is not (null or Any) && !(wanted.Length == 64 && wanted.All(char.IsAsciiHexDigit)))
        {
            throw new EnergyInputException(
                "'certificate=' takes the SHA-256 fingerprint of the plug's certificate, or the word any. "
                    + "Leave it out to be shown the fingerprint."
            );
        }
    }

    public bool IsTrusted(X509Certificate2? certificate, SslPolicyErrors errors)
    {
        var fingerprint = certificate?.GetCertHashString(HashAlgorithmName.SHA256);
        var isTrusted = wanted is null ? errors == SslPolicyErrors.None : wanted == Any || wanted == fingerprint;
        refused = isTrusted ? null : fingerprint;
        return isTrusted;
    }

    /// <summary>The error for a secure connection that failed.</summary>
    public MeterException Failure() =>
        refused is null
            ? new MeterException("the secure connection failed")
            : new MeterException(
                wanted is null
                    ? "the plug's certificate is not trusted"
                    : "the plug's certificate is not the pinned one",
                $"If this is your plug, pin the certificate that it sent with certificate={refused}."
            );
}
