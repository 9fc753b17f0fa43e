namespace Bench.Core.Abstractions;

internal enum CipherDirection
{
    Encrypt,
    Decrypt,

    /// <summary>Writes the keystream and reads no message.</summary>
    Keystream,
}

/// <summary>What a message needs beside its key.</summary>
/// <param name="Counter">The number of ChaCha20's first block.</param>
internal sealed record CipherParameters(byte[] Iv, byte[] Aad, uint Counter = 0)
{
    public const int FullTagBytes = 16;

    /// <summary>An AEAD's. Only a vector asks for another, of a factory that offers it.</summary>
    public int TagBytes { get; init; } = FullTagBytes;
}

/// <summary>A block cipher in a mode, a stream cipher or an AEAD, from one provider and in one direction.</summary>
internal abstract class Cipher : IKeyedPrimitive
{
    /// <summary>
    /// The last message's nonce, where the library forces a change; null where it is the IV that was given.
    /// </summary>
    public virtual byte[]? ChangedNonce => null;

    public abstract void SetKey(byte[] key);

    /// <summary>
    /// One whole message, starting from the IV. An AEAD's tag follows its ciphertext, and a wrong one throws.
    /// </summary>
    public abstract void Process(byte[] input, byte[] output);

    public virtual void Dispose() { }
}
