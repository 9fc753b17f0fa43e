namespace Bench.Core.Abstractions;

/// <summary>A key pair of a key-encapsulation mechanism, loaded into a provider.</summary>
internal interface IKemKey
{
    byte[] PublicKey { get; }

    (byte[] Ciphertext, byte[] Secret) Encapsulate();

    byte[] Decapsulate(byte[] ciphertext);
}
