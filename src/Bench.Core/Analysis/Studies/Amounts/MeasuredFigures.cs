using Bench.Core.Analysis.Comparison;
using Bench.Core.Analysis.Models;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>What a run measured on one library. Code that only this project has is <c>builtin</c> under either.</summary>
/// <param name="library">The provider that stands in for the declared BouncyCastle.</param>
/// <param name="timeForEnergy">Answers with seconds where joules are asked for, and knows no power.</param>
internal sealed class MeasuredFigures(MeasuredInputs inputs, string library, bool timeForEnergy = false) : DeviceFigures
{
    public string Library => library;

    public bool TimeForEnergy => timeForEnergy;

    public override DeviceFigures? AtLowCharge =>
        inputs.AtLowCharge is { } again ? new MeasuredFigures(again, library, timeForEnergy) { Use = Use } : null;

    private Func<MeasuredInput, SourcedEstimate> Use { get; init; } = input => input.Figure;

    /// <summary>The same figures, with every input passed through <paramref name="use"/>.</summary>
    public MeasuredFigures Substituting(Func<MeasuredInput, SourcedEstimate> use) =>
        new(inputs, library, timeForEnergy) { Use = use };

    /// <summary>The case that runs for a declared one; null where this library has none.</summary>
    public BenchCase? Actual(BenchCase declared) =>
        library == Provider.System && declared.Provider == Provider.BouncyCastle
            ? SystemCounterpart.Of(declared)
            : declared;

    /// <summary>What no library takes part in is shown once, under BouncyCastle.</summary>
    public override SourcedEstimate? ValueOf(MetricExpression expression) =>
        library == Provider.BouncyCastle
        || new CaseCollector([expression]).Cases.Any(one => one.Provider == Provider.BouncyCastle)
            ? expression.Read(this)
            : null;

    public override SourcedEstimate? Cost(BenchCase benchCase, CostMetric metric)
    {
        if (Actual(benchCase) is not { } actual || inputs.Seconds(actual) is not { } seconds)
        {
            return null;
        }

        return metric == CostMetric.Time || timeForEnergy ? Use(seconds)
            : inputs.Joules(actual) is { } joules ? Use(joules)
            : inputs.GroupWatts(actual) is { } watts ? Use(seconds).Times(Use(watts))
            : null;
    }

    public override SourcedEstimate? Power(BenchCase benchCase, bool mustBeOwn)
    {
        if (timeForEnergy || Actual(benchCase) is not { } actual)
        {
            return null;
        }

        var watts = inputs.Watts(actual) ?? (mustBeOwn ? null : inputs.GroupWatts(actual));
        return watts is null ? null : Use(watts);
    }

    public override SourcedEstimate? Cost(ModelledSuite suite, TlsSide side, int sizeBytes, CostMetric metric)
    {
        var parts = suite.Needs(side, sizeBytes).Select(part => (Case: part, Cost: Cost(part, metric))).ToList();
        if (parts.Exists(part => part.Cost is null) || Facts(parts[0].Case)?.Tls?.Split is not { } split)
        {
            return null;
        }

        var sum = parts
            .Zip(ModelledSuite.Weights(split), (part, weight) => part.Cost!.Times(SourcedEstimate.Exact(weight)))
            .Aggregate((total, next) => total.Plus(next));
        return sum with { Provenance = sum.Provenance | Provenance.Modelled };
    }

    public override SourcedEstimate? ShareOf(BenchCase benchCase, Func<TlsSplit, double> part)
    {
        // Asking for the time passes on whether the case was disturbed.
        if (Cost(benchCase, CostMetric.Time) is null || Facts(benchCase)?.Tls?.Split is not { } split)
        {
            return null;
        }

        // One process timed the parts in turn, so a part against the rest gets the allowance for such launches.
        var share = part(split);
        var factor = 1 + (NoiseModel.SeveralLaunchesPercent / 100);
        return new SourcedEstimate(new Estimate(share, WithRestTimes(factor), WithRestTimes(1 / factor)));

        double WithRestTimes(double scale) => share / (share + ((1 - share) * scale));
    }

    public override CaseFacts? Facts(BenchCase benchCase) =>
        Actual(benchCase) is { } actual ? inputs.Result(actual)?.Facts : null;

    public override SourcedEstimate? BaseLoadOf(BaseLoad load) =>
        timeForEnergy
            ? null
            : load switch
            {
                BaseLoad.Idle => Baseline(GuidedStep.Idle) is { } idle ? new SourcedEstimate(idle.Watts) : null,
                BaseLoad.HalfScreen => AboveIdle(GuidedStep.HalfScreen),
                BaseLoad.FullScreen => AboveIdle(GuidedStep.FullScreen),
                BaseLoad.Wifi => AboveIdle(GuidedStep.Wifi),
                _ => inputs.Step(GuidedStep.Radio)?.Radio is { IsLoopback: false } radio
                    ? new SourcedEstimate(load == BaseLoad.Send ? radio.SendJoulesPerByte : radio.ReceiveJoulesPerByte)
                    : null,
            };

    private IdleBaseline? Baseline(GuidedStep step) => inputs.Step(step)?.Baseline;

    private SourcedEstimate? AboveIdle(GuidedStep step) =>
        (Baseline(step), Baseline(GuidedStep.Idle)) is ({ } loaded, { } idle)
        && loaded.IsComparableWith(idle)
        && loaded.Above(idle) is var (watts, halfWidth)
            ? SourcedEstimate.Around(watts, halfWidth)
            : null;
}
