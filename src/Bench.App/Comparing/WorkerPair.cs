using System.Diagnostics;
using System.Runtime.ExceptionServices;
using Bench.App.Running;
using Bench.App.Running.Workers;
using Bench.Core.Catalog;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Comparing;

/// <summary>A worker of each build, timing one implementation in turns so short that both see the machine in the same state.</summary>
internal sealed class WorkerPair(IReadOnlyList<Build> builds, RunPlan plan, CancellationToken interrupted) : IDisposable
{
    private const int MostRounds = 6;
    private const double SecondsForRounds = 1;

    private static readonly Effort WarmUp = Effort.Quick with { Iterations = 5, IterationSeconds = 0.002, SearchSeconds = 0 };
    private static readonly Effort Turn = WarmUp with { LongestWarmUpSeconds = 0.001 };

    private readonly WorkerProcess?[] workers = new WorkerProcess?[builds.Count];

    /// <returns>For each build its verdict and, unless that is against it, a launch whose iterations are its turns, each as the time of one operation.</returns>
    public (Verdict Verdict, Launch? Launch)[] Time(BenchCase benchCase)
    {
        var verdicts = new Verdict[builds.Count];
        var turns = builds.Select(_ => new List<Launch>()).ToArray();
        try
        {
            // Warming up is not timed, so both do it at once.
            Parallel.For(0, builds.Count, side => Attempt(side, () =>
            {
                verdicts[side] = Start(side, benchCase);
                if (IsSound(verdicts[side]))
                {
                    TakeTurn(side, benchCase, WarmUp);
                }
            }));
        }
        catch (AggregateException errors)
        {
            ExceptionDispatchInfo.Throw(errors.InnerExceptions[0]);
        }

        using var core = new SharedCore(benchCase.Threads == 1 ? workers.OfType<WorkerProcess>().Select(worker => worker.Id) : []);
        var clock = Stopwatch.StartNew();
        for (var round = 0; round < MostRounds && (round == 0 || clock.Elapsed.TotalSeconds < SecondsForRounds); round++)
        {
            // Each side goes first as often as the other, so that neither a drift nor the order favours one.
            foreach (var side in ((int[])[0, 1, 1, 0]).Where(side => IsSound(verdicts[side])))
            {
                Attempt(side, () => turns[side].Add(TakeTurn(side, benchCase, Turn)));
            }
        }

        return [.. verdicts.Zip(turns, (verdict, taken) => (verdict, IsSound(verdict) ? AsOneLaunch(benchCase, taken) : null))];

        void Attempt(int side, Action work)
        {
            try
            {
                work();
            }
            catch (WorkerException error)
            {
                verdicts[side] = new Verdict(CaseStatus.Failed, error.Message);
                workers[side]?.Dispose();
                workers[side] = null;
            }
        }
    }

    public void Dispose() => Array.ForEach(workers, worker => worker?.Dispose());

    private static bool IsSound(Verdict verdict) => verdict.Status is CaseStatus.Ok or CaseStatus.Unverified;

    private static Launch AsOneLaunch(BenchCase benchCase, List<Launch> turns)
    {
        var scatters = CaseSelection.Resolve(benchCase).Operation.Scatters;
        return new Launch(1, [.. turns.Select(turn => (scatters ? TimingStatistics.Median([turn]) : TimingStatistics.Mean([turn])).Value)], turns.Average(turn => turn.AllocatedBytes));
    }

    private Verdict Start(int side, BenchCase benchCase)
    {
        if (workers[side] is null)
        {
            workers[side] = new WorkerProcess(benchCase, plan.NoIntrinsics, builds[side].Command);
            workers[side]!.Ask(new Request(Step.Gate, benchCase, Cores: plan.Cores), WorkerLauncher.Patience(benchCase), interrupted);
        }

        return workers[side]!.Verdict!;
    }

    private Launch TakeTurn(int side, BenchCase benchCase, Effort effort)
    {
        var patience = WorkerLauncher.Patience(benchCase);
        workers[side]!.Ask(new Request(Step.Time, benchCase, effort), patience, interrupted);
        return workers[side]!.Ask(new Request(Step.Finish), patience, interrupted).Finished!.Launch;
    }
}
