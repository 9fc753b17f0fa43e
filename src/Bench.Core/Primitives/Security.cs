namespace Bench.Core.Primitives;

/// <param name="Bits">Classical strength against the best known attack; null where the notion does not apply.</param>
/// <param name="BrokenBecause">Why it must not protect new data, as a short clause; null if it may.</param>
internal sealed record Security(int? Bits, string? BrokenBecause = null)
{
    /// <summary>Why it is withdrawn or too weak for new use, though not broken, as a short clause.</summary>
    public string? DeprecatedBecause { get; init; }

    /// <summary>NIST's post-quantum security category, from 1 to 5; null where none is assigned.</summary>
    public int? NistCategory { get; init; }

    /// <summary>True for a public-key scheme or a hybrid that is designed to resist a quantum computer.</summary>
    public bool? QuantumSafe { get; init; }
}
