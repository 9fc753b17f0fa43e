using Bench.Core.Abstractions;

namespace Bench.Core.Providers.BouncyCastle;

/// <param name="agree">
/// Decodes and checks the peer's value in every call, as for a new peer, so that no table made for it is reused.
/// </param>
internal sealed class BouncyCastleKeyAgreementKey(byte[] publicKey, Func<byte[], byte[]> agree) : IKeyAgreementKey
{
    public byte[] PublicKey => publicKey;

    public Func<byte[]> DeriveSharedSecret(byte[] peer) => () => agree(peer);

    public void Dispose() { }
}
