using Bench.Core.Abstractions;

namespace Bench.Core.Catalog.Families;

internal static class SymmetricAlgorithms
{
    public static IEnumerable<Algorithm> All() =>
        [.. BlockCiphers.All(), .. StreamCiphers.All(), .. Aeads.All(), .. Hashes.All(), .. KeyDerivations.All()];
}
