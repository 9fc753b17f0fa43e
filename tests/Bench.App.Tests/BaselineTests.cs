using Bench.App.Reports.Device;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Tests;

public sealed class BaselineTests
{
    [Fact]
    public void A_difference_is_given_only_on_one_sensor_and_beyond_the_noise()
    {
        IdleBaseline[] taken =
        [
            Taken("screen off", 3),
            Taken("screen on", 5),
            Taken("radio", 3.1),
            Taken("at the wall", 9) with
            {
                Source = "shelly",
                Boundary = "wall",
            },
        ];

        var differences = BaselineReport.Table(taken).Rows.Select(row => row[3].Text);

        Assert.Equal(["", "2.00 W ± 141 mW above 'screen off'", "cannot be told from 'screen off'", ""], differences);
    }

    [Fact]
    public void A_label_taken_again_shows_its_newest_figure_and_the_file_keeps_both()
    {
        using var folder = new TempFolder();
        Array.ForEach([Taken("idle", 3), Taken("screen", 5), Taken("idle", 4)], one =>
            BaselineFile.Add(folder.Path, one)
        );

        var kept = BaselineFile.Load(folder.Path);

        Assert.Equal(3, kept.Count);
        Assert.Equal(
            [("screen", 5), ("idle", 4)],
            BaselineFile.Latest(kept).Select(one => (one.Label, one.Watts.Value))
        );
    }

    [Fact]
    public void A_damaged_file_is_never_written_over()
    {
        using var folder = new TempFolder();
        var path = folder.Write(BaselineFile.Name, """{"format_version": 1, "baselines": [{"label": "idle"}]}""");

        Assert.Contains(
            "damaged",
            Assert.Throws<BadInputException>(() => BaselineFile.Add(folder.Path, Taken("idle", 3))).Message
        );
        Assert.DoesNotContain("watts", File.ReadAllText(path));
    }

    private static IdleBaseline Taken(string label, double watts) =>
        new(
            label,
            DateTimeOffset.UnixEpoch,
            new Estimate(watts, watts - 0.1, watts + 0.1),
            "battery",
            "BAT0",
            "battery",
            new DeviceRecord(null, "Made up", 8, "None", "arm64", "arm64")
        );
}
