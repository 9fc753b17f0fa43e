namespace Bench.Plugins;

/// <summary>A key-encapsulation mechanism. Keys are encoded as in the algorithm's known answers.</summary>
public abstract class KemPlugin
{
    /// <summary>Makes a key pair from fresh randomness.</summary>
    public abstract void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey);

    /// <summary>Loads the key pair that later calls use. It is timed only as part of <c>exchange</c>.</summary>
    public abstract void SetKeyPair(ReadOnlySpan<byte> publicKey, ReadOnlySpan<byte> privateKey);

    /// <summary>Makes a fresh secret, and its ciphertext under the public key.</summary>
    public abstract void Encapsulate(Span<byte> ciphertext, Span<byte> secret);

    /// <summary>Recovers the secret. For a wrong ciphertext it must give another secret, or none.</summary>
    public abstract void Decapsulate(ReadOnlySpan<byte> ciphertext, Span<byte> secret);
}
