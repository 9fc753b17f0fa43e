namespace Bench.Core.Abstractions;

/// <summary>A key pair of a key-encapsulation mechanism, loaded into a provider. It may be disposable.</summary>
internal interface IKemKey
{
    byte[] PublicKey { get; }

    (byte[] Ciphertext, byte[] Secret) Encapsulate();

    /// <summary>Decodes the public key anew first. The default suits a library that does so in every call.</summary>
    (byte[] Ciphertext, byte[] Secret) EncapsulateWithFreshKey() => Encapsulate();

    byte[] Decapsulate(byte[] ciphertext);
}
