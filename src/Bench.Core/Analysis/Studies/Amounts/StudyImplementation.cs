using Bench.Core.Analysis.Published;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>An implementation from the catalogue, under the name that a paper gives it.</summary>
internal sealed record StudyImplementation(
    string Name,
    string Algorithm,
    string Variant = "",
    string Provider = Provider.BouncyCastle
)
{
    /// <summary>The operation that stands for the mean of encrypting and decrypting.</summary>
    public const string Both = PublishedCosts.BothDirections;

    public BenchCase Case(string operation, int? size = null) => new(Algorithm, Variant, operation, Provider, size);

    public MetricExpression Cost(CostMetric metric, string operation, int? size = null)
    {
        var label = string.Join(
            ' ',
            new[]
            {
                Name,
                operation is Both or "hash" ? "" : operation,
                size is { } bytes ? ByteSize.Format(bytes) : "",
            }.Where(part => part.Length > 0)
        );
        var direct = new MetricExpression(metric == CostMetric.Energy ? $"{label} energy" : label, evidence =>
            evidence.Cost(Case(operation, size), metric)
        )
        {
            Unit = metric == CostMetric.Time ? FigureUnit.Seconds : FigureUnit.Joules,
        };
        return operation == Both
            ? MetricExpression
                .Mean(direct.Label, [Cost(metric, "encrypt", size), Cost(metric, "decrypt", size)])
                .OrAsPublished(direct)
            : direct;
    }

    public MetricExpression Time(string operation, int? size = null) => Cost(CostMetric.Time, operation, size);

    public MetricExpression Energy(string operation, int? size = null) => Cost(CostMetric.Energy, operation, size);

    /// <inheritdoc cref="DeviceFigures.Power"/>
    public MetricExpression Power(string operation, int? size = null, bool mustBeOwn = false)
    {
        var direct = new MetricExpression($"{Time(operation, size).Label} power", evidence =>
            evidence.Power(Case(operation, size), mustBeOwn)
        )
        {
            Unit = FigureUnit.Watts,
        };
        return operation == Both
            ? MetricExpression
                .Mean(direct.Label, [Power("encrypt", size, mustBeOwn), Power("decrypt", size, mustBeOwn)])
                .OrAsPublished(direct)
            : direct;
    }

    public MetricExpression PerByte(CostMetric metric, string operation, int size) =>
        (Cost(metric, operation, size) / size)
            .Named($"{Cost(metric, operation, size).Label} per byte")
            .In(metric == CostMetric.Time ? FigureUnit.SecondsPerByte : FigureUnit.JoulesPerByte);

    /// <summary>Bytes a second, or a joule.</summary>
    public MetricExpression Rate(CostMetric metric, string operation, int size) => size / Cost(metric, operation, size);

    public MetricExpression Footprint(string name, string operation, int? size = null) =>
        new($"{Name} {name} bytes", evidence =>
            evidence.Facts(Case(operation, size))?.Footprint.TryGetValue(name, out var bytes) == true
                ? SourcedEstimate.Exact(bytes)
                : null
        )
        {
            Unit = FigureUnit.Bytes,
        };
}
