using Bench.Core.Abstractions;

namespace Bench.Core.Providers.BouncyCastle;

/// <param name="decode">Decodes and checks a peer's value. The library keeps its tables with the result.</param>
internal sealed class BouncyCastleKeyAgreementKey<TPeer>(
    byte[] publicKey,
    Func<byte[], TPeer> decode,
    Func<TPeer, byte[]> agree
) : IKeyAgreementKey
{
    public byte[] PublicKey => publicKey;

    public Func<byte[]> DeriveSharedSecret(byte[] peer)
    {
        var decoded = decode(peer);
        return () => agree(decoded);
    }

    public byte[] DeriveWithFreshKey(byte[] peer) => agree(decode(peer));

    public void Dispose() { }
}
