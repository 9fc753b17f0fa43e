using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Estimation;

namespace Bench.App.Running;

/// <summary>How a run's cases get their energy.</summary>
internal interface IMetering : IDisposable
{
    /// <summary>Called once before the first case that is still to do.</summary>
    void Begin(CancellationToken interrupted);

    /// <summary>Whether the case needs a metered stretch of its own.</summary>
    bool Meters(BenchCase benchCase);

    /// <summary>About how long <see cref="Meter"/> takes for one case, idle stretches included.</summary>
    double SecondsPerMeteredCase { get; }

    /// <summary>Lays the case's stretches, and records them in the run's windows.</summary>
    void Meter(BenchCase benchCase, ILoad load, CancellationToken interrupted);

    /// <summary>Gives a timed case its joules, or the reason why it has none.</summary>
    CaseResult Complete(CaseResult timed);

    /// <summary>Called once after the last case.</summary>
    void End(CancellationToken interrupted);
}
