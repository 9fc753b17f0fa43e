using Bench.Core.Results;

namespace Bench.Core.Tls;

/// <summary>A workload that runs one side of a TLS connection.</summary>
internal interface ITlsWorkload
{
    /// <summary>Counts the side's records and times its parts. Called after the timing.</summary>
    TlsFacts DescribeTls();
}
