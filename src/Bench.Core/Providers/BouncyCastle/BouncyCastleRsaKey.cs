using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Encodings;
using Org.BouncyCastle.Crypto.Engines;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Crypto.Signers;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.Utilities;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>An RSA key of BouncyCastle, in any padding.</summary>
internal sealed class BouncyCastleRsaKey : BouncyCastleSignatureKey, IRsaKey
{
    private readonly Func<ICipherParameters> decodePublicKey;
    private readonly Func<IAsymmetricBlockCipher> createCipher;
    private readonly IAsymmetricBlockCipher encryptor;
    private readonly IAsymmetricBlockCipher? decryptor;

    public BouncyCastleRsaKey(
        ICipherParameters? privateKey,
        Func<ICipherParameters> decodePublicKey,
        SignatureHashing hashing,
        RsaPadding padding
    )
        : base(() => Signer(hashing, padding), privateKey, decodePublicKey)
    {
        this.decodePublicKey = decodePublicKey;
        createCipher = () =>
            padding == RsaPadding.Oaep
                ? new OaepEncoding(new RsaBlindedEngine(), hashing.Hash.Create())
                : new Pkcs1Encoding(new RsaBlindedEngine());
        encryptor = Cipher(forEncryption: true, decodePublicKey());
        decryptor = privateKey is null ? null : Cipher(forEncryption: false, privateKey);
    }

    public static BouncyCastleRsaKey Load(Vector key, SignatureHashing hashing, RsaPadding padding)
    {
        var (modulus, exponent) = (key.GetBytes("n"), key.GetBytes("e"));
        return new(
            key.Has("d") ? WithoutPrimalityTest(() => PrivateKey(key)) : null,
            () =>
                WithoutPrimalityTest(() =>
                    new RsaKeyParameters(isPrivate: false, new BigInteger(1, modulus), new BigInteger(1, exponent))
                ),
            hashing,
            padding
        );
    }

    public byte[] Encrypt(byte[] secret) => encryptor.ProcessBlock(secret, 0, secret.Length);

    public byte[] EncryptWithFreshKey(byte[] secret) =>
        Cipher(forEncryption: true, decodePublicKey()).ProcessBlock(secret, 0, secret.Length);

    public byte[] Decrypt(byte[] ciphertext) => decryptor!.ProcessBlock(ciphertext, 0, ciphertext.Length);

    // The library would test that the modulus is composite. That takes longer than several signatures, and the other
    // providers make no such test.
    private static TKey WithoutPrimalityTest<TKey>(Func<TKey> load) =>
        Properties.WithThreadProperty("Org.BouncyCastle.Rsa.MaxMRTests", "0", load);

    private static RsaPrivateCrtKeyParameters PrivateKey(Vector key) =>
        new(
            key.GetBigInteger("n"),
            key.GetBigInteger("e"),
            key.GetBigInteger("d"),
            key.GetBigInteger("p"),
            key.GetBigInteger("q"),
            key.GetBigInteger("dp"),
            key.GetBigInteger("dq"),
            key.GetBigInteger("qinv")
        );

    private static ISigner Signer(SignatureHashing hashing, RsaPadding padding)
    {
        if (padding != RsaPadding.Pss)
        {
            return new RsaDigestSigner(Digest(hashing));
        }

        var hash = hashing.Hash.Create();
        var saltBytes = hashing.SaltBytes ?? hash.GetDigestSize();
        return hashing.IsTimed
            ? new PssSigner(new RsaBlindedEngine(), hash, saltBytes)
            : PssSigner.CreateRawSigner(new RsaBlindedEngine(), hash, hash, saltBytes, PssSigner.TrailerImplicit);
    }

    private IAsymmetricBlockCipher Cipher(bool forEncryption, ICipherParameters key)
    {
        var cipher = createCipher();
        cipher.Init(forEncryption, key);
        return cipher;
    }
}
