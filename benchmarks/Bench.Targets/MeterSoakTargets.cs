using System.Globalization;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;
using Bench.Testing.Meters;

namespace Bench.Targets;

/// <summary>Ten minutes at 10 kHz through loopback and the real sampler, from fakes that number their samples. <c>SOAK_SECONDS</c> shortens it.</summary>
internal sealed class MeterSoakTargets : ITargetGroup
{
    private const double Rate = 10_000;

    public string Name => "meters-soak";

    public IEnumerable<Target> Measure()
    {
        var seconds = double.Parse(
            Environment.GetEnvironmentVariable("SOAK_SECONDS") ?? "600",
            CultureInfo.InvariantCulture
        );
        var clock = FakeLoad.Steady(0);
        (string Name, FakeMeter Fake)[] meters =
        [
            ("34465A", new FakeKeysight(clock) { Sequence = SampleSequence.Watts, ClockError = 100e-6 }),
            ("DMM6500", new FakeKeithley(clock) { Sequence = SampleSequence.Watts, ClockError = -100e-6 }),
        ];
        var soaks = meters
            .Select(meter =>
                Task.Factory.StartNew(() => Soak(meter.Name, meter.Fake, seconds), TaskCreationOptions.LongRunning)
            )
            .ToList();
        return soaks.SelectMany(soak => soak.GetAwaiter().GetResult());
    }

    private static Target[] Soak(string name, FakeMeter fake, double seconds)
    {
        var (timeline, sequence, faults, newest) = (new Timeline(TimeProvider.System), new SampleSequence(), 0, 0.0);
        using var server = new MeterServer(fake);
        using var source = EnergySources.Open(SourceSpec.Parse($"scpi:{server.Address},{FakeScpi.Wiring}"), timeline);
        double stopped;
        using (var sampler = new Sampler(source, timeline, Count))
        {
            sampler.Wait(seconds + 0.3, CancellationToken.None);
            stopped = timeline.Now;
        }

        return
        [
            new Target($"{name}, samples lost or marked in {seconds} s", sequence.Lost + faults, AtMost: 0),
            new Target(
                $"{name}, samples received over samples due",
                sequence.Received / (seconds * Rate),
                AtLeast: 0.9998,
                Detail: $"{sequence.Received} samples"
            ),
            new Target(
                $"{name}, age of the newest sample at the end, s",
                Math.Abs(stopped - newest),
                AtMost: 2 * source.Info.PollSeconds
            ),
        ];

        void Count(IReadOnlyList<Reading> readings)
        {
            foreach (var reading in readings)
            {
                newest = reading.Seconds;
                if (reading is { Fault: null, Watts: { } watts })
                {
                    sequence.Count(watts);
                }
                else
                {
                    faults++;
                }
            }
        }
    }
}
