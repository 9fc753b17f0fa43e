using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.App.Tests.Output;
using Bench.Core.Results;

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
        Assert.All(texts.Where(plot => plot.Value.Contains("md5")), plot =>
            Assert.Matches(@"md5\W+(bc\W+)?broken", plot.Value)
        );
        Assert.Matches("rsa-1024.* are broken: under 112 bits", texts["signature-latency"]);
        Assert.Matches(
            @"(?s)80-bit security.*bls-typea.*65 B.*112-bit security.*128-bit security.*bls-bls12-381\nmcl-wasm\nWebAssembly\n96 B",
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
        var texts = Draw(MadeUp.Awkward());

        Assert.All(texts.Keys, name => Assert.Matches("^[a-z0-9-]+$", name));
        Assert.DoesNotContain("cpu-package", texts["hash-mb-per-joule"]);
        Assert.DoesNotContain("sha256", texts["hash-mb-per-joule-2"]);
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

        Assert.Equal(2, texts.Count);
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
