using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Published;
using Bench.Core.Primitives;
using static Bench.Core.Tests.Models.Invented;

namespace Bench.Core.Tests.Models;

/// <summary>The papers' own examples, each from the papers' inputs and within the rounding of their print.</summary>
public class WorkedExampleTests
{
    private const double KiB = 1024;
    private const double MiB = 1 << 20;

    private static readonly CostTable Hx2790 = PublishedCostTable.Of("hx2790");
    private static readonly CostTable Letter = PublishedCostTable.Of("hx2790b");
    private static readonly CostTable H3670 = PublishedCostTable.Of("ipaq-h3670");

    [Fact]
    public void Rifa_s_lines_give_the_printed_costs_and_rates()
    {
        var older = PublishedCostTable.Of("ipaq-3970");
        Near(270e-6, Line(Hx2790, "des-ecb").At(KiB), 0.1);
        Near(745e-6, Line(Hx2790, "3des-ecb").At(KiB), 1);
        Near(1035.29, 1 / Line(older, "aes-256-ecb").PerByte / KiB, 1);
        Near(4724.55, 1 / Line(Hx2790, "aes-256-ecb").PerByte / KiB, 1);
        Near(4761.9, 1 / Line(Letter, "aes-256-ecb").PerByte / KiB, 0.01);
        Near(1.53, 1 / Line(older, "aes-256-ecb", CostUnit.Joules).PerByte / MiB, 1);
        Near(2.11, 1 / Line(older, "aes-128-ecb", CostUnit.Joules).PerByte / MiB, 1);

        var ratios = Printed(
            value =>
                value
                    is {
                        Study: "rifa2011",
                        Operation: PublishedCosts.BothDirections,
                        Metric: "time_ratio" or "energy_ratio"
                    },
            count: 8
        );
        Assert.All(ratios, ratio =>
        {
            var unit = ratio.Metric == "time_ratio" ? CostUnit.Time : CostUnit.Joules;
            Near(
                ratio.Value,
                Line(older, ratio.Algorithm, unit).PerByte / Line(Hx2790, ratio.Algorithm, unit).PerByte,
                2
            );
        });
    }

    [Fact]
    public void A_bare_signature_and_one_hash_give_all_56_whole_message_cells()
    {
        var cells = Printed(
            value =>
                value
                    is {
                        Device: "hx2790",
                        Operation: "sign" or "verify",
                        Metric: "throughput" or "data_per_energy",
                        Algorithm: not "bls-typea"
                    }
                && Letter.Implementations.Any(candidate => candidate.Algorithm == value.Algorithm),
            count: 56
        );
        Assert.All(cells, cell =>
        {
            var unit = cell.Metric == "throughput" ? CostUnit.Time : CostUnit.Joules;
            var hash = cell.Algorithm == "bb-typea" ? default : Line(Letter, "sha1", unit);
            Near(
                cell.Value,
                Signing
                    .WholeMessage(Bare(Letter, cell.Algorithm, cell.Operation, unit), hash)
                    .BytesPerUnit(cell.SizeBytes!.Value),
                0.6
            );
        });
        Near(0.06483e-3, Line(Letter, "sha1").PerByte * KiB, 0.1);
        Near(0.08246e-3, Line(Letter, "sha1", CostUnit.Joules).PerByte * KiB, 0.1);
    }

    [Theory]
    [InlineData("rsa-2048", 102.1, 5.24, 91.2, 4.40)]
    [InlineData("dsa-2048", 51.9, 65.5, 41.7, 47.1)]
    [InlineData("ecdsa-p224", 38.2, 48.8, 35.3, 42.2)]
    public void Run_backwards_it_gives_the_bare_costs_that_are_printed_nowhere(
        string scheme,
        double signMs,
        double verifyMs,
        double signMj,
        double verifyMj
    )
    {
        Near(signMs / 1e3, Bare(Hx2790, scheme, "sign", CostUnit.Time), 0.2);
        Near(verifyMs / 1e3, Bare(Hx2790, scheme, "verify", CostUnit.Time), 0.2);
        Near(signMj / 1e3, Bare(Hx2790, scheme, "sign", CostUnit.Joules), 0.2);
        Near(verifyMj / 1e3, Bare(Hx2790, scheme, "verify", CostUnit.Joules), 0.2);
        Assert.Equal(Provenance.Derived, OfferOf(Hx2790, scheme).CostOf("sign", CostUnit.Time)!.Provenance);
    }

