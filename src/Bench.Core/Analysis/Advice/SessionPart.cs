using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Advice;

/// <summary>The job that an algorithm does in a choice.</summary>
internal enum AlgorithmRole
{
    Signature,
    KeyExchange,
    Cipher,
    Mac,
    Tls,
}

/// <summary>
/// One way to do half of a session: its public-key work, or its messages. The halves cost independently, so each is
/// ranked alone.
/// </summary>
/// <param name="Traffic">Null where the size of a key or a signature is unknown.</param>
internal sealed record SessionPart(
    IReadOnlyList<(AlgorithmRole Slot, ImplementationCosts Implementation)> Selections,
    IReadOnlyList<OperationStep> Steps,
    Traffic? Traffic
)
{
    public static SessionPart Nothing { get; } = new([], [], new Traffic(0, 0));

    public string Name => string.Join(" + ", Selections.Select(pick => pick.Implementation.Algorithm).Distinct());

    /// <summary>That of its weakest algorithm; 0 if one's is unknown.</summary>
    public int SecurityBits =>
        Selections.Select(pick => pick.Implementation.Facts.Security.Bits ?? 0).DefaultIfEmpty(int.MaxValue).Min();

    public bool IsQuantumSafe =>
        Selections.Count > 0 && Selections.All(pick => pick.Implementation.Facts.Security.QuantumSafe == true);

    /// <summary>Why it must not protect new data; empty if it may.</summary>
    public IReadOnlyList<string> Unsafe => [.. Selections.SelectMany(pick => Faults(pick.Implementation)).Distinct()];

    public ImplementationCosts? this[AlgorithmRole slot] =>
        Selections.FirstOrDefault(pick => pick.Slot == slot).Implementation;

    /// <summary>Null where anything in it is unknown. The radio's joules are never added to a time.</summary>
    public Cost? CostIn(CostUnit unit, Radio? radio) =>
        unit == CostUnit.Time || radio is null
            ? OperationStep.CostIn(Steps, unit)
            : Cost.Sum([
                OperationStep.CostIn(Steps, unit),
                Traffic is { } traffic ? Cost.Exact(radio.Joules(traffic)) : null,
            ]);

    private IEnumerable<string> Faults(ImplementationCosts candidate)
    {
        if (candidate.Mark is { } mark)
        {
            yield return $"{candidate.Algorithm}: {mark.Reason}";
        }

        if (candidate is { IsCipher: true, Facts.Family: not Family.Aead } && Selections.Count == 1)
        {
            yield return $"{candidate.Algorithm}: nothing authenticates the messages";
        }

        if (candidate.Provider == Provider.Builtin)
        {
            yield return $"{candidate.Algorithm}: {Provider.Builtin} code exists only to be measured";
        }
    }
}
