using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Modes;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>
/// BouncyCastle refuses to encrypt twice running under one nonce, so messages take two nonces in turn.
/// </summary>
internal sealed class BouncyCastleAead(
    Func<IAeadCipher> create,
    bool keepsKey,
    bool encrypts,
    CipherParameters cipherParameters
) : Cipher
{
    private readonly byte[][] nonces =
    [
        cipherParameters.Iv,
        [(byte)~cipherParameters.Iv[0], .. cipherParameters.Iv[1..]],
    ];
    private readonly AeadParameters?[] later = new AeadParameters?[2];
    private IAeadCipher? cipher;
    private bool isReady;
    private int turn;

    public override byte[]? ChangedNonce => turn == 0 ? null : nonces[turn];

    private int TagBits => 8 * cipherParameters.TagBytes;

    /// <param name="keepsKey">It can take a new nonce without being given the key again.</param>
    public static CipherFactory Factory(Func<IAeadCipher> create, bool keepsKey = true) =>
        new(Provider.BouncyCastle, (direction, cipherParameters) =>
            new BouncyCastleAead(create, keepsKey, direction == CipherDirection.Encrypt, cipherParameters)
        );

    public override void SetKey(byte[] key)
    {
        // A used instance would refuse the nonce, or skip GCM's tables, on meeting its last key again.
        cipher = create();
        var parameters = new AeadParameters(new KeyParameter(key), TagBits, cipherParameters.Iv);
        cipher.Init(encrypts, parameters);
        (isReady, turn) = (true, 0);
        if (!keepsKey)
        {
            (later[0], later[1]) = (parameters, null);
        }
    }

    public override void Process(byte[] input, byte[] output)
    {
        if (!isReady)
        {
            turn = encrypts ? turn ^ 1 : 0;
            cipher!.Init(encrypts, later[turn] ??= new AeadParameters(later[0]?.Key, TagBits, nonces[turn]));
        }

        isReady = false;
        if (cipherParameters.Aad.Length > 0)
        {
            cipher!.ProcessAadBytes(cipherParameters.Aad);
        }

        try
        {
            var written = cipher!.ProcessBytes(input, output);
            cipher.DoFinal(output.AsSpan(written));
        }
        catch (InvalidCipherTextException error)
        {
            throw new AuthenticationTagMismatchException(error.Message, error);
        }
    }
}
