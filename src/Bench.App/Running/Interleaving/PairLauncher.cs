using Bench.App.Running.Scheduling;
using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;

namespace Bench.App.Running.Interleaving;

/// <summary>Launches a case in a worker of each build at once.</summary>
/// <param name="books">One for each of the <paramref name="builds"/>.</param>
internal sealed class PairLauncher(
    IReadOnlyList<ProgramBuild> builds,
    IReadOnlyList<LaunchBook> books,
    RunPlan plan,
    Timeline timeline,
    CancellationToken interrupted
) : ILauncher, IDisposable
{
    private WorkerPair? workers;
    private int[] seats = [];

    /// <summary>A build that fails leaves the other to be timed alone.</summary>
    public int? LaunchesOf(BenchCase benchCase) => books.Max(book => book.LaunchesOf(benchCase));

    /// <summary>Whatever disturbs one side disturbs the other.</summary>
    public bool IsUnsettled(BenchCase benchCase) => false;

    public bool IsDisturbed(BenchCase benchCase) => false;

    public void Launch(BenchCase benchCase)
    {
        if (workers is null)
        {
            // The builds swap seats from round to round, so that starting first favours neither.
            seats = LaunchesOf(benchCase) % 2 == 0 ? [0, 1] : [1, 0];
            workers = new WorkerPair([.. seats.Select(side => builds[side])], plan, interrupted);
        }

        try
        {
            foreach (var (side, (verification, launch)) in seats.Zip(workers.Time(benchCase)))
            {
                if (launch is null)
                {
                    books[side].Reject(benchCase, verification);
                }
                else if (books[side].LaunchesOf(benchCase) is not null)
                {
                    books[side].Add(benchCase, verification, launch with { AtSeconds = Math.Round(timeline.Now, 2) });
                }
            }
        }
        catch (WorkerException error) when (error.WasPaused)
        {
            EndWorkers();
            Launch(benchCase);
        }
    }

    public void EndWorkers()
    {
        workers?.Dispose();
        workers = null;
    }

    public void AwaitQuiet(BenchCase benchCase, double maxSeconds) { }

    public void EndRound() { }

    public void Dispose() => EndWorkers();
}
