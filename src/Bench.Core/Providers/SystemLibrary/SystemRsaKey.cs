using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>An RSA key of the system's library, in any padding.</summary>
/// <param name="publicKey">What a fresh key is imported from.</param>
internal sealed class SystemRsaKey(RSA rsa, RSAParameters publicKey, SignatureHashing hashing, RsaPadding padding)
    : IRsaKey
{
    private readonly RSASignaturePadding signaturePadding =
        padding == RsaPadding.Pss ? RSASignaturePadding.Pss : RSASignaturePadding.Pkcs1;

    private readonly RSAEncryptionPadding encryptionPadding =
        padding == RsaPadding.Oaep
            ? RSAEncryptionPadding.CreateOaep(hashing.Hash.SystemName)
            : RSAEncryptionPadding.Pkcs1;

    public static SystemRsaKey Load(Vector key, ModulusSize size, SignatureHashing hashing, RsaPadding padding)
    {
        if (hashing.SaltBytes is { } saltBytes && saltBytes != hashing.Hash.Create().GetDigestSize())
        {
            throw new CryptographicException(".NET takes only a salt as long as the digest");
        }

        // Beyond this, OpenSSL does not refuse the key but calls every signature wrong.
        if (size.Bits > 3072 && UnsignedInteger.BitLength(key.GetBytes("e")) > 64)
        {
            throw new CryptographicException("a modulus over 3072 bits takes an exponent of at most 64");
        }

        var publicKey = new RSAParameters { Modulus = Number("n", size.Bytes), Exponent = Number("e", 1) };
        var parameters = key.Has("d")
            ? publicKey with
            {
                D = Number("d", size.Bytes),
                P = Number("p", size.Bytes / 2),
                Q = Number("q", size.Bytes / 2),
                DP = Number("dp", size.Bytes / 2),
                DQ = Number("dq", size.Bytes / 2),
                InverseQ = Number("qinv", size.Bytes / 2),
            }
            : publicKey;
        return new(RSA.Create(parameters), publicKey, hashing, padding);

        byte[] Number(string name, int width) => UnsignedInteger.ToFixedWidth(key.GetBytes(name), width);
    }

    public byte[] Sign(byte[] input) =>
        hashing.IsTimed
            ? rsa.SignData(input, hashing.Hash.SystemName, signaturePadding)
            : rsa.SignHash(input, hashing.Hash.SystemName, signaturePadding);

    public bool Verify(byte[] input, byte[] signature) => Verify(rsa, input, signature);

    public bool VerifyWithFreshKey(byte[] input, byte[] signature)
    {
        using var fresh = RSA.Create(publicKey);
        return Verify(fresh, input, signature);
    }

    public byte[] Encrypt(byte[] secret) => rsa.Encrypt(secret, encryptionPadding);

    public byte[] EncryptWithFreshKey(byte[] secret)
    {
        using var fresh = RSA.Create(publicKey);
        return fresh.Encrypt(secret, encryptionPadding);
    }

    public byte[] Decrypt(byte[] ciphertext) => rsa.Decrypt(ciphertext, encryptionPadding);

    public void Dispose() => rsa.Dispose();

    private bool Verify(RSA key, byte[] input, byte[] signature) =>
        hashing.IsTimed
            ? key.VerifyData(input, signature, hashing.Hash.SystemName, signaturePadding)
            : key.VerifyHash(input, signature, hashing.Hash.SystemName, signaturePadding);
}
