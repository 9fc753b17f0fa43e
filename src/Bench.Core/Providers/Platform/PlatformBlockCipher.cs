using System.Security.Cryptography;
using Bench.Core.Primitives;
using Bench.Core.Schemes.Symmetric;

namespace Bench.Core.Providers.Platform;

/// <summary>
/// The system's block ciphers, through a transform that keeps its key schedule.
/// The one-shot calls, such as <c>EncryptCbc</c>, would build the schedule again for each message.
/// </summary>
internal sealed class PlatformBlockCipher(SymmetricAlgorithm algorithm, bool encrypts, byte[]? iv) : Cipher
{
    private readonly byte[] lastSegment = new byte[algorithm.BlockSize / 8];
    private ICryptoTransform? transform;
    private bool isAtIv;

    public static BlockCipherSources Aes { get; } =
        Sources(_ => System.Security.Cryptography.Aes.Create(), cfbSegments: [1, 16]);

    public static BlockCipherSources Des { get; } =
        Sources(_ => DES.Create(), cfbSegments: [1], (_, key) => DES.IsWeakKey(key) || DES.IsSemiWeakKey(key));

    public static BlockCipherSources TripleDes { get; } =
        Sources(_ => TripleDES.Create(), cfbSegments: [1, 8], (_, key) => TripleDES.IsWeakKey(key));

    /// <summary>Its effective key size is always the key's length.</summary>
    public static BlockCipherSources Rc2 { get; } =
        Sources(CreateRc2, cfbSegments: [], (cipher, key) => key.Length != cipher.KeyBytes);

    public override void SetKey(byte[] key)
    {
        transform?.Dispose();
        transform = encrypts ? algorithm.CreateEncryptor(key, iv) : algorithm.CreateDecryptor(key, iv);
        isAtIv = true;
    }

    public override void Process(byte[] input, byte[] output)
    {
        if (!isAtIv)
        {
            // The only way back to the IV that keeps the key.
            transform!.TransformFinalBlock(input, 0, 0);
        }

        isAtIv = iv is null;
        var step = transform!.InputBlockSize;
        var whole = input.Length - (input.Length % step);
        if (whole > 0)
        {
            transform.TransformBlock(input, 0, whole, output, 0);
        }

        if (whole < input.Length)
        {
            input.AsSpan(whole).CopyTo(lastSegment);
            transform.TransformBlock(lastSegment, 0, step, lastSegment, 0);
            lastSegment.AsSpan(0, input.Length - whole).CopyTo(output.AsSpan(whole));
        }
    }

    public override void Dispose()
    {
        transform?.Dispose();
        algorithm.Dispose();
        base.Dispose();
    }

    private static RC2 CreateRc2(BlockCipher cipher)
    {
        var rc2 = RC2.Create();
        rc2.KeySize = cipher.KeyBytes * 8;
        return rc2;
    }

    private static BlockCipherSources Sources(
        Func<BlockCipher, SymmetricAlgorithm> create,
        int[] cfbSegments,
        Func<BlockCipher, byte[], bool>? refuses = null
    ) =>
        (cipher, mode) =>
        {
            var segmentBytes = mode.SegmentBytes ?? cipher.BlockBytes;
            if (!mode.EnciphersMessage && !(mode.Kind == ModeKind.Cfb && Array.IndexOf(cfbSegments, segmentBytes) >= 0))
            {
                return [];
            }

            return new[]
            {
                new CipherSource(Provider.System, Create)
                {
                    Refuses = (key, _) => refuses?.Invoke(cipher, key) == true,
                },
            };

            Cipher Create(Direction direction, CipherParameters framing)
            {
                var algorithm = create(cipher);
                algorithm.Padding = PaddingMode.None;
                algorithm.Mode = mode.Kind switch
                {
                    ModeKind.Ecb => CipherMode.ECB,
                    ModeKind.Cbc => CipherMode.CBC,
                    _ => CipherMode.CFB,
                };
                if (mode.Kind == ModeKind.Cfb)
                {
                    algorithm.FeedbackSize = segmentBytes * 8;
                }

                return new PlatformBlockCipher(
                    algorithm,
                    direction == Direction.Encrypt,
                    mode.Kind == ModeKind.Ecb ? null : framing.Iv
                );
            }
        };
}
