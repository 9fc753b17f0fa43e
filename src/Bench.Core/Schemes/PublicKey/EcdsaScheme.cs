using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>ECDSA (FIPS 186-4, SEC 1). Signatures are r ‖ s, each as wide as the group order.</summary>
internal abstract class EcdsaScheme(string provider, EllipticCurve curve, SignatureHashing hashing)
    : HashThenSignScheme(provider, Id(curve), curve.Security, hashing, variant: "")
{
    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = curve.OrderBytes,
            ["public-key"] = curve.PointBytes,
            ["signature"] = 2 * curve.OrderBytes,
        };

    protected EllipticCurve Curve => curve;

    public static string Id(EllipticCurve curve) => $"ecdsa-{curve.Names[0]}";

    protected sealed override bool MatchesKey(Vector key) => curve.MatchesVector(key);
}
