using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Energy;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Workers;

/// <summary>One core's worth of hashing in a worker of its own, to see how a source answers a load. It is warm and quiet when created.</summary>
internal sealed class ProbeLoad : ILoad, IDisposable
{
    private static readonly BenchCase Hashing = new("sha256", "", "hash", Provider.BouncyCastle, 1 << 10);

    private readonly WorkerProcess worker = new(noIntrinsics: false);
    private readonly WorkerLoad load;

    public ProbeLoad(Timeline timeline, string? cores, CancellationToken interrupted)
    {
        load = new WorkerLoad(Ask, timeline);
        try
        {
            Ask(new Request(WorkerCommand.Gate, Hashing, Cores: cores));
            Ask(new Request(WorkerCommand.Time, Hashing, Effort.Quick with { Iterations = 5 }));
        }
        catch
        {
            Dispose();
            throw;
        }

        Reply Ask(Request request)
        {
            try
            {
                return worker.Ask(request, WorkerLauncher.Timeout(Catalogue.Builtin, Hashing), interrupted);
            }
            catch (WorkerException error)
            {
                throw new EnergySourceException(
                    $"The load that probes the energy source failed: {error.Message}. Try again.",
                    error
                );
            }
        }
    }

    public void Start() => load.Start();

    public LoadSpan Stop() => load.Stop();

    public void Dispose() => worker.Dispose();
}
