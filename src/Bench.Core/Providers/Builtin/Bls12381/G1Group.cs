namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>The points of order r on y² = x³ + 4 over Fp.</summary>
internal sealed class G1Group(string hashTag) : CurveGroup<Fp>(Fp.FromNumber(4), zPower: 2, Isogenous, hashTag)
{
    // A and B are from RFC 9380, section 8.8.1. The kernel is that of its isogeny in appendix E.2.
    private static readonly IsogenousCurve<Fp> Isogenous = new(
        a: Fp.FromHex(
            "00144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1d"
        ),
        b: Fp.FromHex(
            "12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0"
        ),
        kernel:
        [
            Fp.FromHex(
                "010ef325dd1e98bdf0d97a4c6b7f968ed7f31f2fbff088acb39d5319cfc261ea18773405f325612742f0c5d90634bcf4"
            ),
            Fp.FromHex(
                "0d7f2d0d03ae035321eed4c1479d13251abf0e9a96479623eb5380b575e319851fb5e5a8b43b9c1a46880f54bf2b2f7c"
            ),
            Fp.FromHex(
                "105249b4cac630ce5aa18e6c1189a18c82019b4e12e491fbac012c259ca3a67f638560b8bb416af02a4724385ed0fc8e"
            ),
            Fp.FromHex(
                "140d41735b10ce710727cd9356905701a2b866b803baa468948b7f423ddcc560c9a8f1cd5f8ed4297c37464fb8bfe4a7"
            ),
            Fp.FromHex(
                "1665a9c648e78314490a94f654d9b1039ab85847223bfaed9aa54f0f07736d122d1ceca1ac0e9123e753fde16e97c3d7"
            ),
        ],
        scale: Fp.FromNumber(11)
    );

    private static readonly Fp CubeRootOfOne = Fp.FromHex(
        "5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe"
    );

    private static readonly Point<Fp> StandardGenerator = new(
        Fp.FromHex("17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb"),
        Fp.FromHex("08b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1"),
        Fp.One
    );

    public override Point<Fp2> Generator => Widen(StandardGenerator);

    public override Point<Fp> Narrow(in Point<Fp2> point) => new(point.X.Real, point.Y.Real, point.Z.Real);

    protected override Point<Fp2> Widen(in Point<Fp> point) =>
        new(new Fp2(point.X, default), new Fp2(point.Y, default), new Fp2(point.Z, default));

    protected override Point<Fp> Endomorphism(in Point<Fp> point) => new(point.X * CubeRootOfOne, -point.Y, point.Z);

    protected override Point<Fp> ClearCofactor(in Point<Fp> point) => point.TimesAbsoluteZ() + point;
}
