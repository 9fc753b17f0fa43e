using System.Collections.Concurrent;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using Bench.App.Output;
using Bench.App.Running.Benchmarking;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Verification;
using Bench.Energy.Platform;

namespace Bench.App.Running.Workers;

/// <summary>The inside of a worker process: it takes commands on standard input and answers on standard output.</summary>
internal sealed class Worker(BlockingCollection<Request> requests, TextWriter replies)
{
    public const string Argument = "internal-worker";

    private long lastSent = Stopwatch.GetTimestamp();
    private int usableCores = Environment.ProcessorCount;

    public static int Serve()
    {
        using var requests = new BlockingCollection<Request>();
        new Thread(() => ListenUntilParentEnds(requests)) { IsBackground = true }.Start();
        var worker = new Worker(requests, new StreamWriter(Console.OpenStandardOutput()));
        try
        {
            // Loading these takes as long as reading the first request, which the other thread does meanwhile.
            var catalogue = Catalogue.Builtin;
            _ = ThisDevice.Cores;
            worker.Serve(catalogue);
        }
        catch (Exception error)
        {
            // Whatever the code under test throws is this case's failure, and the parent starts a new worker.
            var isMemory = error is OutOfMemoryException;
            var message = isMemory
                ? "out of memory; use a smaller size or fewer threads"
                : BlockedLibrary.Explain(error) ?? error.Message;
            worker.Send(new Reply { Error = message });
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

    private void Serve(Catalogue catalogue)
    {
        var opening = requests.Take();
        catalogue = opening.OwnCode?.Load() ?? catalogue;
        for (; opening.Check is { } check; opening = requests.Take())
        {
            Send(new Reply { Checked = check.Answer(catalogue.Resolve(opening.Case!).Implementation) });
        }

        ThisDevice.OptOutOfThrottling();
        if (opening.Cores is { } cores)
        {
            Pin(cores);
        }

        var (algorithm, implementation, _) = catalogue.Resolve(opening.Case!);
        Send(new Reply { Verdict = opening.Verified ?? KnownAnswerTest.Check(algorithm, implementation) });
        foreach (var request in requests.GetConsumingEnumerable())
        {
            ServeCase(catalogue, request);
        }
    }

    private void Pin(string cores)
    {
        var chosen = ThisDevice.Cores.Select(cores);
        usableCores = chosen.Count;
        if (!ThisDevice.Pin(chosen))
        {
            throw new InvalidOperationException(
                $"the system refused to pin the worker to the cores '{cores}'; leave out --cores"
            );
        }
    }

    private void ServeCase(Catalogue catalogue, Request request)
    {
        var (benchCase, effort) = (request.Case!, request.Effort!);
        var (_, implementation, operation) = catalogue.Resolve(benchCase);
        var size = operation.PaddedSize(benchCase.SizeBytes ?? 0);
        if (benchCase.Calls == CallPattern.First)
        {
            ServeFirstCall(((IHasFirstCall)implementation).PrepareFirstCall(operation, size, request.FirstCallInput!));
            return;
        }

        using var runner = new ParallelWorkloadRunner(
            () => implementation.CreateWorkload(operation, size),
            benchCase.Threads
        );
        var timer = new LaunchTimer(runner, effort, Heartbeat) { HasSpareCore = usableCores > runner.Size };
        var searches = operation.HasVariableCost ? new SearchTimer(runner, effort, Heartbeat) : null;

        var otherLoad = new OtherLoad();
        var kernelLoad = new KernelLoad();
        var launch =
            benchCase.Calls == CallPattern.AfterIdle
                ? OccasionalTimer.AfterIdle(runner, effort, timer.HasSpareCore, Heartbeat)
                : searches?.Time() ?? timer.Time(request.UsualSpeed);
        launch = launch with
        {
            CoreClass = ThisDevice.CurrentCoreClass(),
            OtherCores = otherLoad.Cores,
            BusyCores = launch.BusyCores is { } inUserMode ? Math.Round(inUserMode + kernelLoad.Cores, 2) : null,
        };
        Send(new Reply());

        for (var command = requests.Take().Step; command != WorkerCommand.Finish; command = requests.Take().Step)
        {
            if (command == WorkerCommand.Turn)
            {
                var turn = searches?.TakeTurn() ?? timer.TakeTurn();
                Send(new Reply { Finished = new LaunchResult(turn) });
            }
            else
            {
                Send(new Reply());
                Send(
                    new Reply
                    {
                        Span = SustainedLoad.Run(runner, launch, until: () => requests.TryTake(out _), Heartbeat),
                    }
                );
            }
        }

        runner.VerifyLastResults();
        Send(new Reply { Finished = new LaunchResult(launch, request.DescribesTls ? runner.DescribeTls() : null) });
    }

    private void ServeFirstCall(Func<Workload> open)
    {
        var (workload, launch) = OccasionalTimer.First(open);
        using (workload)
        {
            launch = launch with { CoreClass = ThisDevice.CurrentCoreClass() };
            Send(new Reply());
            requests.Take();
            workload.VerifyLastResult();
            Send(new Reply { Finished = new LaunchResult(launch) });
        }
    }

    // Called between iterations, where being compiled again would count as unfinished warm-up.
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private void Heartbeat()
    {
        if (Clock.NanosecondsSince(lastSent) > 1e9)
        {
            Send(new Reply { IsHeartbeat = true });
        }
    }

    private void Send(Reply reply)
    {
        lock (replies)
        {
            WorkerChannel.Send(replies, reply);
            lastSent = Stopwatch.GetTimestamp();
        }
    }
}
