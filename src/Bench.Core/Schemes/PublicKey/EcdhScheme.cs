using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>Elliptic-curve Diffie-Hellman (SEC 1). The secret is the bare x-coordinate.</summary>
internal abstract class EcdhScheme(string provider, EllipticCurve curve, string variant = "")
    : KeyAgreementScheme(provider, Id(curve), curve.OrderBytes, curve.PointBytes, variant)
{
    protected EllipticCurve Curve => curve;

    public static string Id(EllipticCurve curve) => $"ecdh-{curve.Names[0]}";

    public override bool Accepts(Vector vector) => curve.MatchesVector(vector);
}
