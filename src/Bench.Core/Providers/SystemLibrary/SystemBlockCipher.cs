using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.Symmetric;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>
/// The system's block ciphers, through a transform that keeps its key schedule.
/// The one-shot calls, such as <c>EncryptCbc</c>, would build the schedule again for each message.
/// </summary>
internal sealed class SystemBlockCipher(SymmetricAlgorithm algorithm, bool encrypts, byte[]? iv) : Cipher
{
    private readonly byte[] lastSegment = new byte[algorithm.BlockSize / 8];
    private ICryptoTransform? transform;
    private bool isAtIv;

    public static BlockCipherFactories Aes { get; } =
        Factories(_ => System.Security.Cryptography.Aes.Create(), cfbSegments: [1, 16]);

    public static BlockCipherFactories Des { get; } =
        Factories(_ => DES.Create(), cfbSegments: [1], (_, key) => DES.IsWeakKey(key) || DES.IsSemiWeakKey(key));

    public static BlockCipherFactories TripleDes { get; } =
        Factories(_ => TripleDES.Create(), cfbSegments: [1, 8], (_, key) => TripleDES.IsWeakKey(key));

    /// <summary>Its effective key size is always the key's length.</summary>
    public static BlockCipherFactories Rc2 { get; } =
        Factories(CreateRc2, cfbSegments: [], (cipher, key) => key.Length != cipher.KeyBytes);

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

    private static RC2 CreateRc2(BlockCipherAlgorithm cipher)
    {
        var rc2 = RC2.Create();
        rc2.KeySize = cipher.KeyBytes * 8;
        return rc2;
    }

    private static BlockCipherFactories Factories(
        Func<BlockCipherAlgorithm, SymmetricAlgorithm> create,
        int[] cfbSegments,
        Func<BlockCipherAlgorithm, byte[], bool>? refuses = null
    ) =>
        (cipher, mode) =>
        {
            var segmentBytes = mode.SegmentBytes ?? cipher.BlockBytes;
            if (
                !mode.NeedsWholeBlocks
                && !(mode.Kind == BlockCipherModeKind.Cfb && Array.IndexOf(cfbSegments, segmentBytes) >= 0)
            )
            {
                return [];
            }

            return new[]
            {
                new CipherFactory(Provider.System, Create)
                {
                    IsUnsupported = (key, _) => refuses?.Invoke(cipher, key) == true,
                },
            };

            Cipher Create(CipherDirection direction, CipherParameters cipherParameters)
            {
                var algorithm = create(cipher);
                algorithm.Padding = PaddingMode.None;
                algorithm.Mode = mode.Kind switch
                {
                    BlockCipherModeKind.Ecb => CipherMode.ECB,
                    BlockCipherModeKind.Cbc => CipherMode.CBC,
                    _ => CipherMode.CFB,
                };
                if (mode.Kind == BlockCipherModeKind.Cfb)
                {
                    algorithm.FeedbackSize = segmentBytes * 8;
                }

                return new SystemBlockCipher(
                    algorithm,
                    direction == CipherDirection.Encrypt,
                    mode.Kind == BlockCipherModeKind.Ecb ? null : cipherParameters.Iv
                );
            }
        };
}
