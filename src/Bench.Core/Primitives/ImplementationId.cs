namespace Bench.Core.Primitives;

/// <summary>Names one algorithm in one variant from one provider.</summary>
internal sealed record ImplementationId(string Algorithm, string Variant, string Provider)
{
    public string Label => Variant.Length == 0 ? $"{Algorithm} {Provider}" : $"{Algorithm} {Variant} {Provider}";
}
