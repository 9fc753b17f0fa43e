using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Published;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>What a paper prints for one of its devices.</summary>
internal sealed class PublishedFigures(PublishedDevice device) : DeviceFigures
{
    private const int Small = 1 << 10;
    private const int Large = 1 << 20;

    private readonly PublishedValue[] values =
    [
        .. PublishedData.Values.Where(value =>
            value.Study == device.Study && (value.Device == device.Id || value.Device.Length == 0)
        ),
    ];

    public PublishedDevice Device => device;

    public override bool IsPublished => true;

    public override SourcedEstimate? Cost(BenchCase benchCase, CostMetric metric) =>
        Found(benchCase, metric)
        ?? benchCase switch
        {
            // The 2011 paper prints whole messages only. The line through its two sizes gives the bare cost, and
            // SHA-1's.
            { Operation: "sign" or "verify", SizeBytes: null } when WholeMessages(benchCase, metric) is { } line =>
                SourcedEstimate.Exact(line.Fixed, Provenance.Derived),
            { Algorithm: "sha1", SizeBytes: { } size }
                when WholeMessages(benchCase with { Algorithm = "rsa-512", Operation = "verify" }, metric)
                    is { } line => SourcedEstimate.Exact(line.PerByte * size, Provenance.Derived),
            _ => null,
        };

    public override SourcedEstimate? BaseLoadOf(BaseLoad load) =>
        load switch
        {
            BaseLoad.Idle => device.IdleWatts,
            BaseLoad.FullScreen => device.ScreenWatts,
            BaseLoad.Wifi => device.WifiIdleWatts,
            BaseLoad.Send => device.SendJoulesPerByte,
            BaseLoad.Receive => device.ReceiveJoulesPerByte,
            _ => null,
        }
            is { } known
            ? SourcedEstimate.Exact(known)
            : null;

    public override SourcedEstimate? Printed(
        string algorithm,
        string operation,
        string variant,
        string metric,
        int? sizeBytes
    ) =>
        Array.Find(values, value =>
            (value.Algorithm, value.Operation, value.Variant, value.Metric, value.SizeBytes)
            == (algorithm, operation, variant, metric, sizeBytes)
        )
            is { } found
            ? SourcedEstimate.Exact(found.Value)
            : null;

    private SourcedEstimate? Found(BenchCase benchCase, CostMetric metric) =>
        PublishedCosts.Find(device.Id, benchCase) is { } cost
        && (metric == CostMetric.Time ? cost.Seconds : cost.Joules) is { } value
            ? SourcedEstimate.Exact(
                value,
                cost.Sources.Any(source => source.IsDoubtful) ? Provenance.Doubtful : Provenance.None
            )
            : null;

    private CostLine? WholeMessages(BenchCase benchCase, CostMetric metric) =>
        (Found(benchCase with { SizeBytes = Small }, metric), Found(benchCase with { SizeBytes = Large }, metric))
            is ({ } small, { } large)
            ? Signing.FromThroughputs(Small, Small / small.Value, Large, Large / large.Value)
            : null;
}
