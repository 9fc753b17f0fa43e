namespace Bench.Core.Primitives;

/// <summary>A user's mistake. The message names the cause and the cure, and is shown without a stack trace.</summary>
internal sealed class BadInputException(string message, Exception? cause = null) : Exception(message, cause);
