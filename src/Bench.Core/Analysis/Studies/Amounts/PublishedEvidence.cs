using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Published;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>What a paper prints for one of its devices.</summary>
internal sealed class PublishedEvidence(PublishedDevice device) : Evidence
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

    public override Amount? Cost(BenchCase benchCase, Metric metric) =>
        Found(benchCase, metric)
        ?? benchCase switch
        {
            // The 2011 paper prints whole messages only. The line through its two sizes gives the bare cost, and
            // SHA-1's.
            { Operation: "sign" or "verify", SizeBytes: null } when WholeMessages(benchCase, metric) is { } line =>
                Amount.Exact(line.Fixed, Provenance.Derived),
            { Algorithm: "sha1", SizeBytes: { } size }
                when WholeMessages(benchCase with { Algorithm = "rsa-512", Operation = "verify" }, metric)
                    is { } line => Amount.Exact(line.PerByte * size, Provenance.Derived),
            _ => null,
        };

    public override Amount? Basic(BasicLoad load) =>
        load switch
        {
            BasicLoad.Idle => device.IdleWatts,
            BasicLoad.FullScreen => device.ScreenWatts,
            BasicLoad.Wifi => device.WifiIdleWatts,
            BasicLoad.Send => device.SendJoulesPerByte,
            BasicLoad.Receive => device.ReceiveJoulesPerByte,
            _ => null,
        }
            is { } known
            ? Amount.Exact(known)
            : null;

    public override Amount? Printed(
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
            ? Amount.Exact(found.Value)
            : null;

    private Amount? Found(BenchCase benchCase, Metric metric) =>
        PublishedCosts.Find(device.Id, benchCase) is { } cost
        && (metric == Metric.Time ? cost.Seconds : cost.Joules) is { } value
            ? Amount.Exact(value, cost.Sources.Any(source => source.IsDoubtful) ? Provenance.Doubtful : Provenance.None)
            : null;

    private CostLine? WholeMessages(BenchCase benchCase, Metric metric) =>
        (Found(benchCase with { SizeBytes = Small }, metric), Found(benchCase with { SizeBytes = Large }, metric))
            is ({ } small, { } large)
            ? Signing.FromThroughputs(Small, Small / small.Value, Large, Large / large.Value)
            : null;
}
