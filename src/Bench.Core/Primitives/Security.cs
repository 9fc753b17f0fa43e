namespace Bench.Core.Primitives;

/// <param name="Bits">Classical strength against the best known attack; null where the notion does not apply.</param>
/// <param name="BrokenBecause">Why it must not protect new data, as a short clause; null if it may.</param>
internal sealed record Security(int? Bits, string? BrokenBecause = null);
