namespace Bench.Core.Abstractions;

/// <summary>
/// A key pair loaded into a provider. Its input is a digest or a message, as settled when it was opened.
/// </summary>
internal interface ISignatureKey : IDisposable
{
    byte[] Sign(byte[] input);

    bool Verify(byte[] input, byte[] signature);
}
