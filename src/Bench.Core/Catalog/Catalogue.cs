using Bench.Core.Abstractions;
using Bench.Core.Catalog.Families;
using Bench.Core.Primitives;
using Bench.Core.Tls;

namespace Bench.Core.Catalog;

/// <summary>The algorithms that can be measured.</summary>
internal sealed class Catalogue(IReadOnlyList<Algorithm> algorithms)
{
    /// <summary>What the program ships with.</summary>
    public static Catalogue Builtin { get; } =
        new([
            .. SymmetricAlgorithms.All(),
            .. PublicKeyAlgorithms.All(),
            .. PairingAlgorithms.All(),
            .. TlsSuites.Algorithms(),
        ]);

    public IReadOnlyList<Algorithm> All => algorithms;

    /// <summary>Finds an id or an alias in any usual spelling.</summary>
    public Algorithm? Find(string name)
    {
        var wanted = Spelling.Normalise(name);
        return All.FirstOrDefault(algorithm => IsWanted(algorithm.Id))
            ?? All.FirstOrDefault(algorithm => algorithm.Aliases.Any(IsWanted));

        bool IsWanted(string known) => Spelling.Normalise(known) == wanted;
    }

    /// <summary>The entry behind a case.</summary>
    public (Algorithm Algorithm, Implementation Implementation, Operation Operation) Resolve(BenchCase benchCase)
    {
        var algorithm = All.FirstOrDefault(one => one.Id == benchCase.Algorithm);
        var variant = benchCase.Called(CallPattern.Hot).Variant;
        var implementation = algorithm
            ?.Implementations.Concat(algorithm.WithSettings(variant))
            .FirstOrDefault(one => one.Provider == benchCase.Provider && one.Variant == variant);
        var operation = implementation?.Operations.FirstOrDefault(one => one.Name == benchCase.Operation);
        if (algorithm is null || implementation is null || operation is null)
        {
            throw new BadInputException(
                $"This version's catalogue has no '{benchCase.Label}'. "
                    + "Use the version that planned the run, or start a new one."
            );
        }

        return (algorithm, implementation, operation);
    }
}
