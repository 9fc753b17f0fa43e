using System.Runtime.InteropServices;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;
using Bench.Testing;
using Bench.Testing.Meters;

namespace Bench.Targets;

/// <summary>Joules per operation through a fake meter on loopback and the real estimator, beside the simulated device's truth.</summary>
internal sealed partial class MeterTargets : ITargetGroup
{
    public string Name => "meters";

    public IEnumerable<Target> Measure()
    {
        if (!OperatingSystem.IsLinux())
        {
            return [new Target("meters", 0, Detail: "not measured: the simulated device needs Linux")];
        }

        // Side by side, each with a device of its own, since a plug alone takes most of a minute.
        Task<Target>[] targets =
        [
            Start(
                "34465A at 10 kHz",
                $"scpi:{{0}},{FakeScpi.Wiring}",
                load => new FakeKeysight(load) { ClockError = 100e-6 },
                percent: 1
            ),
            Start("Shelly plug", "shelly:{0}", load => new FakeShellyGen2(load), percent: 5),
        ];
        return targets.Select(target => target.GetAwaiter().GetResult());

        static Task<Target> Start(string name, string source, Func<FakeLoad, FakeMeter> fake, double percent) =>
            Task.Factory.StartNew(() => Error(name, source, fake, percent), TaskCreationOptions.LongRunning);
    }

    private static Target Error(string name, string sourceFormat, Func<FakeLoad, FakeMeter> fake, double percent)
    {
        var timeline = new Timeline(TimeProvider.System);
        using var device = new SimulatedDevice(driftWattsPerMinute: 0.2);
        using var load = new Spinner(timeline, device);
        using var server = new MeterServer(fake(FakeLoad.Of(device)));
        using var source = EnergySources.Open(
            SourceSpec.Parse(sourceFormat.Replace("{0}", server.Address, StringComparison.Ordinal)),
            timeline
        );
        using var meter = new LoadMeter(source, timeline);
        var goal = new MeterGoal(Precision: percent / 100);
        var measurement = meter.Observe(goal, load).Rejection is { } refusal
            ? new Measurement(null, refusal, [])
            : meter.Measure(load, goal);
        var title = $"error of J/op through a {name}, %";
        if (measurement.Energy is not { } energy)
        {
            return new Target(title, double.NaN, -percent, percent, $"{measurement.Rejection}");
        }

        var accepted = measurement
            .Windows.Where(stretch => stretch is { Kind: MeasurementWindowKind.Load, Refusal: null })
            .ToList();
        var truth = accepted.Sum(stretch => load.TrueJoules[stretch.StartSeconds]) / energy.Operations;
        var found = energy.JoulesPerOperation;
        return new Target(
            title,
            100 * ((found.Value / truth) - 1),
            -percent,
            percent,
            $"{found.Value:G5} ± {found.HalfWidth:G2} J against {truth:G5} J, from {energy.Seconds:0.#} s of load"
        );
    }

    /// <summary>A busy process that is stopped and continued, so that the fake and the sampler are no part of the device. An operation is a microsecond of it.</summary>
    private sealed partial class Spinner : ILoad, IDisposable
    {
        private const int ContinueSignal = 18;
        private const int StopSignal = 19;

        private readonly ChildProcess child = new("/bin/sh", ["-c", "while kill -0 $PPID; do :; done"]);
        private readonly Timeline timeline;
        private readonly SimulatedDevice device;
        private long started;

        public Spinner(Timeline timeline, SimulatedDevice device)
        {
            (this.timeline, this.device) = (timeline, device);
            _ = Signal(child.Process.Id, StopSignal);
            device.Watch(child.Process.Id);
        }

        /// <summary>Net, by the start of each stretch.</summary>
        public Dictionary<double, double> TrueJoules { get; } = [];

        public void Start()
        {
            started = TimeProvider.System.GetTimestamp();
            _ = Signal(child.Process.Id, ContinueSignal);
        }

        public LoadSpan Stop()
        {
            _ = Signal(child.Process.Id, StopSignal);
            var ended = TimeProvider.System.GetTimestamp();
            var (from, to) = (timeline.At(started), timeline.At(ended));

            // The device looks at the processor's time every 20 ms, which spreads an edge by that much.
            Thread.Sleep(50);
            var margin = TimeProvider.System.TimestampFrequency / 20;
            TrueJoules[from] = device.NetJoulesBetween(started - margin, ended + margin);
            return new LoadSpan(from, to, (long)((to - from) * 1e6));
        }

        public void Dispose() => child.Dispose();

        [LibraryImport("libc", EntryPoint = "kill")]
        private static partial int Signal(int process, int signal);
    }
}
