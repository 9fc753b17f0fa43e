using Bench.Core.Catalog.Families;

namespace Bench.Core.Catalog;

/// <summary>Every algorithm that can be measured.</summary>
internal static class Catalogue
{
    public static IReadOnlyList<Algorithm> All { get; } =
    [
        .. SymmetricAlgorithms.All(),
        .. PublicKeyAlgorithms.All(),
        .. PairingAlgorithms.All(),
        .. Protocols.TlsSuites.Algorithms(),
    ];

    /// <summary>Finds an id or an alias in any usual spelling.</summary>
    public static Algorithm? Find(string name)
    {
        var wanted = Spelling.Normalise(name);
        return All.FirstOrDefault(algorithm => Spelling.Normalise(algorithm.Id) == wanted)
            ?? All.FirstOrDefault(algorithm => algorithm.Aliases.Any(alias => Spelling.Normalise(alias) == wanted));
    }
}
