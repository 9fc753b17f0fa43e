using System.IO.Compression;
using Bench.Core.Primitives;
using static System.FormattableString;

namespace Bench.App.Tests.Import.Traces;

public sealed class PlausibilityTests
{
    [Theory]
    [InlineData("P (mW)", "3000", "4294967295")]
    [InlineData("P (uW)", "3000000", "-2147483648")]
    [InlineData("P (W)", "3", "4294.967295")]
    [InlineData("P (mW)", "3000", "65535")]
    [InlineData("P (mW)", "3000", "-9999")]
    [InlineData("P (W)", "3", "1e9")]
    public void A_sentinel_or_an_impossible_power_is_left_out(string heading, string usual, string odd)
    {
        var read = Read(heading, row => row == 40 ? odd : usual);

        read.AssertIs(100, 300);
        Assert.Matches("^1 sample .*left out and bridged", read.Warnings);
    }

    [Fact]
    public void A_true_reading_may_equal_a_short_code() =>
        Assert.Equal("", Read("P (mW)", row => $"{65500 + row}").Warnings);

    [Fact]
    public void An_impossible_voltage_is_left_out() =>
        Read("U (V),I (A)", row => row == 40 ? "6000,0.5" : "6,0.5").AssertIs(100, 300);

    [Theory]
    [InlineData(0)]
    [InlineData(40)]
    [InlineData(100)]
    public void One_sample_that_holds_much_of_the_energy_is_named(int at) =>
        Assert.Contains($"One sample, 900 W at {at} s", Read("P (W)", row => row == at ? "900" : "3").Warnings);

    [Fact]
    public void A_counters_leap_is_named() =>
        Assert.Contains(
            "One sample, 903 W at 40 s",
            Read("E (J)", row => $"{(3 * row) + (row < 40 ? 0 : 900)}").Warnings
        );

    [Theory]
    [InlineData(1.2, true)]
    [InlineData(9, false)]
    public void A_flat_top_on_a_noisy_current_is_clipping(double fullScale, bool isClipped)
    {
        var noise = new Random(1);

        var read = Read("U (V),I (A)", row =>
        {
            var volts = 5 + (noise.NextDouble() / 50);
            var amps = (row / 30 % 2) + 0.5 + (noise.NextDouble() / 50);
            return Invariant($"{volts:F4},{Math.Min(fullScale, amps):F4}");
        });

        Assert.Equal(isClipped, read.Warnings.Contains("clipping", StringComparison.Ordinal));
    }

    [Fact]
    public void A_coarse_meters_steady_levels_are_not_clipping() =>
        Assert.Equal("", Read("P (W)", row => row / 30 % 2 == 0 ? "3" : "9").Warnings);

    [Theory]
    [InlineData("E (J),P (W)", "", "own counter gives 400 J")]
    [InlineData("E (J),P (W)", "channel=E (J)", "'P (W)' gives 300 J")]
    [InlineData("Joules,Power", "", "'Power' gives 300 J")]
    public void A_counter_and_a_power_that_disagree_are_both_given(string headings, string options, string warning) =>
        Assert.Contains(warning, Read(headings, row => $"{4 * row},3", options).Warnings);

    [Theory]
    [InlineData("6,0.5,3", false)]
    [InlineData("6,0.5,0.003", true)]
    [InlineData("230,0.1,3", false)]
    public void Power_is_compared_with_volts_times_amps_except_on_mains(string cells, bool disagree) =>
        Assert.Equal(disagree, Read("U (V),I (A),P (W)", _ => cells).Warnings.Length > 0);

    [Fact]
    public void A_counter_that_hardly_moves_is_warned_of() =>
        Assert.Contains("hardly moves: 2 steps", Read("E (Wh)", row => $"{70 + (row / 40)}").Warnings);

    [Fact]
    public void A_sample_that_a_sketch_calls_an_overflow_is_left_out()
    {
        const string good = "Power [mW]: 3000|Values OK - no overflow|";

        var read = Traced.Text($"{good}Power [mW]: 8000|Overflow! Choose higher PGAIN|{good}", "rate=1");

        read.AssertIs(2, 6);
        Assert.Contains("1 sample missing", read.Warnings);
    }

    [Theory]
    [InlineData("100.00", true)]
    [InlineData("0.00", false)]
    public void A_cpu_that_reads_nothing_while_busy_is_warned_of(string residency, bool isWarned)
    {
        var sample =
            "*** Sampled system activity (Sat Nov  8 15:54:21 2025 +0900) (1000.00ms elapsed) ***|"
            + $"P-Cluster HW active residency: {residency}%|CPU Power: 0 mW|Combined Power (CPU + GPU + ANE): 9 mW|";

        Assert.Equal(isWarned, Traced.Text(sample + sample).Warnings.Contains("0 mW", StringComparison.Ordinal));
    }

    [Theory]
    [InlineData("session.raw", 3)]
    [InlineData("metadata.json", 32)]
    public void One_flipped_bit_in_an_archive_is_refused(string entry, int offset)
    {
        using var stream = new MemoryStream();
        using (var zip = new ZipArchive(stream, ZipArchiveMode.Create))
        {
            Store(zip, "metadata.json", """{"metadata":{"samplesPerSecond":2}}"""u8);
            Store(
                zip,
                "session.raw",
                [.. Enumerable.Range(0, 5).SelectMany(_ => BitConverter.GetBytes(15e5f).Concat(new byte[2]))]
            );
        }

        var bytes = stream.ToArray();
        Traced.Bytes(bytes, "volts=2").AssertIs(2, 6);
        var contents = entry == "session.raw" ? BitConverter.GetBytes(15e5f) : "{\"metadata\""u8.ToArray();
        bytes[bytes.AsSpan().IndexOf(contents) + offset] ^= 1;

        Assert.Contains("checksum", Assert.Throws<BadInputException>(() => Traced.Bytes(bytes, "volts=2")).Message);
    }

    [Fact]
    public void A_device_that_never_ends_is_refused()
    {
        Assert.SkipWhen(OperatingSystem.IsWindows(), "Windows has no /dev/zero.");

        Assert.Contains("is a device", Assert.Throws<BadInputException>(() => Traced.File("/dev/zero")).Message);
    }

    private static void Store(ZipArchive zip, string name, ReadOnlySpan<byte> contents)
    {
        using var entry = zip.CreateEntry(name, CompressionLevel.NoCompression).Open();
        entry.Write(contents);
    }

    private static Traced Read(string headings, Func<int, string> cells, string options = "") =>
        Traced.Text(
            $"t_s,{headings}|" + string.Join('|', Enumerable.Range(0, 101).Select(row => $"{row},{cells(row)}")),
            options
        );
}
