using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>BLS with one signer.</summary>
internal sealed class BlsSignature<TPoint, TTarget>(
    IPairingCurve<TPoint, TTarget> curve,
    BlsForm form,
    PairingSignatureVariant use
) : PairingSignature<TPoint, TTarget>(curve, form == BlsForm.ShortSignature ? "form=short-signature" : "", use)
{
    public override IReadOnlyDictionary<string, int> Footprint =>
        form == BlsForm.ShortKey
            ? Sizes(Curve.Sizes.Scalar, publicKey: Curve.Sizes.G1, signature: Curve.Sizes.G2)
            : Sizes(Curve.Sizes.Scalar, publicKey: Curve.Sizes.G2, signature: Curve.Sizes.G1);

    // A vector of neither form goes to the default one, and fails there.
    public override bool Accepts(Vector vector) => !vector.Has("signers") && FormOf(vector) == form;

    protected override IPairingSignatureScheme<TPoint> CreateScheme(
        IPairing<TPoint, TTarget> pairing,
        ScalarSource draw
    ) => new Bls<TPoint, TTarget>(pairing, form, draw);

    private BlsForm FormOf(Vector vector)
    {
        var signatureBytes = vector.Output.Length;
        var isShort = signatureBytes < vector.GetBytes("publicKey").Length && signatureBytes == Curve.Sizes.G1;
        return isShort ? BlsForm.ShortSignature : BlsForm.ShortKey;
    }
}
