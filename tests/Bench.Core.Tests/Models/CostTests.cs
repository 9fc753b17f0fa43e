using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Distributions;
using static Bench.Core.Tests.Models.Invented;

namespace Bench.Core.Tests.Models;

public class CostTests
{
    private static readonly double[] Sizes = [16, 64, 1024, 16384, 1 << 20];

    [Fact]
    public void Noise_at_the_largest_size_does_not_swamp_the_fixed_part()
    {
        var fit = LineFit.Of(Sizes.Select(size => (size, (100 + size) * (size == 1 << 20 ? 1.03 : 1))))!;

        Near(100, fit.Line.Fixed, 1);
        Assert.True(fit.Fits);
        Assert.InRange(fit.RSquared!.Value, 0.999, 0.99999);
    }

    [Fact]
    public void The_intervals_cover_the_truth_19_times_in_20()
    {
        var random = new Random(1);
        var fits = Enumerable
            .Range(0, 2000)
            .Select(_ => LineFit.Of(Sizes.Select(size => (size, (500 + (2 * size)) * Normal.Sample(random, 1, 0.02))))!)
            .ToList();

        Assert.InRange(fits.Count(fit => Math.Abs(fit.Line.Fixed - 500) <= fit.FixedMargin), 1860, 1940);
        Assert.InRange(fits.Count(fit => Math.Abs(fit.Line.PerByte - 2) <= fit.PerByteMargin), 1860, 1940);
    }

    [Fact]
    public void A_cost_that_leaves_the_cache_does_not_fit_and_two_sizes_prove_nothing()
    {
        var bent = LineFit.Of(Sizes.Select(size => (size, (100 + size) * (size == 1 << 20 ? 1.5 : 1))))!;
        var two = LineFit.Of([(64, 1.0), (1024, 2.0)])!;

        Assert.Equal((false, 1 << 20), (bent.Fits, bent.WorstBytes));
        Assert.Equal((null, null, null), (two.Fits, two.RSquared, two.FixedMargin));
        Assert.Null(LineFit.Of([(64, 1.0), (64, 2.0)]));
    }

    [Fact]
    public void Points_that_lie_on_a_line_by_luck_keep_their_own_uncertainty() =>
        Assert.InRange(
            LineFit
                .Of(Sizes.Select(size => (size, new Estimate(100 + size, (100 + size) * 0.9, (100 + size) * 1.1))))!
                .PerByteMargin!.Value,
            0.03,
            0.1
        );

    [Theory]
    [InlineData(16, true)]
    [InlineData(64, false)]
    [InlineData(5000, false)]
    [InlineData(16385, true)]
    public void A_curve_says_where_it_extrapolates(double size, bool isBeyond)
    {
        var cost = RunCostTable
            .Of(Run(Sized("sha256", "hash", 100, 2)))
            .Implementations[0]
            .CostOf("hash", CostUnit.Time, size)!;

        Near((100 + (2 * size)) / 1e9, cost.Value);
        Assert.Equal(isBeyond, cost.Provenance == Provenance.Extrapolated);
    }

    [Fact]
    public void One_size_cannot_be_sure_of_another()
    {
        var cost = RunCostTable
            .Of(Run([Case("sha256", "hash", 1000, 1024)]))
            .Implementations[0]
            .CostOf("hash", CostUnit.Time, 64)!;

        Assert.Equal(Provenance.Extrapolated, cost.Provenance);
        Assert.InRange(cost.High!.Value, 1000e-9, 1010e-9);
    }

    [Fact]
    public void Joules_keep_to_one_boundary_and_keep_their_marks()
    {
        var run = Run([
            Case("sha256", "hash", 100, 64).Metered(),
            Case("sha256", "hash", 900, 1024).Metered(basis: EnergyBasis.Shared),
            Case("sha512", "hash", 100, 64).Metered(boundary: "wall"),
        ]);
        var costTable = RunCostTable.Of(run);

        Assert.Equal("battery", costTable.Boundary);
        Assert.Equal(["shared"], costTable.Implementations[0].CostOf("hash", CostUnit.Joules, 500)!.Marks);
        Assert.Null(costTable.Implementations[1].CostOf("hash", CostUnit.Joules, 64));
        Assert.Contains("wall", Assert.Single(costTable.Warnings));
        Assert.Null(RunCostTable.Of(run, "wall").Implementations[0].CostOf("hash", CostUnit.Joules, 64));
        Assert.Equal(
            ["assumed"],
            costTable.WithAssumedPower(5).Implementations[1].CostOf("hash", CostUnit.Joules, 64)!.Marks
        );
    }

