using Bench.App.Running;
using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;
using Microsoft.Extensions.Time.Testing;

namespace Bench.App.Tests.Running;

/// <summary>Workers that answer at once, move a fake clock, and keep a log of what they were asked to time.</summary>
internal sealed class FakeWorkers : IWorkerFactory, IRunProgress
{
    public const double Nanoseconds = 1000;

    private int started;

    public FakeTimeProvider Clock { get; } = new();

    public double SecondsPerLaunch { get; init; } = 1;

    public List<(int Worker, BenchCase Case)> Launches { get; } = [];

    public List<string> Statuses { get; } = [];

    public int KnownAnswerTests { get; private set; }

    /// <summary>How much slower than usual the machine is in a launch, given its number. It may throw instead.</summary>
    public Func<int, BenchCase, double> Slowdown { get; init; } = (_, _) => 1;

    /// <summary>The cores that other programs use during a launch, given its number.</summary>
    public Func<int, BenchCase, double?> OtherCores { get; init; } = (_, _) => null;

    public IWorker Start() => new Worker(this, ++started);

    public void Show(string status) => Statuses.Add(status);

    public void Say(string text) { }

    public void Clear() { }

    private sealed class Worker(FakeWorkers owner, int number) : IWorker
    {
        private double slowdown;

        public Reply Ask(Request request, TimeSpan timeout, CancellationToken interrupted)
        {
            if (request.Step == WorkerCommand.Gate)
            {
                owner.KnownAnswerTests += request.Verified is null ? 1 : 0;
                return new Reply { Verdict = new VerificationResult(CaseStatus.Ok) };
            }

            if (request.Step == WorkerCommand.Time)
            {
                owner.Clock.Advance(TimeSpan.FromSeconds(owner.SecondsPerLaunch));
                owner.Launches.Add((number, request.Case!));
                slowdown = owner.Slowdown(owner.Launches.Count, request.Case!);
                return new Reply();
            }

            var launch = new Launch(1, [.. Enumerable.Repeat(Nanoseconds * slowdown, 20)], 0)
            {
                ReferenceNs = [.. Enumerable.Repeat(20_000 * slowdown, 20)],
                OtherCores = owner.OtherCores(owner.Launches.Count, owner.Launches[^1].Case),
            };
            return new Reply { Finished = new LaunchResult(launch) };
        }

        public void Dispose() { }
    }
}
