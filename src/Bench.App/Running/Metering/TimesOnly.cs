using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Metering;

/// <summary>Records no windows: the run has no source, or takes its power from the user's word.</summary>
internal sealed class TimesOnly(double? assumedWatts = null) : IMetering
{
    public double SecondsPerMeteredCase => 0;

    public bool Meters(BenchCase benchCase) => false;

    public CaseResult Complete(CaseResult timed) =>
        assumedWatts is { } watts ? DerivedEnergy.Assumed(timed, watts) : timed;

    public void Begin(CancellationToken interrupted) { }

    public void Meter(BenchCase benchCase, ILoad load, CancellationToken interrupted) { }

    public void End(CancellationToken interrupted) { }

    public void Dispose() { }
}
