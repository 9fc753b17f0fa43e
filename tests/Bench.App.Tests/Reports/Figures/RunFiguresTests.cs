using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.App.Tests.Output;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Tests.Reports.Figures;

public sealed class RunFiguresTests
{
    [Fact]
    public void With_no_energy_there_are_only_plots_of_time()
    {
        var texts = Draw(MadeUp.Timed());

        Assert.Equal(
            ["hash-throughput-hash", "hash-latency", "hash-throughput-by-size-hash"],
            texts.Keys.Where(name => name.StartsWith("hash", StringComparison.Ordinal))
        );
        Assert.All(texts.Values, text => Assert.DoesNotMatch(@"MB/J|\d .?J\b|[Pp]ower", text));
    }

    [Fact]
    public void With_energy_each_family_has_every_kind_of_plot_and_names_the_boundary()
    {
        var texts = Draw(MadeUp.Metered());

        string[] onEnergy =
        [
            "hash-combined-hash",
            "hash-mb-per-joule",
            "hash-power",
            "signature-combined-sign",
            "signature-energy",
            "signature-power",
            "power",
        ];
        Assert.All(onEnergy, name => Assert.Contains("boundary: battery", texts[name]));
        Assert.Contains("shared", texts["hash-mb-per-joule"]);
        Assert.DoesNotContain("shared", texts["hash-combined-hash"]);
        Assert.Contains("refused", texts["block-cipher-power"]);
        Assert.Contains("marker", texts["power"]);
        Assert.All(texts.Where(plot => plot.Value.Contains("MD5")), plot =>
            Assert.Matches(@"MD5\W+(BouncyCastle\W+)?broken", plot.Value)
        );
        Assert.Matches("RSA-1024.* are broken: under 112 bits", texts["signature-latency"]);
        Assert.Matches(
            @"(?s)80-bit security.*BLS on Type A.*65 B.*112-bit security.*128-bit security.*"
                + @"BLS on BLS12-381\n\(mcl-wasm\)\nWebAssembly\n96 B",
            texts["signature-latency"]
        );
    }

    [Fact]
    public void Assumed_energy_is_marked_on_every_plot_and_has_no_power_curve()
    {
        var texts = Draw(MadeUp.Metered(EnergyBasis.Assumed));

        Assert.All(texts.Values, text => Assert.Contains("energy assumed", text));
        Assert.Contains(EnergyKind.AssumedWarning, texts["hash-combined-hash"]);
        Assert.DoesNotContain(texts.Keys, name => name.EndsWith("power", StringComparison.Ordinal));
    }

    [Fact]
    public void Boundaries_get_plots_of_their_own_and_names_are_safe_as_files()
    {
        var second = MadeUp.Result("blake3", 500).Metered(boundary: Boundary.CpuPackage);
        var texts = Draw(MadeUp.Awkward().With([second]));

        Assert.All(texts.Keys, name => Assert.Matches("^[a-z0-9-]+$", name));
        Assert.DoesNotContain("cpu-package", texts["hash-mb-per-joule"]);
        Assert.DoesNotContain("SHA-256", texts["hash-mb-per-joule-2"]);
        Assert.Contains("cores: efficiency", texts["hash-energy-by-threads-hash"]);
        Assert.Contains("unverified", texts["stream-cipher-latency"]);
    }

    [Fact]
    public void A_large_family_is_split_and_no_algorithm_is_lost()
    {
        var names = Enumerable.Range(100, 70).Select(number => $"hash-{number}").ToList();
        var texts = Draw(
            MadeUp.Run([
                .. names.SelectMany(
                    (name, index) =>
                        new[] { MadeUp.Result(name, 100 + index, size: 64), MadeUp.Result(name, 900 + index) }
                ),
            ])
        );

        foreach (var kind in new[] { "hash-latency", "hash-throughput-hash", "hash-throughput-by-size" })
        {
            var parts = texts.Where(plot => plot.Key.StartsWith(kind, StringComparison.Ordinal)).ToList();
            Assert.Equal(2, parts.Count);
            Assert.All(names, name => Assert.Single(parts, part => part.Value.Contains(name)));
        }
    }

