namespace Bench.Core.Abstractions;

/// <summary>One party's key pair, loaded into a provider.</summary>
internal interface IKeyAgreementKey : IDisposable
{
    /// <summary>As it is sent to the peer.</summary>
    byte[] PublicKey { get; }

    /// <summary>The call that is timed: it gives the secret shared with this peer.</summary>
    Func<byte[]> DeriveSharedSecret(byte[] peer);
}