    [Fact]
    public void All_44_deltas_follow_from_the_two_sizes() =>
        Assert.All(Printed(value => value.Metric.EndsWith("_delta", StringComparison.Ordinal), count: 44), delta =>
        {
            var rates = Printed(
                value =>
                    (value.Device, value.Algorithm, value.Operation, value.Metric + "_delta")
                    == (delta.Device, delta.Algorithm, delta.Operation, delta.Metric),
                count: 2
            );
            Near(
                delta.Value,
                Signing.Delta(Signing.FromThroughputs(KiB, rates[0].Value, MiB, rates[1].Value), KiB, MiB),
                0.5
            );
        });

    [Fact]
    public void A_whole_BLS_signature_reproduces_in_energy_and_not_in_time()
    {
        CostLine Whole(CostUnit unit) =>
            Signing.WholeMessage(
                Bare(Hx2790, "bls-typea", "sign", unit) + Bare(Hx2790, "bls-typea", "compress", unit),
                OfferOf(Hx2790, "bls-typea").Curve("hash-to-group", unit)!.PrintedLine!.Value
            );

        Near(0.00441, Whole(CostUnit.Joules).BytesPerUnit(KiB) / MiB, 2.1);
        Near(3.90, Whole(CostUnit.Joules).BytesPerUnit(MiB) / MiB, 0.2);

        // The paper prints 0.00590 and 4.92.
        Near(0.00612, Whole(CostUnit.Time).BytesPerUnit(KiB) / MiB, 0.1);
        Near(5.26, Whole(CostUnit.Time).BytesPerUnit(MiB) / MiB, 0.1);
    }

    [Theory]
    [InlineData("rsa-1024", false, 253)]
    [InlineData("bb-typea", false, 309)]
    [InlineData("ecdsa-secp160r1", false, 338)]
    [InlineData("ecdsa-p224", false, 402)]
    [InlineData("rsa-1024", true, 241)]
    [InlineData("bb-typea", true, 297)]
    [InlineData("ecdsa-secp160r1", true, 304)]
    public void Signing_passes_AES_at_the_order_of_the_printed_400_KiB(string scheme, bool inJoules, double kibibytes)
    {
        var unit = inJoules ? CostUnit.Joules : CostUnit.Time;
        var row = Assert.Single(
            Crossovers.Between(
                CrossoverKind.Signing,
                unit,
                Crossovers.Signers(Hx2790, [OfferOf(Hx2790, scheme)], unit).Single(),
                Crossovers.Ciphers([OfferOf(Hx2790, "aes-128-ecb")], unit).Single()
            )
        );

        Near(kibibytes, row.Bytes / KiB, 0.5);
        Assert.Equal(("aes-128-ecb", $"{scheme} sign", null), (row.CheaperBelow, row.CheaperAbove, row.BeyondNoise));
    }

    [Fact]
    public void The_letter_s_30_KiB_needs_short_keys_and_no_hashing()
    {
        double? Crossing(string scheme, CostUnit unit, CostLine hash) =>
            Signing.WholeMessage(Bare(Letter, scheme, "sign", unit), hash).Crossover(Line(Letter, "aes-128-ecb", unit))
            / KiB;

        Near(27.2, Crossing("dsa-512", CostUnit.Time, default), 0.2);
        Near(28.2, Crossing("dsa-512", CostUnit.Joules, default), 0.2);
        Near(45.7, Crossing("dsa-512", CostUnit.Time, Line(Letter, "sha1")), 0.2);
        Near(150, Crossing("rsa-1024", CostUnit.Time, default), 0.3);
    }

    [Theory]
    [InlineData("block-cipher", 1.292, 46.2)]
    [InlineData("signature", 1.162, 43.5)]
    public void Cryptography_takes_about_45_percent_of_the_power(string family, double watts, double percent)
    {
        var mean = ShareRow
            .Of(Letter.Implementations.Where(candidate => candidate.Facts.Family == family), Letter.BasePowers)
            .Average(row => row.NetWatts);

        Near(1.50703, Letter.BasePowers[0].Watts, 0.001);
        Near(watts, mean, 0.1);
        Near(percent, 100 * Shares.OfPower(mean, Letter.BasePowers[0].Watts), 0.15);
    }

