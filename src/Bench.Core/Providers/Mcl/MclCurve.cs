using Bench.Core.Abstractions;

namespace Bench.Core.Providers.Mcl;

/// <summary>One of mcl's curves, reached one way.</summary>
internal sealed class MclCurve(MclBackend backend, MclParameters parameters) : IPairingCurve<MclPoint, MclGtElement>
{
    public string Provider => backend.Provider;

    public CurveSizes Sizes => parameters.Sizes;

    public bool IsSymmetric => false;

    public string Remark => $"{backend.Remark} The curve is {parameters.Description}.";

    public string? GetUnavailableReason() => backend.GetUnavailableReason();

    public IPairing<MclPoint, MclGtElement> Open() =>
        GetUnavailableReason() is { } unavailableReason
            ? throw new MclException(unavailableReason)
            : new MclPairing(backend, parameters);
}
