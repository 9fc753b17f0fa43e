using Bench.Core.Abstractions;
using Bench.Core.Schemes.Pairings;

namespace Bench.Core.Providers.Mcl;

/// <summary>What one group needs beyond the curve.</summary>
/// <param name="Generator">Compressed, in hex; null where no standard names one.</param>
/// <param name="HashTag">RFC 9380's domain separation tag; null for mcl's own hash.</param>
internal sealed record MclGroupParameters(string? Generator = null, string? HashTag = null);

/// <summary>A curve that mcl offers.</summary>
/// <param name="Description">A noun phrase that tells it from curves of the same name.</param>
internal sealed record MclParameters(string Description, MclMode Mode, CurveSizes Sizes)
{
    public static MclParameters Bls12381 { get; } =
        new("BLS12-381", new MclMode(5, IsStandard: true), new CurveSizes(32, 48, 96))
        {
            G1 = new(
                "97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb",
                HashTags.G1
            ),
            G2 = new(
                "93e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e"
                    + "024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02"
                    + "b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8",
                HashTags.G2
            ),
        };

    public static MclParameters Bn254 { get; } =
        new(
            "mcl's BN254 (y^2 = x^3 + 2, not Ethereum's alt_bn128)",
            new MclMode(0, IsStandard: false),
            new CurveSizes(32, 32, 64)
        );

    public static MclParameters AltBn128 { get; } =
        new(
            "Ethereum's BN254 (alt_bn128, y^2 = x^3 + 3)",
            new MclMode(4, IsStandard: false),
            new CurveSizes(32, 32, 64)
        );

    public MclGroupParameters G1 { get; init; } = new();

    public MclGroupParameters G2 { get; init; } = new();
}
