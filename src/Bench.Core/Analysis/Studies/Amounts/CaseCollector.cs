using Bench.Core.Analysis.Models;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>A device that knows nothing, and notes which cases it is asked about.</summary>
internal sealed class CaseCollector : DeviceFigures
{
    private readonly List<BenchCase> cases = [];
    private readonly List<BenchCase> energies = [];
    private readonly List<BenchCase> powers = [];

    public CaseCollector(IEnumerable<MetricExpression> expressions)
    {
        foreach (var expression in expressions)
        {
            expression.Read(this);
        }
    }

    public IEnumerable<BenchCase> Cases => cases.Distinct();

    /// <summary>Those whose joules or watts were asked for.</summary>
    public IEnumerable<BenchCase> NeedingEnergy => energies.Union(powers);

    public IEnumerable<BenchCase> NeedingPower => powers.Distinct();

    public override SourcedEstimate? Cost(BenchCase benchCase, CostMetric metric)
    {
        cases.Add(benchCase);
        if (metric == CostMetric.Energy)
        {
            energies.Add(benchCase);
        }

        return null;
    }

    public override SourcedEstimate? Cost(ModelledSuite suite, TlsSide side, int sizeBytes, CostMetric metric)
    {
        foreach (var part in suite.Needs(side, sizeBytes))
        {
            Cost(part, metric);
        }

        return null;
    }

    public override SourcedEstimate? Power(BenchCase benchCase, bool mustBeOwn)
    {
        cases.Add(benchCase);
        powers.Add(benchCase);
        return null;
    }

    public override SourcedEstimate? ShareOf(BenchCase benchCase, Func<TlsSplit, double> part) =>
        Cost(benchCase, CostMetric.Time);

    public override CaseFacts? Facts(BenchCase benchCase)
    {
        cases.Add(benchCase);
        return null;
    }
}
