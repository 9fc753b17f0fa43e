using System.Security.Cryptography;

namespace Bench.Core.Schemes;

/// <summary>Finds out whether this device has an algorithm by using it once.</summary>
internal static class Availability
{
    /// <summary>Null if it runs. Whether it computes the right answer is left to the known-answer test.</summary>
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
