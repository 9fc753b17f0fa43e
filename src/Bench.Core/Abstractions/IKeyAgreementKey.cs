namespace Bench.Core.Abstractions;

/// <summary>One party's key pair, loaded into a provider.</summary>
internal interface IKeyAgreementKey : IDisposable
{
    /// <summary>As it is sent to the peer.</summary>
    byte[] PublicKey { get; }

    /// <summary>Decodes the peer's key now, and returns the call that gives the secret shared with it.</summary>
    Func<byte[]> DeriveSharedSecret(byte[] peer);

    /// <summary>Decodes the peer's key, gives the secret shared with it, and keeps nothing.</summary>
    byte[] DeriveWithFreshKey(byte[] peer) => DeriveSharedSecret(peer)();
}
