namespace Bench.Energy;

/// <summary>A badly written source name or an unreadable file. The message names the cause and the cure.</summary>
internal sealed class EnergyInputException(string message, Exception? cause = null) : Exception(message, cause);
