using Org.BouncyCastle.Tls;
using Org.BouncyCastle.Tls.Crypto;

namespace Bench.Core.Tls.Peers;

/// <summary>The external pre-shared key of TLS 1.3 that both peers hold.</summary>
internal static class PreSharedKey
{
    public static ReadOnlySpan<byte> Name => "cryptobench"u8;

    public static byte[] Key { get; } = DeterministicEntropy.For("pre-shared key")[..32];

    public static TlsPskExternal For(TlsCrypto crypto) =>
        new BasicTlsPskExternal(Name.ToArray(), crypto.CreateSecret(Key));
}
