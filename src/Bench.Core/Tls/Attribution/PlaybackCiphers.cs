using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Modes;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Tls.Crypto.Impl;

namespace Bench.Core.Tls.Attribution;

/// <summary>
/// One direction of a record cipher. Nothing reads what a replayed side sends, so only decryption has results to keep.
/// </summary>
internal abstract class PlaybackCipher(CryptoResultLog track, bool encrypts)
{
    protected bool Encrypts => encrypts;

    protected bool IsSkipped => track.IsSkipped;

    protected KeyParameter? Key { get; private set; }

    public void SetKey(byte[] key, int keyOff, int keyLen) => SetKey(key.AsSpan(keyOff, keyLen));

    public void SetKey(ReadOnlySpan<byte> key) => Key = new KeyParameter(key);

    /// <summary>Keeps the plaintext that stands in <paramref name="output"/>, or in playback puts it there.</summary>
    protected int Finish(Span<byte> output)
    {
        if (!encrypts && IsSkipped)
        {
            track.Next().CopyTo(output);
        }
        else if (!encrypts)
        {
            track.Record(output);
        }

        return output.Length;
    }
}

internal sealed class PlaybackBlockCipher(CryptoResultLog track, bool encrypts, IBlockCipher real)
    : PlaybackCipher(track, encrypts),
        TlsBlockCipherImpl
{
    public int GetBlockSize() => real.GetBlockSize();

    public void Init(byte[] iv, int ivOff, int ivLen) => Init(iv.AsSpan(ivOff, ivLen));

    public void Init(ReadOnlySpan<byte> iv)
    {
        if (!IsSkipped)
        {
            real.Init(Encrypts, new ParametersWithIV(Key, iv));
        }
    }

    public int DoFinal(byte[] input, int inputOffset, int inputLength, byte[] output, int outputOffset)
    {
        for (var at = 0; at < inputLength && !IsSkipped; at += GetBlockSize())
        {
            real.ProcessBlock(input, inputOffset + at, output, outputOffset + at);
        }

        return Finish(output.AsSpan(outputOffset, inputLength));
    }
}

/// <param name="real">Null in playback.</param>
internal sealed class PlaybackAead(CryptoResultLog track, bool encrypts, int tagBytes, IAeadCipher? real)
    : PlaybackCipher(track, encrypts),
        TlsAeadCipherImpl
{
    public void Init(byte[] nonce, int macSize, byte[] additionalData) =>
        real?.Init(Encrypts, new AeadParameters(Key, macSize * 8, nonce, additionalData));

    public int GetOutputSize(int inputLength) => Encrypts ? inputLength + tagBytes : inputLength - tagBytes;

    public int DoFinal(byte[] input, int inputOffset, int inputLength, byte[] output, int outputOffset) =>
        DoFinal([], input, inputOffset, inputLength, output, outputOffset);

    public int DoFinal(
        byte[] additionalData,
        byte[] input,
        int inputOffset,
        int inputLength,
        byte[] output,
        int outputOffset
    )
    {
        if (real is not null)
        {
            real.ProcessAadBytes(additionalData);
            var written = real.ProcessBytes(input, inputOffset, inputLength, output, outputOffset);
            real.DoFinal(output, outputOffset + written);
        }

        return Finish(output.AsSpan(outputOffset, GetOutputSize(inputLength)));
    }

    public void Reset() { }
}
