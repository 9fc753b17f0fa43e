using System.Globalization;
using Bench.Energy.Diagnosing;
using BenchmarkDotNet.Attributes;
using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Environments;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;

namespace Bench.Energy.Tests.Diagnosing;

public sealed class EnergyColumnTests
{
    [Theory]
    [InlineData(1.234e-5, 2.5e-3, "12.34 \u03BCJ", "2,500.00 \u03BCJ", "0.25 \u03BCJ")]
    [InlineData(0.5, 0.002, "500.000 mJ", "2.000 mJ", "10.000 mJ")]
    [InlineData(4e-10, 8e-10, "0.4000 nJ", "0.8000 nJ", "0.0080 nJ")]
    [InlineData(3, 30, "3.000 J", "30.000 J", "0.060 J")]
    public void Joules_share_the_unit_of_the_smallest(double old, double now, string first, string second, string error)
    {
        var table = Table(SummaryStyle.Default, old, now);

        Assert.Equal([first, second], table["J/op"]);
        Assert.Equal(error, table["J/op error"][0]);
        Assert.Equal(["wall", "wall"], table["Boundary"]);
    }

    [Fact]
    public void A_style_without_units_gets_plain_joules()
    {
        var style = new SummaryStyle(CultureInfo.InvariantCulture, true, null, null, printUnitsInContent: false);

        Assert.Equal(["1.234E-05", "0.5"], Table(style, 1.234e-5, 0.5)["J/op"]);
    }

    [Theory]
    [InlineData(RatioStyle.Value, "1.00", "0.25")]
    [InlineData(RatioStyle.Percentage, "baseline", "-75%")]
    [InlineData(RatioStyle.Trend, "baseline", "4.00x less")]
    public void A_baseline_gives_an_energy_ratio(RatioStyle style, string first, string second) =>
        Assert.Equal([first, second], Table(SummaryStyle.Default.WithRatioStyle(style), 4e-6, 1e-6)["Energy Ratio"]);

    private static Dictionary<string, string[]> Table(SummaryStyle style, params double[] joules)
    {
        var config = ManualConfig.CreateEmpty().AddColumn([.. EnergyColumn.All]).WithSummaryStyle(style);
        var reports = BenchmarkConverter
            .TypeToBenchmarks(typeof(Pair), config)
            .BenchmarksCases.Zip(joules, (benchmark, each) =>
                new BenchmarkReport(true, benchmark, null!, null!, [], EnergyMetric.Of(each, each / 50, 5, "wall", []))
            );
        var host = HostEnvironmentInfo.GetCurrent();
        var summary = new Summary("", [.. reports], host, "", "", TimeSpan.Zero, CultureInfo.InvariantCulture, [], []);
        return summary.Table.Columns.ToDictionary(column => column.Header, column => column.Content);
    }

    public class Pair
    {
        private int count;

        [Benchmark(Baseline = true)]
        public int Old() => ++count;

        [Benchmark]
        public int Now() => --count;
    }
}
