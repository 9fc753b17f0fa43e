using Bench.Core.Abstractions;

namespace Bench.Core.Verification;

internal enum VectorStatus
{
    Passed,

    /// <summary>Reproduced, but no independent source stands behind the answer.</summary>
    Unverified,
    Failed,
    Unsupported,
}

/// <summary>What became of one known answer.</summary>
/// <param name="Name">The catalogue's id, or the entry's own text where the catalogue has none.</param>
/// <param name="Providers">Those that ran it.</param>
/// <param name="Reason">Null only for an entry that passed.</param>
internal sealed record VectorResult(
    string Origin,
    string Name,
    Algorithm? Algorithm,
    VectorStatus Status,
    IReadOnlyList<string> Providers,
    string? Reason = null
);

/// <summary>An implementation that this device cannot run.</summary>
internal sealed record UnavailableImplementation(Algorithm Algorithm, Implementation Implementation, string Reason);
