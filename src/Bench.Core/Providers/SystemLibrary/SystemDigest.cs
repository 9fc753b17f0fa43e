using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>
/// The system's hashes and HMAC, on one context that is reused; the one-shot calls would make a new one for each
/// message.
/// </summary>
internal sealed class SystemDigest(HashAlgorithmName name, IncrementalHash? context) : Digest
{
    public static DigestFactory Factory(HashAlgorithmName name) =>
        new(
            Provider.System,
            () => new SystemDigest(name, IncrementalHash.CreateHash(name)),
            () => new SystemDigest(name, null)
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