    [Theory]
    [InlineData(2097, 301.25, 29.11, 454.0, 88.6)]
    [InlineData(256, 271.8, 3.55, 409.6, 92.6)]
    public void A_router_waits_for_nine_tenths_of_its_energy_whatever_the_message(
        double bytes,
        double milliseconds,
        double sendingMj,
        double waitingMj,
        double waitingPercent
    )
    {
        var row = RoutingRow
            .Of([OfferOf(Letter, "rsa-1024")], new Routing(10, bytes, 5e6), Letter.Radio!, Letter.BasePowers[0].Watts)
            .Single();

        Near(milliseconds, row.Seconds * 1e3, 0.01);
        Near(29.11, row.ComputingJoules * 1e3, 0.01);
        Near(sendingMj, row.SendingJoules * 1e3, 0.1);
        Near(waitingMj, row.WaitingJoules * 1e3, 0.01);
        Near(waitingPercent, row.WaitingPercent, 0.1);
    }

    [Fact]
    public void A_radio_costs_its_idle_time_and_its_bytes()
    {
        Near((2 * 0.79268) + 10.40e-3 + (3 * 3.48e-3), Letter.Radio!.Joules(new Traffic(1000, 3000), seconds: 2));
        Assert.Null(H3670.Radio!.Joules(new Traffic(1000, 3000), seconds: 2));
    }

    [Fact]
    public void A_cipher_costs_its_setup_and_its_bytes() =>
        Near(1246.87e-6, Crossovers.Ciphers([OfferOf(H3670, "aes-128-ecb")], CostUnit.Joules).Single().At(KiB).Value);

    [Theory]
    [InlineData(1024, 2748, 197.69)]
    [InlineData(10240, 12092, 21.02)]
    [InlineData(102400, 105660, 3.48)]
    [InlineData(1048576, 1066620, 1.75)]
    public void SSL_s_bytes_and_radio_overhead_reproduce_exactly(int size, double received, double percent)
    {
        var row = RadioRow.Of("ssl", size, Traffic.OfSslDownload(size), H3670.Radio, null);
        double Table8(string variant) =>
            Printed(
                value =>
                    value is { Operation: "radio", Metric: "energy" }
                    && (value.SizeBytes, value.Variant) == (size, variant),
                count: 1
            )[0].Value;

        Assert.Equal((236, received), (row.SentBytes, row.ReceivedBytes));
        Near(Table8("with-ssl"), row.WithJoules);
        Near(Table8("without-ssl"), row.WithoutJoules);
        Near(Table8("overhead"), row.OverheadJoules);
        Assert.Equal(percent, row.OverheadPercent!.Value, 2);
        Near(3.168e-3, H3670.Radio!.Joules(new Traffic(0, 1200)));
    }

    [Fact]
    public void The_handshake_s_share_reproduces_roughly()
    {
        var session = new CostLine(1 - 0.804, 0.804 / MiB);

        Near(256, (session with { PerByte = 0 }).Crossover(session with { Fixed = 0 }) / KiB, 3);
        Near(0.989, Shares.OfFixed(session, KiB), 1);
    }

    [Theory]
    [InlineData(true, false, 31.94, 359.73, "rsa-1024")]
    [InlineData(true, true, 578.44, 493.93, "ecdsa-sect163r2")]
    [InlineData(false, false, 546.50, 163.5, "ecdsa-sect163r2")]
    [InlineData(false, true, 578.44, 555.96, "ecdsa-sect163r2")]
    public void All_four_handshakes_have_the_printed_winner(
        bool isClient,
        bool clientAuth,
        double rsaMj,
        double eccMj,
        string winner
    )
    {
        var session = new Session
        {
            Role = isClient ? Role.Client : Role.Server,
            ClientAuth = clientAuth,
            Handshake = Handshake.Static,
            Messages = 0,
            Historical = true,
            SecurityBits = 80,
        };
        var advice = Adviser.Advise(H3670, session);
        var costs = advice
            .Ranking.Choices(10, 80)
            .ToDictionary(choice => choice.Algorithms[0], choice => choice.Cost.Value * 1e3);

        Assert.Equal(winner, advice.Winner.Algorithms[0]);
        Near(rsaMj, costs["rsa-1024"]);
        Near(eccMj, costs["ecdsa-sect163r2"]);
    }

