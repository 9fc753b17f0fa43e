using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>Boneh-Boyen signatures. A vector's <c>key</c> is x then y, and its <c>k</c> is the random t.</summary>
internal sealed class BonehBoyenSignature<TPoint, TTarget>(
    IPairingCurve<TPoint, TTarget> curve,
    bool omitsSign,
    PairingSignatureVariant use
) : PairingSignature<TPoint, TTarget>(curve, "", use)
{
    public override IReadOnlyDictionary<string, int> Footprint =>
        Sizes(
            2 * Curve.Sizes.Scalar,
            publicKey: 2 * Curve.Sizes.G2,
            signature: Curve.Sizes.G1 - (omitsSign ? 1 : 0) + Curve.Sizes.Scalar
        );

    protected override IPairingSignatureScheme<TPoint> CreateScheme(
        IPairing<TPoint, TTarget> pairing,
        ScalarSource draw
    ) => new BonehBoyen<TPoint, TTarget>(pairing, draw, omitsSign);
}
