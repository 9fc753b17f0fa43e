namespace Bench.Core.Catalog.Families;

internal static class PublicKeyAlgorithms
{
    public static IEnumerable<Algorithm> All() => [];
}
