using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>DSA (FIPS 186-4). Signatures are r ‖ s.</summary>
/// <param name="searchesParameters">Key generation finds p, q and g too, and is the only operation.</param>
internal abstract class DsaScheme(string provider, ModulusSize size, SignatureHashing hashing, bool searchesParameters)
    : HashThenSignScheme(provider, Id(size), size.Security, hashing, searchesParameters ? "parameters=searched" : "")
{
    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = OrderBits / 8,
            ["public-key"] = size.Bytes,
            ["signature"] = 2 * OrderBits / 8,
        };

    protected ModulusSize Size => size;

    protected bool SearchesParameters => searchesParameters;

    protected int OrderBits => size.Bits <= 1024 ? 160 : 256;

    protected override IReadOnlyList<Operation> FixedSizeOperations =>
        searchesParameters ? [KeygenByPrimeSearch] : base.FixedSizeOperations;

    public static string Id(ModulusSize size) => $"dsa-{size.Bits}";

    protected sealed override bool MatchesKey(Vector key) =>
        UnsignedInteger.ByteLength(key.GetBigInteger("p")) == size.Bytes;
}
