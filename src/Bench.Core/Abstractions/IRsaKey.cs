namespace Bench.Core.Abstractions;

/// <summary>An RSA key that also encrypts, with the padding that it was loaded for.</summary>
internal interface IRsaKey : ISignatureKey
{
    byte[] Encrypt(byte[] secret);

    /// <summary>Decodes the public key anew first.</summary>
    byte[] EncryptWithFreshKey(byte[] secret);

    byte[] Decrypt(byte[] ciphertext);
}
