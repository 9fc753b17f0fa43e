using System.Security.Cryptography;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Finds out whether this device has an algorithm by using it once.</summary>
internal static class Trial
{
    /// <summary>Null if it runs. What it computes is the gate's concern.</summary>
    public static string? GetUnavailableReason(Action use)
    {
        try
        {
            use();
            return null;
        }
        catch (PlatformNotSupportedException error)
        {
            return $"{error.Message.TrimEnd('.')}; provider bc runs everywhere";
        }
        catch (CryptographicException error)
        {
            return $"the system's library refuses it ({error.Message.TrimEnd('.')}); provider bc runs everywhere";
        }
    }
}