    [Theory]
    [InlineData("battery", 2e8, true)]
    [InlineData("cpu-package", 5e8, false)]
    public void A_charge_pays_for_idle_power_too_or_is_an_upper_bound(
        string boundary,
        double operations,
        bool includesBase
    )
    {
        var costTable = RunCostTable.Of(
            Run([Case("sha256", "hash", 1000, 1000).Metered(watts: 2, boundary: boundary)])
        );
        var row = ChargeRow
            .Of(costTable.Implementations, new BatteryBudget(1000, costTable.BasePowers[0]), null)
            .Single();

        Near(operations, row.OperationsPerCharge);
        Near(operations / 1000, row.MbPerCharge);
        Assert.Equal(includesBase, row.IncludesBasePower);
    }

    [Theory]
    [InlineData("ecdsa-p256", "sign", 2)]
    [InlineData("ed25519", "sign", 2 * 3)]
    [InlineData("ed25519", "verify", 3)]
    [InlineData("ml-dsa-65", "sign", 5)]
    public void A_whole_message_pays_for_its_scheme_s_own_hashing_unless_it_was_measured(
        string scheme,
        string operation,
        double nsPerByte
    )
    {
        CaseResult[] parts =
        [
            Case(scheme, operation, 1e5),
            .. Sized("sha256", "hash", 0, 2),
            .. Sized("sha512", "hash", 0, 3),
            .. Sized("sha3-256", "hash", 0, 5),
        ];
        var variant = new CaseFilter { Variants = ["all"], Operations = [operation] }
            .Cases(Catalogue.Builtin.Find(scheme)!)
            .First(one => one.SizeBytes is not null);
        double? Seconds(params CaseResult[] results) =>
            RunCostTable.Of(Run(results)) is var costTable
                ? SignatureRow.Of(costTable, costTable.Implementations, [1024], null).Single().Seconds?.Value
                : null;

        Near((1e5 + (1024 * nsPerByte)) / 1e9, Seconds(parts));
        Near(7e-4, Seconds([.. parts, Case(scheme, operation, 7e5) with { Case = variant with { SizeBytes = 1024 } }]));
        Assert.Null(Seconds(parts[0]));
    }

    [Theory]
    [InlineData("battery", false, 2e-7)]
    [InlineData("battery", true, null)]
    [InlineData("wall", false, null)]
    public void A_study_s_radio_counts_unless_it_was_loopback_or_of_another_boundary(
        string boundary,
        bool isLoopback,
        double? sendJoules
    )
    {
        var radio = new RadioRecord(
            new Estimate(2e-7, 1e-7, 3e-7),
            new Estimate(1e-7, 1e-7, 1e-7),
            1e6,
            1e6,
            boundary,
            isLoopback
        );
        var run = Run([Case("sha256", "hash", 100, 64).Metered()]) with
        {
            Steps = [new StepRecord("radio", true, "") { Radio = radio }],
        };

        Assert.Equal(sendJoules, RunCostTable.Of(run).Radio?.SendJoulesPerByte);
    }

    [Fact]
    public void No_crossover_is_claimed_far_below_the_measured_sizes()
    {
        var rows = Crossovers
            .Among(
                CrossoverKind.Ciphers,
                CostUnit.Time,
                [.. Crossovers.Ciphers(PublishedCostTable.Of("palm-v").Implementations, CostUnit.Time)]
            )
            .ToList();

        Assert.InRange(rows.Min(row => row.Bytes), 512, 1 << 20);

        // By the printed rates, SEAL is 0.3525 s behind at 50 KiB and then gains 8.904 µs a byte.
        Near(
            51200 + (0.3525 / 8.904e-6),
            rows.Single(row => (row.CheaperBelow, row.CheaperAbove) == ("ssc2", "seal3")).Bytes,
            0.05
        );
    }

    [Fact]
    public void A_crossover_of_near_equals_is_within_the_noise()
    {
        CrossoverRow Crossing(double fixedNs, double perByteNs) =>
            Crossovers
                .Among(
                    CrossoverKind.Ciphers,
                    CostUnit.Time,
                    [
                        .. Crossovers.Ciphers(
                            RunCostTable
                                .Of(
                                    Run([
                                        .. Cipher("aes-128-gcm", 1000, 1),
                                        .. Cipher("ascon-aead128", fixedNs, perByteNs),
                                    ])
                                )
                                .Implementations,
                            CostUnit.Time
                        ),
                    ]
                )
                .Single();

        Assert.Equal(
            (400, true, "ascon-aead128 bc"),
            (Crossing(200, 3).Bytes, Crossing(200, 3).BeyondNoise, Crossing(200, 3).CheaperBelow)
        );
        Assert.Equal((1000, false), (Crossing(995, 1.005).Bytes, Crossing(995, 1.005).BeyondNoise));
    }
}
