using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>What became of a guided step, as <c>run.json</c> keeps it.</summary>
/// <param name="Detail">Why it was skipped, or the conditions in which it was done.</param>
internal sealed record StepRecord(string Id, bool IsDone, string Detail)
{
    public IdleBaseline? Baseline { get; init; }

    public RadioRecord? Radio { get; init; }

    /// <summary>The cases that ran again.</summary>
    public IReadOnlyList<CaseResult>? Results { get; init; }
}

/// <summary>Joules above idle for each byte of payload moved over TCP. The peer's address is not kept.</summary>
/// <param name="IsLoopback">The peer was on this device, so no radio took part.</param>
internal sealed record RadioRecord(
    Estimate SendJoulesPerByte,
    Estimate ReceiveJoulesPerByte,
    double SendBytesPerSecond,
    double ReceiveBytesPerSecond,
    string Boundary,
    bool IsLoopback
);