    [Fact]
    public void A_huge_family_plots_its_sound_algorithms_first_and_says_so()
    {
        var texts = Draw(
            MadeUp.Run([
                .. Enumerable
                    .Range(0, 1000)
                    .Select(number =>
                        MadeUp.Result($"hash-{number}", 100, size: null, broken: number < 999 ? "made up" : null)
                    ),
            ])
        );

        Assert.Equal(["overview", "hash-latency", "hash-latency-2"], texts.Keys);
        Assert.All(texts.Values, text => Assert.Contains("Only 128 of the family's 1,000", text));
        Assert.Contains("hash-999", texts["hash-latency-2"]);
    }

    [Fact]
    public void An_algorithm_keeps_its_style_and_shares_it_with_no_other_of_its_family()
    {
        var run = MadeUp.Timed();
        var families = FamilyResults.Of(run);
        var style = new FigureStyle(run, families);

        Assert.All(families, family =>
        {
            Assert.All(family.All.GroupBy(result => result.Case.Algorithm), algorithm =>
                Assert.Single(algorithm.Select(style.SeriesStyleOf).Distinct())
            );
            Assert.Distinct(family.All.DistinctBy(result => result.Case.Algorithm).Select(style.SeriesStyleOf));
        });
    }

    [Fact]
    public void No_two_lines_of_a_plot_look_alike()
    {
        string[] algorithms = ["aes-128-cbc", "aes-256-cbc"];
        string[] providers = ["bc", "system", "builtin"];
        int[] sizes = [64, 1024];
        foreach (var count in Enumerable.Range(1, 2))
        {
            var run = MadeUp.Run([
                .. from algorithm in algorithms.Take(count)
                from provider in providers
                from size in sizes
                select MadeUp.Result(algorithm, size, provider, size),
            ]);
            var figures = RunFigures.Of(run, FamilyResults.Of(run), []);

            using var canvas = figures.Single(figure => figure.Name == "hash-throughput-by-size-hash").Draw();

            var markers = canvas.Plot.GetPlottables<ScottPlot.Plottables.Marker>();
            Assert.Equal(count * providers.Length, markers.DistinctBy(marker => (marker.Color, marker.Shape)).Count());
        }
    }

    [Fact]
    public void One_figure_alone_is_never_a_chart()
    {
        var texts = Draw(MadeUp.Run(MadeUp.Result("a", 1000, launches: 3).Metered()));

        Assert.Contains("Launch 3", Assert.Single(texts).Value);
    }

    [Theory]
    [InlineData(10, false)]
    [InlineData(1000, true)]
    public void A_logarithmic_axis_has_markers_and_no_bars(double span, bool isLog)
    {
        var run = MadeUp.Run(MadeUp.Result("a", 1000), MadeUp.Result("b", 1000 * span));
        var figures = RunFigures.Of(run, FamilyResults.Of(run), []);

        Assert.All(figures.Where(figure => figure.Name is "overview" or "hash-throughput-hash"), figure =>
        {
            using var canvas = figure.Draw();
            var boxes = canvas.Plot.GetPlottables<ScottPlot.Plottables.Rectangle>();
            Assert.Equal(isLog, canvas.Labels.Any(label => label.Text.Contains("log scale")));
            Assert.Equal(isLog ? 0 : 2, boxes.Count(box => box.FillColor != Palette.Stripe));
        });
    }

    [Fact]
    public void An_interval_from_too_few_launches_is_marked_and_builtin_is_explained()
    {
        var texts = Draw(MadeUp.Run(MadeUp.Result("a", 1000, launches: 3), MadeUp.Result("b", 900, "builtin")));

        Assert.All(texts.Values, text => Assert.Contains("b\n(builtin)\nfew launches", text));
        Assert.All(texts.Values, text => Assert.Contains(OwnTerms.Builtin, text.ReplaceLineEndings(" ")));
    }

    /// <summary>The text of each plot by name, once it is seen to be legible.</summary>
    private static Dictionary<string, string> Draw(SavedRun run) =>
        RunFigures
            .Of(run, FamilyResults.Of(run), MadeUp.SteppedGauge(run))
            .ToDictionary(
                figure => figure.Name,
                figure =>
                {
                    using var canvas = figure.Draw();
                    ChartTests.AssertLegible(canvas);
                    return string.Join('\n', canvas.Labels.Select(label => label.Text));
                }
            );
}