    [Fact]
    public void ECDSA_wins_one_of_each_and_RSA_from_2_29_verifies()
    {
        (double Sign, double Verify) Of(string scheme) =>
            (Bare(H3670, scheme, "sign", CostUnit.Joules), Bare(H3670, scheme, "verify", CostUnit.Joules));
        string Winner(double verifies) =>
            Adviser
                .Advise(
                    H3670,
                    new Session
                    {
                        Handshake = Handshake.None,
                        Messages = 0,
                        Signs = 1,
                        Verifies = verifies,
                        Historical = true,
                        SecurityBits = 80,
                    }
                )
                .Winner.Name;

        Assert.Equal(
            [330.43, 562.47, 651.62],
            new[] { "ecdsa-sect163r2", "rsa-1024", "dsa-1024" }.Select(scheme =>
                Math.Round((Of(scheme).Sign + Of(scheme).Verify) * 1e3, 2)
            )
        );
        Near(2.29, Signing.BreakEvenVerifies(Of("rsa-1024"), Of("ecdsa-sect163r2")), 0.2);
        Assert.Equal(["ecdsa-sect163r2", "ecdsa-sect163r2", "rsa-1024"], new[] { 1, 2.2, 2.4 }.Select(Winner));
    }

    [Fact]
    public void The_sensor_s_life_is_not_halved_unless_an_exchange_is_ten_times_longer()
    {
        var sensor = PublishedCostTable.Of("sensor-mc68328");
        BatteryLife Life(double bits) =>
            new(
                sensor.ChargeJoules!.Value,
                sensor.Radio!.SendJoulesPerByte,
                new CostLine(
                    PublishedCostTable.JoulesPerByte("sensor-mc68328", "asymmetric")!.Value * bits / 8,
                    PublishedCostTable.JoulesPerByte("sensor-mc68328", "symmetric")!.Value
                )
            );

        Near(26e3 / (21e-6 * 8192), Life(1024).PlainSessions(KiB));
        Assert.Equal(
            [0.617, 0.696, 0.727],
            new[] { KiB, 4 * KiB, 1e9 }.Select(size => Math.Round(Life(1024).Ratio(size), 3))
        );
        Near(0.5, Life(10_470).Ratio(4 * KiB), 0.01);
        Near(Life(1024).Ratio(KiB), Life(1024).Ratio(MiB, rekeyBytes: KiB));

        // The paper prints nearly 5 and at least 2.
        Assert.Equal(
            [1.22, 0.31],
            new[] { KiB, 4 * KiB }.Select(size => Math.Round(BatteryLife.ExchangesPerSecond(1e4, size), 2))
        );
    }

    [Theory]
    [InlineData("throughput", 120, 1)]
    [InlineData("data_per_energy", 40, 0.2)]
    public void Hager_s_rates_are_the_inverse_of_the_costs(string metric, int count, double percent)
    {
        var devices = PublishedData
            .Devices.Where(device => device.Study == "hager2005")
            .ToDictionary(device => device.Id, device => PublishedCostTable.Of(device.Id));
        Assert.All(Printed(value => value.Study == "hager2005" && value.Metric == metric, count), rate =>
            Near(
                rate.Value,
                rate.SizeBytes
                    / OfferOf(devices[rate.Device], rate.Algorithm)
                        .CostOf(
                            rate.Operation,
                            metric == "throughput" ? CostUnit.Time : CostUnit.Joules,
                            rate.SizeBytes!.Value
                        )!
                        .Value,
                percent
            )
        );
    }

    [Theory]
    [InlineData("ipaq-3850", 6728)]
    [InlineData("ipaq-4150", 7059)]
    [InlineData("axim-x30", 7531)]
    public void Blowfish_passes_RC2_near_7_KB(string device, double bytes)
    {
        var costTable = PublishedCostTable.Of(device);
        Near(
            bytes,
            Through(costTable, "blowfish-448-ecb", KiB, MiB).Crossover(Through(costTable, "rc2-40-ecb", KiB, MiB)),
            0.1
        );
    }

