namespace Bench.Core.Providers.Mcl;

/// <summary>
/// mcl cannot be used. The message is a clause with the cause and the cure, and holds no folder's name.
/// </summary>
internal sealed class MclException(string message) : Exception(message);
