namespace Bench.Plugins;

/// <summary>Authenticated encryption with associated data. A ciphertext ends with its tag.</summary>
public abstract class AeadPlugin
{
    /// <summary>Does all the work that depends on the key alone. It is timed as <c>key-setup</c>.</summary>
    public abstract void SetKey(ReadOnlySpan<byte> key);

    /// <summary>Encrypts one whole message. The same nonce is used again and again.</summary>
    public abstract void Encrypt(
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> associatedData,
        ReadOnlySpan<byte> plaintext,
        Span<byte> ciphertext
    );

    /// <summary>Decrypts one whole message.</summary>
    /// <returns>False if the tag is wrong.</returns>
    public abstract bool Decrypt(
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> associatedData,
        ReadOnlySpan<byte> ciphertext,
        Span<byte> plaintext
    );
}
