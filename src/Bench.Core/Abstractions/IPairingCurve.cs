namespace Bench.Core.Abstractions;

/// <summary>Encoded sizes in bytes. Points are compressed.</summary>
internal sealed record CurveSizes(int Scalar, int G1, int G2);

/// <summary>One curve from one provider. Making one loads nothing.</summary>
internal interface IPairingCurve<TPoint, TTarget>
{
    string Provider { get; }

    CurveSizes Sizes { get; }

    /// <summary>G1 and G2 are the same group.</summary>
    bool IsSymmetric { get; }

    /// <summary>Which curve it is and what code runs, in whole sentences.</summary>
    string Remark { get; }

    string? GetUnavailableReason();

    IPairing<TPoint, TTarget> Open();
}
