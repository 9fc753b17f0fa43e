namespace Bench.Core.Catalog.Families;

internal static class PairingAlgorithms
{
    public static IEnumerable<Algorithm> All() => [];
}
