using Bench.Core.Abstractions;
using Bench.Core.Providers.Builtin.Modular;
using Bench.Core.Schemes.Pairings;

namespace Bench.Core.Providers.Builtin.Bls12381;

/// <summary>BLS12-381, on our own arithmetic.</summary>
internal sealed class Bls12381Curve : IPairingCurve<Point<Fp2>, Fp12>
{
    public string Provider => Primitives.Provider.Builtin;

    public CurveSizes Sizes { get; } = new(Scalar: 32, G1: 48, G2: 96);

    public bool IsSymmetric => false;

    public string Remark => $"BLS12-381 in C#, multiplying with {WordProduct.Multiplier}.";

    public string? GetUnavailableReason() => null;

    public IPairing<Point<Fp2>, Fp12> Open() => new Bls12381Pairing(HashTags.G1, HashTags.G2);
}
