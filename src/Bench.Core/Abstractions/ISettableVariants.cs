namespace Bench.Core.Abstractions;

/// <summary>Variants that are too many to list, because the user chooses their numbers, as in <c>cost=12</c>.</summary>
internal interface ISettableVariants
{
    /// <summary>The settings that take least time.</summary>
    string Cheapest { get; }

    /// <summary>Whether every setting names one of this algorithm's parameters.</summary>
    bool Takes(string settings);

    /// <summary>One implementation for each provider. Its variant names every parameter, set or not.</summary>
    /// <exception cref="Primitives.BadInputException">A value is malformed or out of range.</exception>
    IReadOnlyList<Implementation> Create(string settings);
}
