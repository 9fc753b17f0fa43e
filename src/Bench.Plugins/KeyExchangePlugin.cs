namespace Bench.Plugins;

/// <summary>A Diffie-Hellman scheme. Keys are encoded as in the algorithm's known answers.</summary>
public abstract class KeyExchangePlugin
{
    /// <summary>Makes a key pair from fresh randomness.</summary>
    public abstract void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey);

    /// <summary>Loads the key that later calls use. It is timed only as part of <c>exchange</c>.</summary>
    public abstract void SetPrivateKey(ReadOnlySpan<byte> privateKey);

    /// <summary>Computes the secret shared with a peer.</summary>
    /// <returns>False if the peer's key is refused.</returns>
    public abstract bool DeriveSharedSecret(ReadOnlySpan<byte> peerPublicKey, Span<byte> secret);
}
