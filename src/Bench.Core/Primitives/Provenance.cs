namespace Bench.Core.Primitives;

/// <summary>
/// The ways in which a figure falls short of a direct measurement. A sum or a ratio inherits the flags of its parts.
/// The names are printed in lower case, in this order.
/// </summary>
[Flags]
internal enum Provenance
{
    None = 0,

    /// <summary>The power was typed by the user.</summary>
    Assumed = 1,

    /// <summary>The power was measured on another size of the same operation.</summary>
    Shared = 2,

    /// <summary>Beyond the sizes that were measured.</summary>
    Extrapolated = 4,

    /// <summary>Worked out from other figures, such as another operation's or those that a paper prints.</summary>
    Derived = 8,

    /// <summary>Composed of parts by a formula, and not measured as a whole.</summary>
    Modelled = 16,

    /// <summary>Printed in a paper, but at odds with its neighbours.</summary>
    Doubtful = 32,

    /// <summary>No published test vector confirms the implementation.</summary>
    Unverified = 64,
}
