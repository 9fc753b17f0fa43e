using Bench.Energy.Platform.MacOS;

namespace Bench.Energy.Tests.Platform.MacOS;

public sealed class PowermetricsReaderTests
{
    [Theory]
    [InlineData("powermetrics-m1-macos12.txt", 10, 1.07406, "package", 0.55096)]
    [InlineData("powermetrics-m1-macos12.txt", 10, 1.07406, "cpu", 0.33521)]
    [InlineData("powermetrics-m1-macos12.txt", 10, 1.07406, "dram", 0.10904)]
    [InlineData("powermetrics-m4max-macos15.txt", 1, 5.02196, "combined", 4.93659)]
    [InlineData("powermetrics-m4max-macos15.txt", 1, 5.02196, "gpu", 0.14061)]
    [InlineData("powermetrics-m1.plist", 1, 2.01918, "cpu", 0.089)]
    [InlineData("powermetrics-m1.plist", 1, 2.01918, "combined", 0.12)]
    public void Real_output_gives_its_known_energy(
        string file,
        int count,
        double seconds,
        string channel,
        double joules
    )
    {
        var text = File.ReadAllText(Repository.Shared($"samples/os/{file}"));

        var samples = new PowermetricsReader(new StringReader(text)).Read().ToList();

        Assert.True(PowermetricsReader.Recognises(text));
        Assert.Equal(count, samples.Count);
        Assert.All(samples, sample => Assert.NotNull(sample.Ended));
        Assert.Equal(seconds, samples.Sum(sample => sample.ElapsedSeconds), 5);
        Assert.Equal(joules, samples.Sum(sample => sample.Watts[channel] * sample.ElapsedSeconds), 5);
    }

    [Fact]
    public void An_Intel_Mac_is_read_and_its_summary_is_not_counted_again()
    {
        var reader = new PowermetricsReader(
            new StringReader(
                """
                *** Sampled system activity (Mon Mar  1 10:00:01 2021 +0100) (1000.50ms elapsed) ***
                Intel energy model derived package power (CPUs+GT+SA): 8.53W
                *** Summary system activity (Mon Mar  1 10:00:01 2021 +0100) (1000.50ms elapsed) ***
                Intel energy model derived package power (CPUs+GT+SA): 8.53W
                """
            )
        );

        Assert.Equal(8.53, Assert.Single(reader.Read()).Watts["package"]);
        Assert.Equal(0, reader.Skipped);
    }

    [Fact]
    public void Property_lists_are_parted_by_NUL_and_a_cut_one_is_counted()
    {
        var reader = new PowermetricsReader(new StringReader($"{Plist(1500)}\0{Plist(2500)}\0{Plist(1)[..^30]}"));

        Assert.Equal([1.5, 2.5], reader.Read().Select(sample => sample.Watts["combined"]));
        Assert.Equal(1, reader.Skipped);
    }

    internal static string Plist(double milliwatts, double cpuMilliwatts = 100) =>
        FormattableString.Invariant(
            $"""
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
            <plist version="1.0">
            <dict><key>elapsed_ns</key><integer>500000000</integer>
            <key>processor</key><dict><key>cpu_power</key><real>{cpuMilliwatts}</real><key>combined_power</key><real>{milliwatts}</real></dict></dict>
            </plist>

            """
        );
}
