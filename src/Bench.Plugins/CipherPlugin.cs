namespace Bench.Plugins;

/// <summary>A stream cipher, or a block cipher in a mode of operation, without padding.</summary>
public abstract class CipherPlugin
{
    /// <summary>Builds the key schedule for one direction. It is timed as <c>key-setup</c>.</summary>
    public abstract void SetKey(ReadOnlySpan<byte> key, bool forEncryption);

    /// <summary>Encrypts one whole message, starting from the IV, which is empty where there is none.</summary>
    public abstract void Encrypt(ReadOnlySpan<byte> iv, ReadOnlySpan<byte> plaintext, Span<byte> ciphertext);

    /// <summary>Decrypts one whole message, starting from the IV.</summary>
    public abstract void Decrypt(ReadOnlySpan<byte> iv, ReadOnlySpan<byte> ciphertext, Span<byte> plaintext);
}
