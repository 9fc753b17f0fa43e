using Bench.Core.Abstractions;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Engines;
using Org.BouncyCastle.Crypto.Modes;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Verification.Formats;

/// <summary>
/// Unrolls a round of the AES Monte Carlo test (AESAVS, section 6.4) into one message of 1000 segments. After the first
/// segment, its input is the IV and then its own output. The last output segment is taken from the file, so a provider
/// that reproduces the message has come to NIST's answer by NIST's steps.
/// </summary>
internal sealed record AesMonteCarlo(string Mode, bool Encrypts, byte[] Key, byte[] Iv, byte[] First, byte[] Last)
{
    private const int Steps = 1000;
    private const int BlockBytes = 16;

    private int SegmentBytes => Mode == "cfb8" ? 1 : BlockBytes;

    /// <summary>Checks the rounds now, and unrolls each when it is asked for.</summary>
    public static IEnumerable<Vector> Unroll(IReadOnlyList<AesMonteCarlo> rounds, string origin)
    {
        UnsupportedVectorException.ThrowIf(
            rounds.Count == 0 || !rounds.All(round => round.IsWellFormed()),
            "its mode or lengths are not those of the AES Monte Carlo test"
        );
        return rounds.Select(round => round.Unroll(origin));
    }

    private bool IsWellFormed() =>
        Mode is "ecb" or "cbc" or "ofb" or "cfb8" or "cfb128"
        && Key.Length is 16 or 24 or 32
        && Iv.Length == (Mode == "ecb" ? 0 : BlockBytes)
        && First.Length == SegmentBytes
        && Last.Length == SegmentBytes;

    private Vector Unroll(string origin)
    {
        var cipher = CreateCipher();
        var length = Steps * SegmentBytes;
        var outputStart = SegmentBytes + Iv.Length;
        byte[] stream = [.. First, .. Iv, .. new byte[length]];
        for (var at = 0; at < length; at += SegmentBytes)
        {
            cipher.ProcessBlock(stream, at, stream, outputStart + at);
        }

        var input = stream[..length];
        byte[] output = [.. stream[outputStart..^SegmentBytes], .. Last];
        var vector = new VectorBuilder(origin) { Algorithm = PublishedNames.Aes(Key, Mode) };
        vector.Set("key", Key);
        vector.Set("iv", Iv);
        vector.Set("input", Encrypts ? input : output);
        vector.Set("output", Encrypts ? output : input);
        return vector.Build();
    }

    private IBlockCipher CreateCipher()
    {
        IBlockCipher cipher = Mode switch
        {
            "ecb" => new AesEngine(),
            "cbc" => new CbcBlockCipher(new AesEngine()),
            "ofb" => new OfbBlockCipher(new AesEngine(), 8 * SegmentBytes),
            _ => new CfbBlockCipher(new AesEngine(), 8 * SegmentBytes),
        };
        var key = new KeyParameter(Key);
        cipher.Init(Encrypts, Mode == "ecb" ? key : new ParametersWithIV(key, Iv));
        return cipher;
    }
}
