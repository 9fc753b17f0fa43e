using Bench.App.Running.Workers;
using Bench.Core.Catalog;
using Bench.Energy;

namespace Bench.App.Running;

/// <summary>What a run takes from outside. Tests give it workers and a clock of their own.</summary>
internal sealed record RunContext(
    Catalogue Catalogue,
    IWorkerFactory Workers,
    IRunProgress Progress,
    Timeline Timeline
);
