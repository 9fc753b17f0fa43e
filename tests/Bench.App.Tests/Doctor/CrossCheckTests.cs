using Bench.App.Running.Doctor;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.App.Tests.Doctor;

public sealed class CrossCheckTests
{
    private static readonly string Saved = Path.Combine(
        Repository.Root,
        "tests",
        "Bench.App.Tests",
        "Doctor",
        "SelfTests"
    );

    public static TheoryData<string> SavedSelfTests =>
        [.. Directory.GetFiles(Saved, "*.json").Select(path => Path.GetFileName(path))];

    /// <summary>A self-test from a bug report becomes a test by being copied into <c>SelfTests</c>.</summary>
    [Theory]
    [MemberData(nameof(SavedSelfTests))]
    public void A_saved_self_test_gives_the_figures_saved_in_it(string name)
    {
        var test = SelfTestFile.Read(Path.Combine(Saved, name));

        var figures = CrossCheck.Of(test).Figures;

        Assert.Equal(
            test.Figures.Select(figure => (figure.Channel, figure.NetWatts is null)),
            figures.Select(figure => (figure.Channel, figure.NetWatts is null))
        );
        Assert.All(test.Figures.Zip(figures), pair =>
            Assert.Equal(pair.First.NetWatts ?? 0, pair.Second.NetWatts ?? 0, pair.First.HalfWidthWatts ?? 0)
        );
    }

    [Theory]
    [InlineData(Boundary.System, 6, Boundary.Battery, 6.5, "Consistent")]
    [InlineData(Boundary.System, 6, Boundary.Battery, 3, "Contradictory")]
    [InlineData(Boundary.System, 3, Boundary.Battery, 6, "Contradictory")]
    [InlineData(Boundary.CpuCores, 3, Boundary.Wall, 9, "Consistent")]
    [InlineData(Boundary.Wall, 3, Boundary.CpuCores, 9, "Contradictory")]
    [InlineData(Boundary.Rail, 9, Boundary.System, 3, "NotComparable")]
    public void A_part_cannot_see_more_than_the_whole(
        string first,
        double firstWatts,
        string second,
        double secondWatts,
        string verdict
    )
    {
        var check = CrossCheck.Of(Test(Source(first, firstWatts), Source(second, secondWatts)));

        var pair = Assert.Single(check.Pairs);
        Assert.Equal((verdict, verdict != "Contradictory"), (pair.Verdict.ToString(), check.Passed));
        Assert.Equal(secondWatts / firstWatts, pair.Ratio, 0.03);
    }

    [Fact]
    public void A_source_that_does_not_see_the_load_fails_the_test()
    {
        var check = CrossCheck.Of(Test(Source(Boundary.System, 6), Source(Boundary.Battery, 0)));

        Assert.False(check.Passed);
        Assert.Equal([false, true], check.Figures.Select(figure => figure.Refusal is not null));
    }

    [Fact]
    public void A_file_whose_load_has_no_idle_window_is_refused()
    {
        using var folder = new TempFolder();
        SavedJson.Save(Test(Source(Boundary.System, 6)) with { EndSeconds = 30 }, folder["test.json"]);

        Assert.Contains(
            "between two idle windows",
            Assert.Throws<BadInputException>(() => SelfTestFile.Read(folder["test.json"])).Message
        );
    }

    private static SelfTestFile Test(params RecordedSource[] sources) =>
        new(
            SelfTestFile.CurrentFormat,
            new DeviceRecord(null, "Made up", 8, "None", "arm64", "arm64"),
            ".NET",
            new Dictionary<string, string>(),
            new LoadSpan(20, 40, 1000),
            60,
            sources
        );

    private static RecordedSource Source(string boundary, double netWatts)
    {
        var noise = new Random(7);
        RecordedReading[] readings =
        [
            .. Enumerable
                .Range(0, 601)
                .Select(tick => new RecordedReading(
                    tick / 10.0,
                    Watts: 4 + (tick is > 200 and <= 400 ? netWatts : 0) + (0.1 * noise.NextDouble())
                )),
        ];
        return new RecordedSource(boundary, IsGauge: false, [new RecordedChannel("power", boundary, readings)]);
    }
}
