namespace Bench.Core.Abstractions;

/// <summary>
/// A key pair loaded into a provider. Its input is a digest or a message, as settled when it was opened.
/// </summary>
internal interface ISignatureKey : IDisposable
{
    byte[] Sign(byte[] input);

    bool Verify(byte[] input, byte[] signature);

    /// <summary>Decodes the public key anew first. The default suits a library that does so in every call.</summary>
    bool VerifyWithFreshKey(byte[] input, byte[] signature) => Verify(input, signature);
}
