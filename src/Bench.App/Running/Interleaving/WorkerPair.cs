using System.Diagnostics;
using System.Runtime.ExceptionServices;
using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;
using MathNet.Numerics.Statistics;

namespace Bench.App.Running.Interleaving;

/// <summary>A worker of each build, timing one implementation in turns so short that both see the machine in the same state.</summary>
internal sealed class WorkerPair(IReadOnlyList<ProgramBuild> builds, RunPlan plan, CancellationToken interrupted)
    : IDisposable
{
    private const int MostRounds = 6;
    private const double SecondsForRounds = 1;

    // Each side goes first as often as the other, so that neither a drift nor the order favours one.
    private static readonly int[] Round = [0, 1, 1, 0];

    private static readonly Effort Turn = Effort.Quick with
    {
        Iterations = 5,
        IterationSeconds = 0.002,
        SearchSeconds = 0,
    };

    // Waking the other threads would be much of a shorter iteration.
    private static readonly Effort TurnOnThreads = Turn with { IterationSeconds = 0.02 };

    private readonly VerificationResult[] verifications = new VerificationResult[builds.Count];
    private readonly WorkerProcess?[] workers = new WorkerProcess?[builds.Count];

    /// <summary>For the scheduler: each pair is a round, and a launch is all the turns of both sides.</summary>
    public static Effort AsEffort(int pairs) =>
        Turn with
        {
            Launches = pairs,
            Iterations = MostRounds * Round.Length * Turn.Iterations,
        };

    /// <returns>For each build its verdict and, unless that is against it, a launch whose iterations are its turns, each as the time of one operation.</returns>
    public (VerificationResult Verdict, Launch? Launch)[] Time(BenchCase benchCase)
    {
        var verdicts = new VerificationResult[builds.Count];
        var turns = builds.Select(_ => new List<Launch>()).ToArray();
        try
        {
            // Warming up is not timed, so both do it at once.
            Parallel.For(0, builds.Count, side => Attempt(side, () =>
                {
                    verdicts[side] = Start(side, benchCase);
                    if (verdicts[side].AllowsTiming)
                    {
                        Ask(
                            side,
                            new Request(WorkerCommand.Time, benchCase, benchCase.Threads > 1 ? TurnOnThreads : Turn)
                        );
                    }
                }));
        }
        catch (AggregateException errors)
        {
            ExceptionDispatchInfo.Throw(errors.InnerExceptions[0]);
        }

        using var core = new SharedCore(
            benchCase.Threads == 1 ? workers.OfType<WorkerProcess>().Select(worker => worker.Id) : []
        );
        var clock = Stopwatch.StartNew();
        for (
            var round = 0;
            round < MostRounds && (round == 0 || clock.Elapsed.TotalSeconds < SecondsForRounds);
            round++
        )
        {
            foreach (var side in Round.Where(side => verdicts[side].AllowsTiming))
            {
                Attempt(side, () => turns[side].Add(Ask(side, new Request(WorkerCommand.Turn)).Finished!.Launch));
            }
        }

        // This checks the last result.
        foreach (var side in Enumerable.Range(0, builds.Count).Where(side => verdicts[side].AllowsTiming))
        {
            Attempt(side, () => Ask(side, new Request(WorkerCommand.Finish)));
        }

        return
        [
            .. verdicts.Zip(turns, (verdict, taken) => (verdict, verdict.AllowsTiming ? AsOneLaunch(taken) : null)),
        ];

        Reply Ask(int side, Request request) => AskWorker(side, request, benchCase);

        void Attempt(int side, Action work)
        {
            try
            {
                work();
            }
            catch (WorkerException error) when (!error.WasPaused)
            {
                verdicts[side] = new VerificationResult(CaseStatus.Failed, error.Message);
                workers[side]?.Dispose();
                workers[side] = null;
            }
        }
    }

    public void Dispose() => Array.ForEach(workers, worker => worker?.Dispose());

    // A turn counts as its median iteration, since one time slice given to another program can double its mean.
    private static Launch AsOneLaunch(List<Launch> turns) =>
        new(1, [.. turns.Select(turn => TimingStatistics.Median([turn]).Value)], TimingStatistics.AllocatedBytes(turns))
        {
            // An older build runs no reference loop.
            ReferenceNs = turns[0].ReferenceNs is null ? null : [.. turns.Select(turn => turn.ReferenceNs!.Median())],
        };

    private VerificationResult Start(int side, BenchCase benchCase)
    {
        if (workers[side] is null)
        {
            workers[side] = new WorkerProcess(plan.NoIntrinsics, builds[side].Command);
            var request = new Request(WorkerCommand.Gate, benchCase, Cores: plan.Cores);
            verifications[side] = AskWorker(side, request, benchCase).Verdict!;
        }

        return verifications[side];
    }

    private Reply AskWorker(int side, Request request, BenchCase benchCase)
    {
        var worker = builds[side].Code?.Equip(workers[side]!) ?? workers[side]!;
        return worker.Ask(request, WorkerLauncher.Timeout(builds[side].Catalogue, benchCase), interrupted);
    }
}
