using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Tls.Crypto;
using Org.BouncyCastle.Utilities;

namespace Bench.Core.Tls.Attribution;

/// <summary>The hash under the transcript, the key derivation, the nonces and the records' MACs.</summary>
/// <param name="real">Null in playback.</param>
internal sealed class PlaybackDigest(CryptoResultLog track, int algorithm, IDigest? real) : IDigest, IMemoable
{
    public string AlgorithmName => "taped";

    private IMemoable? State => (IMemoable?)real;

    public int GetDigestSize() => TlsCryptoUtilities.GetHashOutputSize(algorithm);

    public int GetByteLength() => TlsCryptoUtilities.GetHashInternalSize(algorithm);

    public void Update(byte input) => real?.Update(input);

    public void BlockUpdate(byte[] input, int inOff, int inLen) => real?.BlockUpdate(input, inOff, inLen);

    public void BlockUpdate(ReadOnlySpan<byte> input) => real?.BlockUpdate(input);

    public int DoFinal(byte[] output, int outOff) => DoFinal(output.AsSpan(outOff));

    public int DoFinal(Span<byte> output)
    {
        if (real is null)
        {
            var result = track.Next();
            result.CopyTo(output);
            return result.Length;
        }

        var length = real.DoFinal(output);
        track.Record(output[..length]);
        return length;
    }

    public void Reset() => real?.Reset();

    public IMemoable Copy() => new PlaybackDigest(track, algorithm, (IDigest?)State?.Copy());

    public void Reset(IMemoable other) => State?.Reset(((PlaybackDigest)other).State);
}
