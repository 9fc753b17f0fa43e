using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Providers.Builtin.Modular;

namespace Bench.Core.Providers.Builtin.TypeA;

/// <summary>PBC's type A curve, on our own arithmetic.</summary>
internal sealed class TypeACurve : IPairingCurve<TypeAPoint, Fq2>
{
    public string Provider => Primitives.Provider.Builtin;

    public CurveSizes Sizes { get; } =
        new(TypeAParameters.ScalarBytes, PbcFormat.CompressedBytes, PbcFormat.CompressedBytes);

    public bool IsSymmetric => true;

    public string Remark => $"PBC's type A curve in C#, multiplying with {WordProduct.Multiplier}.";

    public string? GetUnavailableReason() => null;

    public IPairing<TypeAPoint, Fq2> Open() => new TypeAPairing(SHA256.HashData);
}
