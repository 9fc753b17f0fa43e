using Bench.Core.Analysis.Models;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies.Amounts;

internal enum CostMetric
{
    Time,
    Energy,
}

/// <summary>
/// What a device draws besides cryptography. Screen and Wi-Fi are watts on top of idle; sending and receiving are
/// joules a byte.
/// </summary>
internal enum BaseLoad
{
    Idle,
    HalfScreen,
    FullScreen,
    Wifi,
    Send,
    Receive,
}

/// <summary>The figures of one device: a run's, or a paper's. Null is whatever it does not have.</summary>
internal abstract class DeviceFigures
{
    public virtual bool IsPublished => false;

    /// <summary>The figures of the rerun on a low battery.</summary>
    public virtual DeviceFigures? AtLowCharge => null;

    /// <summary>Seconds or joules for one operation.</summary>
    public abstract SourcedEstimate? Cost(BenchCase benchCase, CostMetric metric);

    /// <summary>One side's session with a suite that no stack offers.</summary>
    public virtual SourcedEstimate? Cost(ModelledSuite suite, TlsSide side, int sizeBytes, CostMetric metric) => null;

    /// <summary>Watts above idle.</summary>
    /// <param name="mustBeOwn">The power of other algorithms will not do, since the question is whether they differ.</param>
    public virtual SourcedEstimate? Power(BenchCase benchCase, bool mustBeOwn) =>
        Cost(benchCase, CostMetric.Time) is { } seconds ? Cost(benchCase, CostMetric.Energy)?.DividedBy(seconds) : null;

    /// <summary>A part's share of the time of a TLS case.</summary>
    public virtual SourcedEstimate? ShareOf(BenchCase benchCase, Func<TlsSplit, double> part) => null;

    /// <summary>What this device's column shows.</summary>
    public virtual SourcedEstimate? ValueOf(MetricExpression expression) => expression.Read(this);

    public virtual CaseFacts? Facts(BenchCase benchCase) => null;

    public virtual SourcedEstimate? BaseLoadOf(BaseLoad load) => null;

    /// <summary>A value under the paper's own names, in common units.</summary>
    public virtual SourcedEstimate? Printed(
        string algorithm,
        string operation,
        string variant,
        string metric,
        int? sizeBytes
    ) => null;
}
