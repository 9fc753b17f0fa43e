using Bench.Core.Abstractions;

namespace Bench.Core.Providers.OwnCode;

/// <summary>Runs a user's code in another process, where a crash or a hang harms nothing else.</summary>
internal interface IOwnCodeHost
{
    /// <inheritdoc cref="Implementation.GetUnavailableReason"/>
    string? GetUnavailableReason(OwnImplementation implementation);

    /// <inheritdoc cref="OwnImplementation.Run"/>
    bool Run(OwnImplementation implementation, VectorCheck check, Vector vector);
}

/// <summary>The methods of <see cref="Implementation"/> that run a vector.</summary>
internal enum VectorCheck
{
    KnownAnswer,
    Rejection,
    MonteCarlo,
}
