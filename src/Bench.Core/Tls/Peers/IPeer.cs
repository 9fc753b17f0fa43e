using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls.Peers;

/// <summary>What a client or a server has seen of its connection.</summary>
internal interface IPeer
{
    TlsContext Context { get; }

    bool HasValidatedCertificate { get; }

    bool HasChosenPsk { get; }
}
