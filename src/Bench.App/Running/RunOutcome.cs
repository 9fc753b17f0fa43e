namespace Bench.App.Running;

/// <summary>How a session ended.</summary>
/// <param name="StoppedBecause">The cause and the cure, where something other than the user ended it early.</param>
internal sealed record RunOutcome(bool WasInterrupted = false, string? StoppedBecause = null);

/// <summary>Ends a session that can be resumed. Its message gives the cause and the cure.</summary>
internal sealed class RunStoppedException(string message) : Exception(message);
