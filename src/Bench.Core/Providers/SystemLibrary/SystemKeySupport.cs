using System.Security.Cryptography;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>
/// Key sizes, curves and hashes differ between CNG, OpenSSL builds, Apple's libraries and Wine, so the only sure test
/// is to try.
/// </summary>
internal static class SystemKeySupport
{
    /// <returns>Null if the attempt went through.</returns>
    public static string? GetUnsupportedReason(Action attempt)
    {
        try
        {
            attempt();
            return null;
        }
        catch (Exception refusal) when (refusal is CryptographicException or PlatformNotSupportedException)
        {
            return $"this system's library refuses it ({refusal.Message.Trim().TrimEnd('.')}); use provider bc";
        }
    }
}
