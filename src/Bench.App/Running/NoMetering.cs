using Bench.Core.Catalog;
using Bench.Core.Results;
using Bench.Energy.Estimation;

namespace Bench.App.Running;

/// <summary>Times only.</summary>
internal class NoMetering : IMetering
{
    public double SecondsPerMeteredCase => 0;

    public void Begin(CancellationToken interrupted)
    {
    }

    public bool Meters(BenchCase benchCase) => false;

    public void Meter(BenchCase benchCase, ILoad load, CancellationToken interrupted) => throw new InvalidOperationException("No case is metered.");

    public virtual CaseResult Complete(CaseResult timed) => timed;

    public void End(CancellationToken interrupted)
    {
    }

    public void Dispose()
    {
    }
}
