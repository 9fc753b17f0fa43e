using Bench.App.Output;
using Bench.App.Running.Workers;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running.Doctor;

/// <summary>Records every source at once through a known pattern: idle, one busy core, idle.</summary>
internal static class SelfTestRecorder
{
    private const double GaugeSeconds = 240;
    private const double MeterSeconds = 20;

    /// <param name="windowSeconds">
    /// The length of each of the three windows; without it, what the slowest source needs.
    /// </param>
    public static SelfTestFile Record(
        IReadOnlyList<SourceSpec> specs,
        double? windowSeconds,
        CancellationToken interrupted
    )
    {
        var timeline = new Timeline(TimeProvider.System);
        using var probe = new ProbeLoad(timeline, cores: null, interrupted);
        var taps = new List<SourceRecorder>();
        try
        {
            foreach (var spec in specs)
            {
                taps.Add(new SourceRecorder(spec, timeline));
            }

            var seconds = windowSeconds ?? (taps.Exists(tap => tap.Source.Info.IsGauge) ? GaugeSeconds : MeterSeconds);
            var conditions = ThisDevice.Conditions(
                taps.Select(tap => tap.Source).FirstOrDefault(source => source.Info.IsGauge)
            );
            Progress.Say(
                $"Self-test of {string.Join(", ", taps.Select(tap => tap.Source.Info.Name))}: "
                    + $"idle, one busy core, idle, {Quantity.Duration(3 * seconds)} in all. Leave the device alone."
            );

            // The runtime is still compiling in the background, which is not idle.
            timeline.Wait(2, interrupted);
            var start = timeline.Now;
            timeline.Wait(seconds, interrupted);
            probe.Start();
            timeline.Wait(seconds, interrupted);
            var load = probe.Stop();
            timeline.Wait(seconds, interrupted);
            var end = timeline.Now;

            // A buffered meter delivers its last readings late.
            timeline.Wait(1, interrupted);
            return new SelfTestFile(
                SelfTestFile.CurrentFormat,
                RunEnvironment.Describe(),
                RunEnvironment.Runtime,
                new Dictionary<string, string>(conditions.Describe()),
                load with
                {
                    StartSeconds = load.StartSeconds - start,
                    EndSeconds = load.EndSeconds - start,
                },
                end - start,
                [.. taps.Select(tap => tap.Finish(start))]
            );
        }
        finally
        {
            taps.ForEach(tap => tap.Dispose());
        }
    }

    private sealed class SourceRecorder : IDisposable
    {
        private readonly List<Reading> readings = [];
        private readonly string? address;
        private readonly Sampler sampler;

        public SourceRecorder(SourceSpec spec, Timeline timeline)
        {
            address = spec.Address;
            Source = EnergySources.Open(spec, timeline);
            sampler = new Sampler(Source, timeline, readings.AddRange);
        }

        public IEnergySource Source { get; }

        public RecordedSource Finish(double start)
        {
            sampler.Dispose();
            try
            {
                sampler.Wait(0, CancellationToken.None);
            }
            catch (EnergySourceException error)
            {
                // A source that died is a finding, and no reason to lose the others.
                readings.AddRange(
                    Source
                        .Info.Channels.Select(
                            (_, channel) =>
                                new Reading(
                                    readings.LastOrDefault().Seconds,
                                    channel,
                                    null,
                                    null,
                                    EnergyMessages.For(error).TrimEnd('.')
                                )
                        )
                        .ToList()
                );
            }

            return new(
                Source.Info.Name,
                Source.Info.IsGauge,
                [
                    .. Source.Info.Channels.Select(
                        (channel, index) =>
                            new RecordedChannel(
                                channel.Name,
                                channel.Boundary,
                                [
                                    .. from reading in readings
                                    where reading.Channel == index
                                    orderby reading.Seconds
                                    select new RecordedReading(
                                        Math.Round(reading.Seconds - start, 6),
                                        reading.Joules,
                                        reading.Watts,
                                        WithoutNames(reading.Fault)
                                    ),
                                ]
                            )
                    ),
                ]
            );
        }

        public void Dispose()
        {
            sampler.Dispose();
            Source.Dispose();
        }

        private string? WithoutNames(string? fault) =>
            Privacy.Scrub(
                string.IsNullOrEmpty(address) ? fault : fault?.Replace(address, "…", StringComparison.OrdinalIgnoreCase)
            );
    }
}
