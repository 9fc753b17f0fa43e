using System.Collections.Concurrent;
using System.Diagnostics;
using Bench.App.Output;
using Bench.App.Running.Benchmarking;
using Bench.App.Running.Interleaving;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Verification;
using Bench.Energy.Platform;

namespace Bench.App.Running.Workers;

/// <summary>The inside of a worker process: it takes the parent's steps on standard input and answers on standard output.</summary>
internal sealed class Worker(BlockingCollection<Request> requests, TextWriter replies)
{
    public const string Argument = "internal-worker";

    private long lastSent = Stopwatch.GetTimestamp();

    public static int Serve()
    {
        using var requests = new BlockingCollection<Request>();
        new Thread(() => ListenUntilParentEnds(requests)) { IsBackground = true }.Start();
        var worker = new Worker(requests, new StreamWriter(Console.OpenStandardOutput()));
        try
        {
            worker.TakeSteps();
        }
        catch (Exception error)
        {
            // Whatever the code under test throws is this case's failure, and the parent starts a new worker for the next.
            worker.Send(
                new Reply
                {
                    Error =
                        error is OutOfMemoryException
                            ? "out of memory; use a smaller size or fewer threads"
                            : EnergyMessages.For(error),
                }
            );
        }

        return ExitCode.Failed;
    }

    // However the parent ends, the system closes its end of the pipe, so no worker outlives it.
    private static void ListenUntilParentEnds(BlockingCollection<Request> requests)
    {
        using var input = new StreamReader(Console.OpenStandardInput());
        while (WorkerChannel.Receive<Request>(input) is { } request)
        {
            requests.Add(request);
        }

        Process.GetCurrentProcess().Kill();
    }

    private void TakeSteps()
    {
        var opening = requests.Take();
        ThisDevice.OptOutOfThrottling();
        if (opening.Cores is { } cores && !ThisDevice.Pin(ThisDevice.Cores.Select(cores)))
        {
            throw new InvalidOperationException(
                $"the system refused to pin the worker to the cores '{cores}'; leave out --cores"
            );
        }

        var (algorithm, implementation, _) = Catalogue.Builtin.Resolve(opening.Case!);
        Send(new Reply { Verdict = KnownAnswerTest.Check(algorithm, implementation) });
        foreach (var request in requests.GetConsumingEnumerable())
        {
            TimeCase(request.Case!, request.Effort!);
        }
    }

    private void TimeCase(BenchCase benchCase, Effort effort)
    {
        var (_, implementation, operation) = Catalogue.Builtin.Resolve(benchCase);
        using var runner = new ParallelWorkloadRunner(
            () => implementation.CreateWorkload(operation, operation.PaddedSize(benchCase.SizeBytes ?? 0)),
            benchCase.Threads
        );
        using var job = new BenchmarkJob(runner, operation.HasVariableCost, effort, Heartbeat);
        var otherLoad = new OtherLoad();
        var launch = job.Time();
        var coreClass = ThisDevice.CurrentCoreClass();
        Send(new Reply());
        while (Turns.Serve(requests, job, Send) == WorkerCommand.Start)
        {
            Send(new Reply());
            var (span, iterations) = job.Sustain(until: () => requests.TryTake(out _));
            coreClass = ThisDevice.CurrentCoreClass();
            launch = iterations ?? launch;
            Send(new Reply { Span = span });
        }

        var finished = new LaunchResult(launch, coreClass, otherLoad.Cores);
        runner.Confirm();
        Send(new Reply { Finished = finished with { Tls = runner.DescribeTls() } });
    }

    private void Heartbeat()
    {
        if (Stopwatch.GetElapsedTime(lastSent).TotalSeconds > 1)
        {
            Send(new Reply { IsHeartbeat = true });
        }
    }

    private void Send(Reply reply)
    {
        WorkerChannel.Send(replies, reply);
        lastSent = Stopwatch.GetTimestamp();
    }
}
