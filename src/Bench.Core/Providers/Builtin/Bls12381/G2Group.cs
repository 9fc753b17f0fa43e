namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>The points of order r on the twist y² = x³ + 4ξ over Fp2.</summary>
internal sealed class G2Group(string hashTag) : CurveGroup<Fp2>(Fp2.FromNumbers(4, 4), zPower: 1, Isogenous, hashTag)
{
    // A and B are from RFC 9380, section 8.8.2. The kernel is that of its isogeny in appendix E.3.
    private static readonly IsogenousCurve<Fp2> Isogenous = new(
        a: Fp2.FromNumbers(0, 240),
        b: Fp2.FromNumbers(1012, 1012),
        kernel: [Fp2.FromNumbers(CurveParameters.P - 6, 6)],
        scale: -Fp2.FromNumber(3)
    );

    private static readonly Fp2 FactorOfX = Fp12.FrobeniusFactors[2].Invert();
    private static readonly Fp2 FactorOfY = -Fp12.FrobeniusFactors[3].Invert();

    private static readonly Point<Fp2> StandardGenerator = new(
        FromHex(
            "024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8",
            "13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e"
        ),
        FromHex(
            "0ce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801",
            "0606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be"
        ),
        Fp2.One
    );

    public override Point<Fp2> Generator => StandardGenerator;

    public override Point<Fp2> Narrow(in Point<Fp2> point) => point;

    protected override Point<Fp2> Widen(in Point<Fp2> point) => point;

    // The negative of ψ, which untwists the point, raises it to the power p, and twists it again.
    protected override Point<Fp2> Endomorphism(in Point<Fp2> point) =>
        new(point.X.Conjugate() * FactorOfX, point.Y.Conjugate() * FactorOfY, point.Z.Conjugate());

    // Budroni and Pintore: (z² - z - 1)·P + (z - 1)·ψ(P) + ψ²(2P).
    protected override Point<Fp2> ClearCofactor(in Point<Fp2> point)
    {
        var image = Endomorphism(point);
        var secondImage = Endomorphism(image);
        secondImage.Double();
        var inner = point.TimesAbsoluteZ() + point + image;
        return inner.TimesAbsoluteZ() + image + -point + secondImage;
    }

    private static Fp2 FromHex(string real, string imaginary) => new(Fp.FromHex(real), Fp.FromHex(imaginary));
}
