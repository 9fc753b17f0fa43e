using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.Workers;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;
using Bench.Energy.Tests.Estimation.Simulated;
using Bench.Testing;

namespace Bench.App.Tests.Running;

/// <summary>A run's metering on a simulated machine and a fake clock. Algorithms differ in power.</summary>
internal sealed class SimulatedMetering(Machine machine, double coreWatts) : IWorkerFactory, IRunProgress
{
    /// <summary>The longest that the default run's timing may take.</summary>
    public const double TimingSeconds = 240;

    private const double WarmUpSeconds = 0.7;

    public static RunPlan DefaultPlan { get; } =
        new(Catalogue.Builtin.SelectCases([], new CaseFilter()), "quick", "auto") { IsDefaultSelection = true };

    /// <summary>What the catalogue's algorithms demand: from 0.8 to 1.2 times a busy core.</summary>
    public double WattsOf(BenchCase benchCase) =>
        coreWatts * (0.8 + (benchCase.Algorithm.Sum(letter => letter) % 9 * 0.05));

    public SavedRun Run(RunPlan plan, IEnergySource source, IEnergySource? fallback = null)
    {
        using var temporary = new TempFolder();
        using var folder = RunFolder.Create(temporary["run"]);
        var recorder = new RunRecorder(folder, RunStart.New(plan)) { Progress = this };
        var context = new RunContext(Catalogue.Builtin, this, this, machine.Timeline);
        PowerLogWriter.Start(folder[RunFolder.PowerLogName]);
        using var metering = new SensorMetering(source, recorder, context)
        {
            Fallback = () => fallback,
            Observe = (meter, _, goal, interrupted) =>
                meter.ObserveWithDevice(goal, machine.Load(coreWatts), cancellation: interrupted),
        };
        metering.Begin(CancellationToken.None);
        machine.Work(coreWatts, plan.IsDefaultSelection ? TimingSeconds : plan.Cases.Count);
        var timed = RunStart.AvailableCases(Catalogue.Builtin, plan.Cases).Select(Timed).ToList();
        new MeteringPhase(recorder, metering, new ConditionMonitor(recorder, null, 0), context).Run(
            timed,
            CancellationToken.None
        );
        return recorder.Run;
    }

    public IWorker Start() => new Worker(this, machine);

    public void Show(string status) { }

    public void Say(string text) { }

    public void Clear() { }

    private static CaseResult Timed(BenchCase benchCase)
    {
        const double Nanoseconds = 1e9 / Machine.OperationsPerSecond;
        var algorithm = Catalogue.Builtin.Resolve(benchCase).Algorithm;
        return new CaseResult(
            benchCase,
            new CaseFacts("", algorithm.Security, new Dictionary<string, int>()),
            CaseStatus.Ok
        )
        {
            Time = new Timing(
                new Estimate(Nanoseconds, Nanoseconds, Nanoseconds),
                0,
                [new Launch(1, [Nanoseconds], 0)]
            ),
        };
    }

    private sealed class Worker(SimulatedMetering owner, Machine machine) : IWorker
    {
        private ILoad? load;

        public Reply Ask(Request request, TimeSpan timeout, CancellationToken interrupted)
        {
            switch (request.Step)
            {
                case WorkerCommand.Gate:
                    return new Reply { Verdict = new VerificationResult(CaseStatus.Ok) };
                case WorkerCommand.Time:
                    machine.Work(owner.WattsOf(request.Case!), WarmUpSeconds);
                    load = machine.Load(owner.WattsOf(request.Case!));
                    break;
                case WorkerCommand.Start:
                    load!.Start();
                    break;
                case WorkerCommand.Stop:
                    var span = load!.Stop();
                    return new Reply
                    {
                        Span = new SustainedSpan(
                            (long)(span.StartSeconds * 1e9),
                            (long)(span.EndSeconds * 1e9),
                            span.Operations
                        ),
                    };
            }

            return new Reply();
        }

        public void Dispose() { }
    }
}
