namespace Bench.Core.Catalog.Families;

internal static class SymmetricAlgorithms
{
    public static IEnumerable<Algorithm> All() => [.. BlockCiphers.All(), .. Aeads.All(), .. Hashes.All()];
}
