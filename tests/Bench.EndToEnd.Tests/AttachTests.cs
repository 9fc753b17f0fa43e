using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

public class AttachTests
{
    private const double IdleWatts = 4;
    private const double LoadWatts = 6;
    private const double Offset = 3.217;

    [Fact]
    public void AnExternalRunTakesItsJoulesFromItsOwnRecordingOnly()
    {
        using var folder = new TempFolder();
        var path = folder["run"];
        var finished = Cli.Run(
            "run",
            "md5",
            "--provider",
            "bc",
            "--size",
            "1KiB",
            "--energy",
            "external",
            "--window",
            "1",
            "--out",
            path
        );
        Assert.True(finished.ExitCode == 0, finished.Error);
        Assert.Contains("cryptobench attach", finished.Error);
        Assert.Equal("", Assert.Single(RunTable.Read(path))["joules_per_op"]);

        var (windows, before) = (RunFile.Load(path).Windows, File.ReadAllText(Path.Combine(path, RunFile.Name)));
        var other = Cli.Run(
            "attach",
            path,
            folder.Write("other.csv", Recording(windows, seconds => seconds % 1 < 0.5))
        );
        Assert.Equal((2, before), (other.ExitCode, File.ReadAllText(Path.Combine(path, RunFile.Name))));
        Assert.Contains("something else", other.Error);

        var own = Recording(windows, seconds =>
            windows.Any(window =>
                window.Kind != WindowKind.Idle && seconds >= window.StartSeconds && seconds < window.EndSeconds
            )
        );
        var attached = Cli.Run("attach", path, folder.Write("meter.csv", own));
        Assert.True(attached.ExitCode == 0, attached.Error);
        var (row, load) = (Assert.Single(RunTable.Read(path)), windows.Last(window => window.Kind == WindowKind.Load));
        Assert.Equal("measured", row["energy_basis"]);
        Assert.InRange(
            row.Number("joules_per_op") / (LoadWatts * (load.EndSeconds - load.StartSeconds) / load.Operations!.Value),
            0.97,
            1.03
        );
    }

    [Fact]
    public void ADryRunCountsTheStretchesAndMarkers() =>
        Assert.Contains(
            "about 8 min",
            Cli.Run(
                "run",
                "md5",
                "--provider",
                "bc",
                "--size",
                "1KiB",
                "--energy",
                "external",
                "--window",
                "60",
                "--dry-run"
            ).Output
        );

    private static string Recording(IReadOnlyList<Window> windows, Func<double, bool> isBusy) =>
        string.Join(
            '\n',
            Enumerable
                .Range(0, (int)(500 * (Offset + windows[^1].EndSeconds + 2)))
                .Select(row =>
                    FormattableString.Invariant(
                        $"{row * 2},{1000 * (IdleWatts + (isBusy((row / 500.0) - Offset) ? LoadWatts : 0))}"
                    )
                )
                .Prepend("Time (ms),Power (mW)")
        );
}
