using System.Globalization;
using Bench.Core.Primitives;

namespace Bench.App.Tests.Import.Traces;

public sealed class RealRecordingTests
{
    [Theory]
    [InlineData("meters")]
    [InlineData("more/meters")]
    public void Every_real_file_gives_its_expected_figures(string folder)
    {
        var rows = Expected(folder);

        Assert.NotEmpty(rows);
        Assert.All(rows, row =>
        {
            var read = Traced.File(Repository.Shared($"samples/{folder}/{row[0]}"), $"channel={row[2]};{row[7]}");
            Assert.Equal(
                (row[1], row[2], Number(row[3])),
                (read.Trace.Format, read.Trace.Channel, read.Summary.Samples)
            );
            read.AssertIs(Number(row[4]), Number(row[5]));
        });
    }

    [Fact]
    public void Other_tools_files_are_read_by_the_general_rules()
    {
        var rows = Expected("more/other-tools").FindAll(row => row[1] != "stm32-powershield");

        Assert.NotEmpty(rows);
        Assert.All(rows, row =>
        {
            var read = Traced.File(
                Repository.Shared($"samples/more/other-tools/{row[0]}"),
                $"channel={row[2]};{row[7]}"
            );
            Assert.Equal(Number(row[3]), read.Summary.Samples);
            read.AssertIs(Number(row[4]), Number(row[5]));
        });
    }

    [Theory]
    [InlineData("")]
    [InlineData("unit=J;per-row;rate=10")]
    [InlineData("unit=J;per-row;rate=10;channel=#1")]
    public void A_terminals_log_in_a_notation_of_its_own_gives_no_number(string options)
    {
        var path = Repository.Shared("samples/more/other-tools/stm32-powershield-ascii.txt");

        Assert.Throws<BadInputException>(() => Traced.File(path, options));
    }

    [Theory]
    [InlineData("os/typeperf-snapdragon-x1e-a.csv", "channel=SYS", 15.142, 545.707)]
    [InlineData(
        "os/typeperf-snapdragon-x1e-a.csv",
        @"channel=\\SAMPLE-PC\Energy Meter(CPU_CLUSTER_1)\Power",
        15.142,
        130.667
    )]
    [InlineData("os/powermetrics-m1-macos12.txt", "", 1.07406, 0.55096)]
    [InlineData("os/powermetrics-m4max-macos15.txt", "channel=cpu", 5.02196, 4.79095)]
    [InlineData("os/powermetrics-m1.plist", "channel=cpu", 2.01917875, 0.089)]
    [InlineData("meters/daq-shunt-and-supply.csv", "shunt=0.015", 1474.6, -0.09182725)]
    [InlineData("meters/powergadget-windows.csv", "channel=Cumulative Processor Energy_0(Joules)", 0.933, 6.463)]
    public void Other_channels_give_theirs(string file, string options, double seconds, double joules) =>
        Traced.File(Repository.Shared($"samples/{file}"), options).AssertIs(seconds, joules);

    private static List<string[]> Expected(string folder) =>
        [
            .. File.ReadAllLines(Repository.Shared($"samples/{folder}/expected.csv"))
                .Skip(1)
                .Select(line => line.Split(',')),
        ];

    private static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);
}
