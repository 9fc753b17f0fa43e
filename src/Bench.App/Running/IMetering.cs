using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Estimation;

namespace Bench.App.Running;

/// <summary>How a run's cases get their energy.</summary>
internal interface IMetering : IDisposable
{
    /// <summary>Called once before the first case that is still to do.</summary>
    void Begin(CancellationToken interrupted);

    /// <summary>Whether the case needs metered windows of its own.</summary>
    bool Meters(BenchCase benchCase);

    /// <summary>Those of the timed cases that it meters, the most important first.</summary>
    IReadOnlyList<BenchCase> InMeteringOrder(IEnumerable<BenchCase> cases) => [.. cases.Where(Meters)];

    /// <summary>About how long <see cref="Meter"/> takes for one case, idle windows included.</summary>
    double SecondsPerMeteredCase { get; }

    /// <summary>Records the case's windows, and adds them to the run.</summary>
    void Meter(BenchCase benchCase, ILoad load, CancellationToken interrupted);

    /// <summary>Gives a timed case its joules, or the reason why it has none.</summary>
    CaseResult Complete(CaseResult timed);

    /// <summary>Called once after the last case.</summary>
    void End(CancellationToken interrupted);
}
