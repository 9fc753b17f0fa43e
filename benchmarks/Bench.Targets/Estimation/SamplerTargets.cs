using System.Globalization;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;
using Bench.Energy.Tests.Estimation.Simulated;
using Bench.Testing;

namespace Bench.Targets.Estimation;

/// <summary>The processor time of the sampler's thread, reading real files through the real sources. Linux only.</summary>
internal sealed class SamplerTargets : ITargetGroup
{
    private const double WarmUpSeconds = 1;
    private const double Seconds = 4;

    public string Name => "sampler";

    public IEnumerable<Target> Measure()
    {
        if (!OperatingSystem.IsLinux())
        {
            yield break;
        }

        using var folder = new TempFolder();
        using var device = new SimulatedDevice();
        device.PublishBattery(folder["battery"], new BatteryGauge());
        device.PublishRails(folder["hwmon"]);
        foreach (var name in new[] { "battery", "hwmon" })
        {
            yield return Load(name, timeline =>
                EnergySources.Open(SourceSpec.Parse($"{name}:{folder[name]}"), timeline)
            );
        }

        yield return Load("10 kHz batches, without a meter's protocol", timeline => new SteadySource(
            timeline,
            hertz: 10_000
        ));
    }

    private static Target Load(string name, Func<Timeline, IEnergySource> open)
    {
        var timeline = new Timeline(TimeProvider.System);
        using var source = open(timeline);
        var marks = new List<(double Seconds, double ProcessorSeconds)>();
        var due = timeline.Now + WarmUpSeconds;
        using (var sampler = new Sampler(source, timeline, _ => Mark()))
        {
            sampler.Wait(WarmUpSeconds + Seconds + (3 * source.Info.PollSeconds), CancellationToken.None);
        }

        var share = (marks[1].ProcessorSeconds - marks[0].ProcessorSeconds) / (marks[1].Seconds - marks[0].Seconds);
        return new Target(
            $"Sampler's load on {name}, % of a core",
            100 * share,
            AtMost: 0.5,
            Detail: $"polled every {source.Info.PollSeconds} s"
        );

        // The sink runs on the sampler's thread, whose nanoseconds on a processor open this file.
        void Mark()
        {
            if (timeline.Now >= due)
            {
                marks.Add(
                    (
                        timeline.Now,
                        double.Parse(
                            File.ReadAllText("/proc/thread-self/schedstat").Split(' ')[0],
                            CultureInfo.InvariantCulture
                        ) / 1e9
                    )
                );
                due += Seconds;
            }
        }
    }
}
