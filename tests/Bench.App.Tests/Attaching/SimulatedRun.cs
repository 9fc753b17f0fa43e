using System.Globalization;
using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;
using Microsoft.Extensions.Time.Testing;

namespace Bench.App.Tests.Attaching;

/// <summary>A meter that watches a <see cref="SimulatedRun"/>.</summary>
/// <param name="Offset">How long before the run it was started.</param>
/// <param name="Noise">The deviation of each reading, in watts.</param>
internal sealed record SimulatedMeter(double Hertz, double Offset, double Drift = 0, double Noise = 0.05)
{
    public double SmoothingSeconds { get; init; }

    /// <summary>It gives a new value only this often, and repeats it between.</summary>
    public double HoldSeconds { get; init; }

    public bool CountsJoules { get; init; }

    /// <summary>Which of the run's seconds it has readings for.</summary>
    public Func<double, bool> Sees { get; init; } = _ => true;
}

/// <summary>The real <see cref="ExternalMetering"/> on a simulated clock, and the power that a device would have drawn meanwhile.</summary>
internal sealed class SimulatedRun : IDisposable
{
    private const double IdleWatts = 4;
    private const double OperationsPerSecond = 1e6;

    private readonly TempFolder scratch = new();
    private readonly FakeTimeProvider time = new();
    private readonly List<(double Start, double End, double Watts)> work = [];
    private readonly RunRecorder recorder;
    private readonly Timeline timeline;
    private readonly Random random;

    public SimulatedRun(double? window, int seed, int cases = 3)
    {
        (timeline, random) = (new SteppedTimeline(time), new Random(seed));
        Cases =
        [
            .. Enumerable.Range(1, cases).Select(number => new BenchCase("sha256", "", "hash", "bc", 1024 * number)),
        ];
        recorder = new RunRecorder(
            RunFolder.Create(scratch["run"]),
            new SavedRun
            {
                FormatVersion = SavedRun.CurrentFormat,
                Started = DateTimeOffset.UnixEpoch,
                Device = new DeviceRecord(null, "simulated", 2, "none", "Arm64", "Arm64"),
                Runtime = ".NET",
                Libraries = new Dictionary<string, string>(),
                Conditions = new Dictionary<string, string>(),
                Plan = new RunPlan(Cases, "quick", EnergyChoice.External) { WindowSeconds = window },
                Results = [],
                Windows = [],
                Warnings = [],
            }
        );
    }

    public IReadOnlyList<BenchCase> Cases { get; }

    public SavedRun Run => recorder.Run;

    public RunFolder Folder => recorder.Folder;

    public static double TrueJoulesPerOp(BenchCase benchCase) => NetWatts(benchCase) / OperationsPerSecond;

    /// <summary>One start of the program, with unmetered work before each case as the timing is.</summary>
    public SimulatedRun Sit(Range cases, bool isInterrupted = false, double timingSeconds = 1.5)
    {
        using var metering = new ExternalMetering(recorder, timeline, new Load(this, 9), random, _ => { });
        Pause(0.4);
        metering.Begin(CancellationToken.None);
        foreach (var benchCase in Cases.ToArray()[cases])
        {
            work.Add((timeline.Now, timeline.Now + timingSeconds, 7));
            Pause(timingSeconds);
            metering.Meter(benchCase, new Load(this, NetWatts(benchCase)), CancellationToken.None);
            var timing = new Timing(new Estimate(1000, 990, 1010), 0, [new Launch(1000, [1e6, 1e6], 0)]);
            recorder.Add(
                metering.Complete(
                    new CaseResult(
                        benchCase,
                        new CaseFacts("hash", new Security(128), new Dictionary<string, int>()),
                        CaseStatus.Ok
                    )
                    {
                        Time = timing,
                    }
                )
            );
        }

        if (!isInterrupted)
        {
            metering.End(CancellationToken.None);
        }

        return this;
    }

    public void Pause(double seconds) => timeline.Wait(seconds, CancellationToken.None);

    /// <summary>Work that the run knows nothing of.</summary>
    public void Disturb(double start, double end, double watts) => work.Add((start, end, watts));

    /// <returns>The path of a CSV file.</returns>
    public string Record(SimulatedMeter meter)
    {
        var path = scratch[$"{Guid.NewGuid():N}.csv"];
        using var file = new StreamWriter(path);
        file.WriteLine(meter.CountsJoules ? "time_s,energy_j" : "time_s,power_w");
        var (smoothed, shown, renewed, joules, noise) = (IdleWatts, IdleWatts, double.MinValue, 1000.0, new Random(7));
        for (var row = 0; (row / meter.Hertz) - meter.Offset < timeline.Now + 2; row++)
        {
            var seconds = ((row / meter.Hertz) - meter.Offset) / (1 + meter.Drift);
            smoothed +=
                (MeanWatts(seconds - (meter.CountsJoules ? 1 / meter.Hertz : 1e-6), seconds) - smoothed)
                * (1 - Math.Exp(-1 / (meter.Hertz * meter.SmoothingSeconds)));
            if (seconds >= renewed + meter.HoldSeconds)
            {
                (shown, renewed) = (
                    smoothed + (meter.Noise * Math.Sqrt(6) * (noise.NextDouble() - noise.NextDouble())),
                    seconds
                );
            }

            joules += shown / meter.Hertz;
            if (meter.Sees(seconds))
            {
                file.WriteLine(
                    string.Create(
                        CultureInfo.InvariantCulture,
                        $"{500 + (row / meter.Hertz):F4},{(meter.CountsJoules ? joules : shown):F4}"
                    )
                );
            }
        }

        return path;
    }

    public void Dispose()
    {
        Folder.Dispose();
        scratch.Dispose();
    }

    private static double NetWatts(BenchCase benchCase) => 3 + (benchCase.SizeBytes!.Value / 1024 % 4);

    private double MeanWatts(double from, double to)
    {
        var joules = 0.0;
        foreach (var (start, end, watts) in work)
        {
            joules += watts * Math.Max(0, Math.Min(end, to) - Math.Max(start, from));
        }

        return IdleWatts + (joules / (to - from));
    }

    private sealed class SteppedTimeline(FakeTimeProvider time) : Timeline(time)
    {
        private readonly FakeTimeProvider clock = time;

        public override void Wait(double seconds, CancellationToken cancellation) =>
            clock.Advance(TimeSpan.FromSeconds(seconds));
    }

    private sealed class Load(SimulatedRun run, double watts) : ILoad
    {
        private double start;

        public void Start() => start = run.timeline.Now;

        public LoadSpan Stop()
        {
            run.work.Add((start, run.timeline.Now, watts));
            return new LoadSpan(start, run.timeline.Now, (long)((run.timeline.Now - start) * OperationsPerSecond));
        }
    }
}
