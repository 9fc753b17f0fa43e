using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.Builtin.Bls12381;
using Bench.Core.Providers.Builtin.TypeA;
using Bench.Core.Providers.Mcl;
using Bench.Core.Schemes.Pairings;

namespace Bench.Core.Catalog.Families;

/// <summary>Pairings, and the signatures built on them.</summary>
internal static class PairingAlgorithms
{
    private static readonly Security TypeASecurity = new(
        80,
        "its pairing lands in a 1024-bit field, which gives 80 bits at most"
    );

    // The tower number field sieve took BN254 from 128 bits to about 100. BLS12-381 is classed with the 128-bit
    // schemes; estimates run from 117 to 126.
    private static readonly Security BnSecurity = new(100)
    {
        DeprecatedBecause = "the tower number field sieve leaves it about 100 bits, under the 112 that NIST requires",
    };
    private static readonly Security Bls12Security = new(128);

    private static readonly int[] SignerCounts = [2, 8, 32];

    public static IEnumerable<Algorithm> All() => [.. OnTypeA(), .. OnModernCurves()];

    private static IEnumerable<Algorithm> OnTypeA()
    {
        var curve = new TypeACurve();
        yield return new(
            "pairing-typea",
            Family.Pairing,
            TypeASecurity,
            [new PairingPrimitives<TypeAPoint, Fq2>(curve)]
        );
        yield return new("bls-typea", Family.Signature, TypeASecurity, Bls(curve, BlsForm.ShortKey));
        yield return new("bb-typea", Family.Signature, TypeASecurity, BonehBoyen(curve, omitsSign: true))
        {
            Aliases = ["boneh-boyen-typea"],
        };
    }

    private static IEnumerable<Algorithm> OnModernCurves()
    {
        yield return new("pairing-bls12-381", Family.Pairing, Bls12Security, OnBls12381(Primitives, Primitives))
        {
            Aliases = ["bls12-381"],
        };
        yield return new("pairing-bn254", Family.Pairing, BnSecurity, OnEachBackend(MclParameters.Bn254, Primitives))
        {
            Aliases = ["bn254"],
        };
        yield return new(
            "pairing-alt-bn128",
            Family.Pairing,
            BnSecurity,
            OnEachBackend(MclParameters.AltBn128, Primitives)
        )
        {
            Aliases = ["alt-bn128", "pairing-bn-snark1"],
        };
        yield return new("bls-bls12-381", Family.Signature, Bls12Security, OnBls12381(BlsSuites, BlsSuites));
        yield return new(
            "bb-bls12-381",
            Family.Signature,
            Bls12Security,
            OnBls12381(curve => BonehBoyen(curve, omitsSign: false), curve => BonehBoyen(curve, omitsSign: false))
        )
        {
            Aliases = ["boneh-boyen-bls12-381"],
        };
    }

    private static Implementation[] OnEachBackend(MclParameters parameters, Func<MclCurve, Implementation[]> create) =>
        [.. MclBackend.All.SelectMany(backend => create(new MclCurve(backend, parameters)))];

    // Native mcl is the reference, so it comes first.
    private static Implementation[] OnBls12381(
        Func<MclCurve, Implementation[]> onMcl,
        Func<Bls12381Curve, Implementation[]> onBuiltin
    ) =>
        [
            .. onMcl(new MclCurve(MclBackend.Native, MclParameters.Bls12381)),
            .. onBuiltin(new Bls12381Curve()),
            .. onMcl(new MclCurve(MclBackend.Wasm, MclParameters.Bls12381)),
        ];

    private static Implementation[] Primitives<TPoint, TTarget>(IPairingCurve<TPoint, TTarget> curve) =>
        [new PairingPrimitives<TPoint, TTarget>(curve)];

    private static Implementation[] BlsSuites<TPoint, TTarget>(IPairingCurve<TPoint, TTarget> curve) =>
        [
            .. Bls(curve, BlsForm.ShortKey),
            .. Bls(curve, BlsForm.ShortSignature),
            .. SignerCounts.Select(signers => new BlsAggregation<TPoint, TTarget>(curve, signers)),
        ];

    private static Implementation[] Bls<TPoint, TTarget>(IPairingCurve<TPoint, TTarget> curve, BlsForm form) =>
        [
            .. Enum.GetValues<PairingSignatureVariant>()
                .Where(use => use != PairingSignatureVariant.PairingIncluded)
                .Select(use => new BlsSignature<TPoint, TTarget>(curve, form, use)),
        ];

    private static Implementation[] BonehBoyen<TPoint, TTarget>(IPairingCurve<TPoint, TTarget> curve, bool omitsSign) =>
        [
            .. Enum.GetValues<PairingSignatureVariant>()
                .Select(use => new BonehBoyenSignature<TPoint, TTarget>(curve, omitsSign, use)),
        ];
}
