namespace Bench.Core.Abstractions;

/// <summary>An RSA key that also encrypts, with PKCS #1 v1.5 padding.</summary>
internal interface IRsaKey : ISignatureKey
{
    byte[] Encrypt(byte[] secret);

    byte[] Decrypt(byte[] ciphertext);
}
