using System.Text;
using Bench.Core.Results;
using Org.BouncyCastle.Crypto.Digests;

namespace Bench.Core.Tls.Peers;

/// <summary>
/// Bytes that stand in for randomness and are the same on every device, so that a peer can send the same bytes twice.
/// </summary>
internal static class DeterministicEntropy
{
    // RSA's blinding draws a modulus's worth at a time, until one is in range.
    public const int Length = 8 << 10;

    public static byte[] For(TlsSide side, int seed) => For(FormattableString.Invariant($"{side} {seed}"));

    public static byte[] For(string purpose)
    {
        var shake = new ShakeDigest(128);
        var bytes = new byte[Length];
        shake.BlockUpdate(Encoding.UTF8.GetBytes(purpose));
        shake.OutputFinal(bytes);
        return bytes;
    }
}