    [Fact]
    public void Blowfish_s_line_through_two_sizes_predicts_the_others()
    {
        var line = Through(PublishedCostTable.Of("ipaq-4150"), "blowfish-448-ecb", KiB, MiB);

        Near(5781e-6, line.Fixed, 0.05);
        Near(0.7545e-6, line.PerByte, 0.05);
        Near(2.20e-6, line.At(4 * KiB) / (4 * KiB), 2);
        Near(0.94e-6, line.At(32 * KiB) / (32 * KiB), 2);
    }

    [Fact]
    public void Wong_s_ticks_give_all_18_times() =>
        Assert.All(Printed(value => value.Metric == "ticks", count: 18), ticks =>
            Near(
                Printed(
                    value =>
                        value.Metric == "time"
                        && (value.Device, value.Algorithm, value.Operation, value.Variant)
                            == (ticks.Device, ticks.Algorithm, ticks.Operation, ticks.Variant),
                    count: 1
                )[0].Value,
                ticks.Value,
                0.5
            )
        );

    [Theory]
    [InlineData("tables=0;unroll=none", "aes-128-ecb", "reference-code", 4.8)]
    [InlineData("tables=1;unroll=none", "aes-128-ecb", "tables=0;unroll=none", 1.42)]
    [InlineData("tables=4;unroll=none", "aes-128-ecb", "tables=1;unroll=none", 1.67)]
    [InlineData("tables=4;unroll=full", "aes-128-ecb", "reference-code", 12.5)]
    [InlineData("tables=4;unroll=full", "des-ecb", "", 4)]
    public void Wong_s_speed_ups_reproduce(string variant, string slower, string slowerVariant, double times) =>
        Near(
            times,
            PublishedCosts.Find("palm-v", slower, "encrypt", 2048, slowerVariant)!.Seconds
                / PublishedCosts.Find("palm-v", "aes-128-ecb", "encrypt", 2048, variant)!.Seconds,
            1.5
        );

    [Theory]
    [InlineData("palm-v", 28_812)]
    [InlineData("palm-iiic", 40_185)]
    public void SEAL_s_setup_is_amortised_over_whole_buffers(string device, double predictedAt50KiB)
    {
        double Seconds(string cipher, int size) => PublishedCosts.Find(device, cipher, "encrypt", size)!.Seconds!.Value;
        var seal = LineFit.Of([(4096, Seconds("seal3", 2048)), (4 * MiB, Seconds("seal3", 4 << 20))])!.Line;
        var ssc2 = LineFit.Of([(2048, Seconds("ssc2", 2048)), (4 * MiB, Seconds("ssc2", 4 << 20))])!.Line;

        Near(predictedAt50KiB, 51200 / seal.At(13 * 4096), 0.05);
        Near(82, seal.Crossover(ssc2) / KiB, 3);
    }

    private static ImplementationCosts OfferOf(CostTable costTable, string algorithm) =>
        costTable.Implementations.Single(candidate =>
            candidate.Algorithm == algorithm && candidate.Variant.Length == 0
        );

    private static double Bare(CostTable costTable, string algorithm, string operation, CostUnit unit) =>
        OfferOf(costTable, algorithm).CostOf(operation, unit)!.Value;

    private static CostLine Line(CostTable costTable, string algorithm, CostUnit unit = CostUnit.Time) =>
        FitRow.Of([OfferOf(costTable, algorithm)], unit).First().Line;

    private static CostLine Through(CostTable costTable, string algorithm, params double[] sizes) =>
        LineFit
            .Of(
                sizes.Select(size =>
                    (size, OfferOf(costTable, algorithm).CostOf("encrypt", CostUnit.Time, size)!.Value)
                )
            )!
            .Line;

    private static List<PublishedValue> Printed(Func<PublishedValue, bool> isWanted, int count)
    {
        var values = PublishedData.Values.Where(value => !value.IsQuoted && isWanted(value)).ToList();
        Assert.Equal(count, values.Count);
        return values;
    }
}
