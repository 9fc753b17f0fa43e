namespace Bench.Plugins;

/// <summary>A signature scheme. Keys and signatures are encoded as in the algorithm's known answers.</summary>
public abstract class SignaturePlugin
{
    /// <summary>Makes a key pair from fresh randomness.</summary>
    public abstract void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey);

    /// <summary>
    /// Loads the key pair that later calls use. It is not timed. The private key is empty for a vector that has none.
    /// </summary>
    public abstract void SetKeyPair(ReadOnlySpan<byte> publicKey, ReadOnlySpan<byte> privateKey);

    /// <summary>Signs a message, with an empty context. ECDSA is given a digest in place of the message.</summary>
    /// <returns>The signature's length. The buffer may be longer.</returns>
    public abstract int Sign(ReadOnlySpan<byte> message, Span<byte> signature);

    /// <summary>True if the signature is valid.</summary>
    public abstract bool Verify(ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature);
}
