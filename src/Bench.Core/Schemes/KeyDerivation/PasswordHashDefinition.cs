using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Costs = System.Collections.Generic.IReadOnlyDictionary<string, int>;

namespace Bench.Core.Schemes.KeyDerivation;

/// <summary>A password hash: a key-derivation function whose costs the user sets.</summary>
internal sealed class PasswordHashDefinition(string id, int outputBytes, params KdfFactory[] factories)
    : KdfDefinition(id, outputBytes, factories),
        ISettableVariants
{
    public const int MaxMemoryBytes = ByteSize.MaxBytes;

    public required IReadOnlyList<CostParameter> Parameters { get; init; }

    /// <summary>OWASP's minimum settings, which count as equally strong. The first is the default.</summary>
    public required IReadOnlyList<int[]> Minimums { get; init; }

    public required Func<Costs, long> MemoryBytes { get; init; }

    /// <summary>A number that the time is about proportional to.</summary>
    public required Func<Costs, double> Work { get; init; }

    /// <summary>Keeps one hash well within the time that a worker may stay silent.</summary>
    public (double Work, string Meaning) Limit { get; init; } = (double.MaxValue, "");

    /// <summary>States the algorithm's own rule between its parameters, if these costs break it.</summary>
    public Func<Costs, string?> GetBrokenRule { get; init; } = _ => null;

    /// <summary>The settings worth trying within so many bytes of memory, from the weakest up.</summary>
    public required Func<int, IEnumerable<int[]>> Steps { get; init; }

    public string Cheapest => Format(CheapestCosts);

    public override Costs CheapestCosts => Named([.. Parameters.Select(parameter => parameter.Min)]);

    public override string DefaultRemark =>
        $"The default is OWASP's minimum, {Format(Named(Minimums[0]))}. --variant sets other costs.";

    public override Algorithm AsAlgorithm(Security security) =>
        new(Id, Family.PasswordHash, security, Implementations("", Named(Minimums[0]))) { SettableVariants = this };

    public override bool Allows(Costs costs) =>
        Parameters.All(parameter => parameter.Allows(costs[parameter.Name])) && GetFault(costs) is null;

    public override Security? ReducedSecurity(Costs costs) =>
        Minimums.Any(minimum => Named(minimum).All(least => costs[least.Key] >= least.Value))
            ? null
            : new Security(Bits: null) { DeprecatedBecause = "its cost is below OWASP's minimum for passwords" };

    public override Dictionary<string, int> FootprintAt(Costs costs) =>
        new(base.FootprintAt(costs)) { ["memory"] = (int)MemoryBytes(costs) };

    public bool Takes(string settings) =>
        VariantSettings.Parse(settings) is { Count: > 0 } pairs && pairs.All(pair => Find(pair.Name) is not null);

    public IReadOnlyList<Implementation> Create(string settings)
    {
        var pairs = VariantSettings.Parse(settings);
        if (pairs.GroupBy(pair => pair.Name).FirstOrDefault(same => same.Count() > 1) is { } repeated)
        {
            throw new BadInputException(
                $"'{PlainText.Of(settings)}' sets {repeated.Key} twice. Put a comma between two variants."
            );
        }

        var costs = Named(Minimums[0]);
        foreach (var (name, value) in pairs)
        {
            costs[name] = Find(name)!.Parse(value);
        }

        return GetFault(costs) is { } fault
            ? throw new BadInputException($"{Id} cannot run with {Format(costs)}: {fault}.")
            : Implementations(Format(costs), costs);
    }

    /// <summary>The settings that can run within this much memory, from the weakest up.</summary>
    public IReadOnlyList<CostStep> Ladder(int memoryBytes) =>
        [
            .. Steps(memoryBytes)
                .Select(Named)
                .TakeWhile(costs => Allows(costs) && MemoryBytes(costs) <= memoryBytes)
                .Select(costs => new CostStep(Format(costs), Work(costs))),
        ];

    private CostParameter? Find(string name) => Parameters.FirstOrDefault(parameter => parameter.Name == name);

    private Dictionary<string, int> Named(int[] values) =>
        Parameters.Zip(values).ToDictionary(pair => pair.First.Name, pair => pair.Second);

    private string Format(Costs costs) =>
        string.Join(';', Parameters.Select(one => FormattableString.Invariant($"{one.Name}={costs[one.Name]}")));

    private string? GetFault(Costs costs)
    {
        if (MemoryBytes(costs) > MaxMemoryBytes)
        {
            return $"its memory is over the limit of {ByteSize.Format(MaxMemoryBytes)}. Lower a cost";
        }

        return Work(costs) > Limit.Work
            ? $"it is over the limit of {Limit.Meaning}. Lower a cost"
            : GetBrokenRule(costs);
    }
}
