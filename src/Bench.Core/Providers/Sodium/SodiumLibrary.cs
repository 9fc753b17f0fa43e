using System.Runtime.InteropServices;
using System.Security.Cryptography;
using static Bench.Core.Providers.Sodium.SodiumNative;

namespace Bench.Core.Providers.Sodium;

/// <summary>Loads libsodium on first use, or says why it cannot be loaded.</summary>
internal static class SodiumLibrary
{
    public const string FreshKeyRemark = "libsodium cannot keep a decoded public key, so every call decodes it.";

    private static readonly Lazy<string?> Unavailable = new(Load);

    /// <summary>Null where it can be used.</summary>
    public static string? UnavailableReason => Unavailable.Value;

    /// <summary>Null where it cannot be loaded.</summary>
    public static string? Version =>
        UnavailableReason is null ? Marshal.PtrToStringUTF8(sodium_version_string()) : null;

    /// <exception cref="PlatformNotSupportedException">It cannot be loaded.</exception>
    public static void Require()
    {
        if (UnavailableReason is { } reason)
        {
            throw new PlatformNotSupportedException(reason);
        }
    }

    public static void ThrowIfFailed(int status, string what)
    {
        if (status != 0)
        {
            throw new CryptographicException($"libsodium could not {what}.");
        }
    }

    /// <summary>For bytes of which the library would read a fixed number, however many there are.</summary>
    public static byte[] OfLength(byte[] bytes, int length, string what) =>
        bytes.Length == length ? bytes : throw new CryptographicException($"The {what} is not {length} bytes long.");

    // Windows gives the same error for a missing library and for one whose own imports are missing.
    private static string DescribeLoadFailure()
    {
        var architecture = RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant();
        return OperatingSystem.IsWindows()
            ? "libsodium.dll did not load. It needs Microsoft's Visual C++ runtime: install "
                + $"https://aka.ms/vs/17/release/vc_redist.{architecture}.exe"
            : $"libsodium did not load: its file for {RuntimeInformation.RuntimeIdentifier} is missing or damaged. "
                + "Build or unpack the program again";
    }

    private static string? Load()
    {
        try
        {
            // This also picks the fastest code for the processor.
            return sodium_init() < 0 ? "libsodium could not initialise itself" : null;
        }
        catch (Exception error) when (error is DllNotFoundException or BadImageFormatException)
        {
            return DescribeLoadFailure();
        }
    }
}
