using System.Collections.Concurrent;
using Bench.Energy.Sources;

namespace Bench.Energy.Platform.MacOS;

/// <summary>The source <c>powermetrics</c>: Apple's figures for the processor, from the running program.</summary>
internal sealed class PowermetricsSource : IEnergySource
{
    private const double SampleSeconds = 0.5;

    private static readonly TimeSpan FirstSampleLimit = TimeSpan.FromSeconds(10);

    private readonly BlockingCollection<(double Seconds, PowermetricsSample Sample, bool FollowsGap)> arrived = [];
    private readonly IDisposable program;
    private readonly Channel[] channels;
    private readonly double[] joules;

    /// <param name="program">Disposing it ends <paramref name="output"/>.</param>
    public PowermetricsSource(TextReader output, IDisposable program, string? channel, Timeline timeline)
    {
        this.program = program;
        new Thread(() => Collect(output, timeline)) { IsBackground = true, Name = "powermetrics" }.Start();
        try
        {
            channels = Choose(arrived.TryTake(out var first, FirstSampleLimit) ? first.Sample : null, channel);
        }
        catch (EnergySourceException)
        {
            program.Dispose();
            throw;
        }

        joules = new double[channels.Length];
        Info = new SourceInfo("powermetrics", channels, SampleSeconds)
        {
            Warnings =
            [
                "powermetrics gives Apple's estimate for the processor, not a meter's reading of the whole Mac.",
            ],
        };
    }

    public SourceInfo Info { get; }

    /// <summary>Null where there is no such program.</summary>
    public static PowermetricsSource? Find(SourceSpec spec, Timeline timeline)
    {
        const string Program = "/usr/bin/powermetrics";
        if (!OperatingSystem.IsMacOS() || !File.Exists(Program))
        {
            return null;
        }

        if (!Environment.IsPrivilegedProcess)
        {
            throw new EnergySourceException(
                new EnergyProblem(
                    "Only root may run powermetrics, so run with sudo, or unplug the Mac and",
                    Remedy.UseBattery
                )
            );
        }

        var tool = SystemTool.Start(
            Program,
            "--samplers",
            "cpu_power,gpu_power",
            "--sample-rate",
            $"{(int)(SampleSeconds * 1000)}",
            "--format",
            "plist",
            "--buffer-size",
            "1"
        );
        return tool is null
            ? null
            : new PowermetricsSource(tool.Output, tool, spec.Options.GetValueOrDefault("channel"), timeline);
    }

    public void Read(List<Reading> readings)
    {
        if (arrived.IsCompleted)
        {
            throw new EnergySourceException(
                new EnergyProblem("powermetrics has stopped, so check that nothing else ends it and", Remedy.RunAgain)
            );
        }

        while (arrived.TryTake(out var next))
        {
            for (var i = 0; i < channels.Length; i++)
            {
                var whole = next.Sample.Watts.TryGetValue(channels[i].Name, out var watts);
                joules[i] += watts * next.Sample.ElapsedSeconds;
                var fault = next.Sample switch
                {
                    _ when !whole || next.FollowsGap => "powermetrics left out a sample",
                    var sample when sample.OmitsBusyCores(channels[i].Name) =>
                        "the CPU reads 0 mW while its cores are busy",
                    _ => null,
                };
                readings.Add(new Reading(next.Seconds, i, joules[i], whole ? watts : null, fault));
            }
        }
    }

    public void Dispose() => program.Dispose();

    private static Channel[] Choose(PowermetricsSample? first, string? named)
    {
        if (first is null)
        {
            throw new EnergySourceException(
                new EnergyProblem(
                    "powermetrics gives no power figures on this Mac, so unplug it and",
                    Remedy.UseBattery
                )
            );
        }

        // The sampler itself keeps the processor above zero, so zero there is a release that no longer reports it.
        if (first.Watts.GetValueOrDefault("cpu", double.NaN) == 0)
        {
            throw new EnergySourceException(
                new EnergyProblem(
                    "powermetrics reports 0 W for the processor on this release of macOS, so unplug the Mac and",
                    Remedy.UseBattery
                )
            );
        }

        var offered = PowermetricsSample.Channels.Where(channel => first.Watts.ContainsKey(channel.Name)).ToList();
        var main = named is null
            ? offered[0]
            : offered.Find(channel => channel.Name.Equals(named.Trim(), StringComparison.OrdinalIgnoreCase))
                ?? throw new EnergySourceException(
                    $"powermetrics has no channel '{named}' on this Mac, "
                        + $"so name one of: {string.Join(", ", offered.Select(channel => channel.Name))}."
                );
        return [main, .. offered.Where(channel => channel != main)];
    }

    private void Collect(TextReader output, Timeline timeline)
    {
        var reader = new PowermetricsReader(output);
        var skipped = 0;
        try
        {
            foreach (var sample in reader.Read())
            {
                arrived.Add((timeline.Now, sample, reader.Skipped > skipped));
                skipped = reader.Skipped;
            }
        }
        catch (Exception error) when (error is IOException or ObjectDisposedException)
        {
            // The program was ended; the next read says so.
        }

        arrived.CompleteAdding();
    }
}
