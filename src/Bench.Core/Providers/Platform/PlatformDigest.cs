using System.Security.Cryptography;
using Bench.Core.Primitives;
using Bench.Core.Schemes.Symmetric;

namespace Bench.Core.Providers.Platform;

/// <summary>
/// The system's hashes and HMAC, on one context that is reused; the one-shot calls would make a new one for each
/// message.
/// </summary>
internal sealed class PlatformDigest(HashAlgorithmName name, IncrementalHash? context) : Digest
{
    public static DigestSource Source(HashAlgorithmName name) =>
        new(
            Provider.System,
            () => new PlatformDigest(name, IncrementalHash.CreateHash(name)),
            () => new PlatformDigest(name, null)
        );

    public override void SetKey(byte[] key)
    {
        context?.Dispose();
        context = IncrementalHash.CreateHMAC(name, key);
    }

    public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
    {
        context!.AppendData(input);
        context.GetHashAndReset(output);
    }

    public override void Dispose()
    {
        context?.Dispose();
        base.Dispose();
    }
}
