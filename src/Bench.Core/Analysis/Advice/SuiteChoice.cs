using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Advice;

internal sealed record CostedPart(SessionPart Part, Cost Cost);

/// <summary>Algorithms for a whole session.</summary>
internal sealed record SuiteChoice(CostedPart PublicKey, CostedPart Messages)
{
    public Cost Cost => PublicKey.Cost + Messages.Cost;

    public IReadOnlyList<(AlgorithmRole Slot, ImplementationCosts Implementation)> Selections =>
        [.. PublicKey.Part.Selections, .. Messages.Part.Selections];

    public IReadOnlyList<string> Algorithms => [.. Selections.Select(pick => pick.Implementation.Algorithm).Distinct()];

    public string Name => string.Join(" + ", Algorithms);

    public int SecurityBits => Math.Min(PublicKey.Part.SecurityBits, Messages.Part.SecurityBits);

    public IEnumerable<OperationStep> Steps => PublicKey.Part.Steps.Concat(Messages.Part.Steps);

    public Traffic? Traffic =>
        (PublicKey.Part.Traffic, Messages.Part.Traffic) is ({ } first, { } second)
            ? new Traffic(first.Sent + second.Sent, first.Received + second.Received)
            : null;

    /// <summary>Why it must not protect new data; empty if it may.</summary>
    public IReadOnlyList<string> Unsafe => [.. PublicKey.Part.Unsafe, .. Messages.Part.Unsafe];

    /// <summary>Equal for choices of the same implementations, from whichever ranking.</summary>
    public string Key => string.Join(" + ", Selections.Select(pick => pick.Implementation.Label));
}
