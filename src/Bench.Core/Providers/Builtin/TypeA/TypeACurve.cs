using System.Security.Cryptography;
using Bench.Core.Primitives;
using Bench.Core.Schemes.Pairings;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>PBC's type A curve, on our own arithmetic.</summary>
internal sealed class TypeACurve : ICurve<Point, Fq2>
{
    public string Provider => Primitives.Provider.Builtin;

    public CurveSizes Sizes { get; } =
        new(Parameters.ScalarBytes, PbcFormat.CompressedBytes, PbcFormat.CompressedBytes);

    public bool IsSymmetric => true;

    public string Remark => $"PBC's type A curve in C#, multiplying with {Montgomery.Multiplier}.";

    public string? GetUnavailableReason() => null;

    public IPairing<Point, Fq2> Open() => new TypeAPairing(SHA256.HashData);
}
