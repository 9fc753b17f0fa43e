using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Running;

/// <summary>The worker that serves a run's current case. An implementation's first checks its known answers.</summary>
internal sealed class CaseWorker(RunPlan plan, RunContext context, CancellationToken interrupted) : IDisposable
{
    private const int MaxPauses = 5;

    private readonly Dictionary<ImplementationId, VerificationResult> verified = [];
    private IWorker? worker;
    private BenchCase? current;

    public (double ProcessorSeconds, long Bytes) Usage => worker?.Usage ?? default;

    /// <summary>Does the work with a worker for the case, and again if the device was paused in it.</summary>
    /// <returns>The known-answer test's result, or the worker's failure. Only one that allows timing has work done.</returns>
    public VerificationResult Serve(BenchCase benchCase, Action<VerificationResult> work)
    {
        current = benchCase;
        for (var pauses = 0; ; pauses++)
        {
            try
            {
                var verification = Start(benchCase);
                if (verification.AllowsTiming)
                {
                    work(verification);
                }

                return verification;
            }
            catch (WorkerException error)
            {
                Dispose();
                if (!error.WasPaused || pauses == MaxPauses)
                {
                    return new VerificationResult(CaseStatus.Failed, error.Message);
                }

                context.Progress.Say($"The run was paused, so {benchCase.Label} is launched again.");
            }
        }
    }

    public Reply Ask(Request request) =>
        worker!.Ask(request, WorkerLauncher.Timeout(context.Catalogue, current!), interrupted);

    /// <summary>Ends the process. The next case starts another.</summary>
    public void Dispose()
    {
        worker?.Dispose();
        worker = null;
    }

    private VerificationResult Start(BenchCase benchCase)
    {
        var hot = benchCase.Called(CallPattern.Hot);
        var id = hot.ImplementationId;
        var isFirstCall = benchCase.Calls == CallPattern.First;
        if (isFirstCall && !verified.ContainsKey(id))
        {
            // The known answers would warm the code up, so they get a process of their own.
            Start(hot);
            Dispose();
        }

        var earlier = verified.GetValueOrDefault(id);
        if (worker is null && earlier is null or { AllowsTiming: true })
        {
            worker = isFirstCall ? context.Workers.StartUntuned() : context.Workers.Start();
            var opening = new Request(WorkerCommand.Gate, benchCase, Cores: plan.Cores) { Verified = earlier };
            verified[id] = Ask(opening).Verdict!;
        }

        return verified[id];
    }
}
