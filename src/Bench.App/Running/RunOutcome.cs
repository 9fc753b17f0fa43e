namespace Bench.App.Running;

/// <summary>How a session ended.</summary>
/// <param name="StoppedBecause">The cause and the cure, where something other than the user ended it early.</param>
internal sealed record RunOutcome(bool WasInterrupted = false, string? StoppedBecause = null);
