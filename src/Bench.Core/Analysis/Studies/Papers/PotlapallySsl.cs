using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Tls;
using static Bench.Core.Analysis.Studies.Amounts.CostMetric;
using static Bench.Core.Analysis.Studies.Claims.RatioCheck;
using static Bench.Core.Analysis.Studies.Papers.Potlapally2006;

namespace Bench.Core.Analysis.Studies.Papers;

/// <summary>
/// The half of <see cref="Potlapally2006"/> that is about SSL, the radio and a sensor node's battery.
/// </summary>
internal static class PotlapallySsl
{
    public const string Pda = "ipaq-h3670";
    public const string Sensor = "sensor-mc68328";

    private const int KiB = 1 << 10;
    private const int MiB = 1 << 20;
    private const string Session = TlsOperation.ClientSession;
    private const string SharesOfTime =
        "The published shares are of energy. "
        + "This device's are of time, which is the same if all parts draw the same power.";
    private const string Download = "Download";
    private const int EqualStages = 256 * KiB;
    private const int SensorBitsPerSecond = 10_000;
    private const int ExchangedBytes = 128;

    public static readonly string[] Departures =
    [
        "Both ends of SSL run in memory on this device, so a session's energy has no radio in it. "
            + "The paper does not name the suite of Figures 10 to 12; ours is SSL 3.0 with RSA-1024, 3DES and SHA-1.",
        "The ECC suites exchange ephemeral keys on sect163k1 under TLS 1.0, where the paper's sums have static ones. "
            + "So each side also makes a key, and the server signs. The sums of operations follow the paper.",
        "No stack offers RC5 or Blowfish, so those suites are modelled from measured parts. "
            + "The AES suites use AES instructions where BouncyCastle has them. TLS 1.3 is added for comparison.",
        "Records hold up to 16 KiB, where the paper's counts imply 4 KiB, and the client sends no request.",
    ];

    private static readonly int[] Sizes = [KiB, 10 * KiB, 100 * KiB, MiB];
    private static readonly int[] StageSizes = [KiB, 10 * KiB, 100 * KiB, EqualStages, MiB];
    private static readonly int[] Batches = [256, 512, KiB, 2 * KiB, 4 * KiB];
    private static readonly StudyImplementation Ssl = new("SSL", "ssl3-rsa1024-3des");
    private static readonly StudyImplementation RsaSuite = new("RSA", "tls10-rsa1024-3des");
    private static readonly StudyImplementation EccSuite = new("ECC", "tls10-ecc163-3des");
    private static readonly StudyImplementation EccAes = new("ECC-AES-SHA", "tls10-ecc163-aes128");
    private static readonly StudyImplementation Modern = new("TLS 1.3, AES-GCM", "tls13-x25519-ecdsa-aes128gcm");
    private static readonly Role[] Roles =
    [
        new(TlsSide.Client, false),
        new(TlsSide.Client, true),
        new(TlsSide.Server, false),
        new(TlsSide.Server, true),
    ];
    private static readonly MetricExpression Send = MetricExpression.OfBaseLoad("a byte sent", BaseLoad.Send);
    private static readonly MetricExpression Receive = MetricExpression.OfBaseLoad("a byte received", BaseLoad.Receive);

    private static readonly (string Name, Func<TlsSplit, double> Share)[] Kinds =
    [
        ("Asymmetric", split => split.AsymmetricShare),
        ("Symmetric", split => split.SymmetricShare),
        ("Hash", split => split.HashShare),
        ("Other", split => split.OtherShare),
    ];

    public static PaperFigure[] Exhibits() =>
        [
            new(
                "SSL",
                "Figure 10",
                "handshake and record stage of a client's session",
                "Stage",
                [new("Share", FigureUnit.Fraction)],
                [
                    .. StageSizes.Select(size => new FigureRow(
                        "Handshake",
                        size,
                        Fact(size, facts => facts.Split!.HandshakeShare).OrAsPublished(PrintedHandshake(size))
                    )),
                    .. StageSizes.Select(size => new FigureRow(
                        "Record",
                        size,
                        Fact(size, facts => facts.Split!.RecordShare)
                            .OrAsPublished(size == MiB ? PrintedShare("record", size) : Rest(PrintedHandshake(size)))
                    )),
                ]
            )
            {
                Chart = FigureChart.Lines,
                SizeTitle = Download,
                Remark = $"{SharesOfTime} The paper has the stages equal at 256 KiB.",
            },
            new(
                "SSL",
                "Figure 11",
                "kinds of work in a client's session",
                "Work",
                [new("Share", FigureUnit.Fraction)],
                [
                    .. from kind in Kinds
                    from size in Sizes
                    select new FigureRow(
                        kind.Name,
                        size,
                        Fact(size, facts => kind.Share(facts.Split!)).OrAsPublished(PrintedKind(kind.Name, size))
                    ),
                ]
            )
            {
                Chart = FigureChart.Lines,
                SizeTitle = Download,
                Remark = SharesOfTime,
            },
            new(
                "SSL",
                "Figure 13",
                "handshakes",
                "Handshake",
                Costs("Whole", "Sum"),
                [
                    .. from role in Roles
                    from suite in new[] { RsaSuite, EccSuite }
                    select CostRow(
                        $"{suite.Name} {role.Name}",
                        null,
                        metric => Handshake(suite, role, metric),
                        metric => Sum(suite, role, metric)
                    ),
                ]
            )
            {
                Chart = FigureChart.Dots,
                Remark =
                    "The paper only plots whole handshakes. Sum adds up the public-key operations that it lists for "
                    + "each, with RSA encryption priced as a verification and decryption as a signature.",
            },
            new(
                "SSL",
                "Figure 14",
                "a client's session by suite",
                "Suite",
                Costs("Session"),
                [
                    .. Sizes.Select(size =>
                        CostRow(ModelledSuite.RsaRc5.Name, size, metric => Modelled(ModelledSuite.RsaRc5, size, metric))
                    ),
                    .. Sizes.Select(size =>
                        CostRow(ModelledSuite.EccBlowfish.Name, size, metric =>
                            Modelled(ModelledSuite.EccBlowfish, size, metric)
                        )
                    ),
                    .. from suite in new[] { EccSuite with { Name = "ECC-3DES-SHA" }, EccAes, Modern }
                    from size in Sizes
                    select CostRow(suite.Name, size, metric => suite.Cost(metric, Session, size)),
                ]
            )
            {
                Chart = FigureChart.Lines,
                SizeTitle = Download,
                Remark =
                    $"{OnlyPlotted} It has Blowfish pass AES at 7.9 KB, and RSA with RC5 pass ECC with 3DES at 21 KB.",
            },
            new(
                "Radio",
                "Table 7",
                "a client's bytes on the wire",
                "Records",
                [new("Sent", FigureUnit.Bytes), new("Received", FigureUnit.Bytes)],
                [
                    .. from size in Sizes
                    from type in WireCount.Types.Append(null)
                    select new FigureRow(
                        type ?? "total",
                        size,
                        Wire(TlsSide.Client, type, size),
                        Wire(TlsSide.Server, type, size)
                    ),
                ]
            )
            {
                Remark = "The paper's change-cipher-spec and alert columns look swapped, and are given as printed.",
            },
            Rifa.RadioBytes("Section 5.2.2") with
            {
                Topic = "Radio",
            },
            new(
                "Radio",
                "Table 8",
                "radio energy of a download",
                "Download",
                [
                    new("Without SSL", FigureUnit.Joules),
                    new("With SSL", FigureUnit.Joules),
                    new("Overhead", FigureUnit.Joules) { ShowsRatio = false },
                ],
                [
                    .. Sizes.Select(size => new FigureRow(
                        ByteSize.Format(size),
                        null,
                        RadioEnergy(size, "without-ssl", cost => cost.WithoutJoules),
                        RadioEnergy(size, "with-ssl", cost => cost.WithJoules),
                        RadioEnergy(size, "overhead", cost => cost.Joules)
                    )),
                ]
            )
            {
                Remark = "This device's figures need the radio step.",
            },
            new(
                "Radio",
                "Figure 12",
                "radio overhead of SSL",
                "Protocol",
                [new("Overhead", FigureUnit.Fraction)],
                [.. Sizes.Select(size => new FigureRow("SSL", size, RelativeOverhead(size)))]
            )
            {
                Chart = FigureChart.Lines,
                SizeTitle = Download,
                Remark = "Each device's bytes, priced at the paper's energy for a byte sent and received.",
            },
            new(
                "Sensor node",
                "Figure 1",
                "key exchanges a second on a full 10 kbit/s link",
                "Link",
                [new("Exchanges a second", FigureUnit.Number)],
                [.. Batches.Select(bytes => new FigureRow("10 kbit/s", bytes, Exchanges(bytes)))]
            )
            {
                Devices = [Sensor],
                Chart = FigureChart.Lines,
                SizeTitle = "Bytes under one key",
                Remark = "The link alone decides this, so there is nothing to measure.",
            },
            new(
                "Sensor node",
                "Figure 2",
                "battery life with encryption over life without",
                "Cipher",
                [new("Battery life", FigureUnit.Fraction)],
                [.. Batches.Select(bytes => new FigureRow("Encrypted", bytes, Life(bytes)))]
            )
            {
                Devices = [Sensor],
                Chart = FigureChart.Lines,
                SizeTitle = "Bytes under one key",
                Remark =
                    "Our reconstruction: a key exchange handles 1,024 bits, which the paper leaves open. "
                    + "This device's figures take an RSA-1024 public operation, 3DES and the radio step.",
            },
        ];

    public static Claim[] Claims() =>
        [
            .. new Claim[]
            {
                new(
                    "By the sum of its operations, RSA is the cheaper for a client that does not authenticate, and "
                        + "ECC in every other role.",
                    [.. Winners(Sum)]
                ),
                new(
                    "In whole handshakes, too, RSA wins only for a client that does not authenticate.",
                    [.. Winners(Handshake)]
                )
                {
                    Remark = "Our ECC handshake has ephemeral keys, which count against it.",
                },
                new(
                    "The handshake takes most of a 1 KiB session's energy, and the record stage most of a 1 MiB one's.",
                    [new(HandshakeShare(KiB), Min: 0.5), new(HandshakeShare(MiB), Max: 0.5)]
                ),
                new(
                    "Cryptography's share of a session falls as the download grows.",
                    [Less(Share("Other", KiB), Share("Other", MiB))]
                ),
                new(
                    "The work shifts from asymmetric at 1 KiB to symmetric at 1 MiB.",
                    [new(Share("Asymmetric", KiB), Min: 0.5), Less(Share("Asymmetric", MiB), Share("Symmetric", MiB))]
                ),
                new(
                    "Hashing is a minor part of a session: under a fifth.",
                    [.. Sizes.Select(size => new RatioCheck(Share("Hash", size), Max: 0.2))]
                ),
                new(
                    "RSA with RC5 is cheaper than ECC with 3DES on large downloads.",
                    [Less(Modelled(ModelledSuite.RsaRc5, MiB, Energy), EccSuite.Energy(Session, MiB))]
                ),
                new(
                    "With ECC, Blowfish is cheaper than AES on large downloads.",
                    [Less(Modelled(ModelledSuite.EccBlowfish, MiB, Energy), EccAes.Energy(Session, MiB))]
                ),
            }.Select(claim => claim with { TimeGivesHint = true }),
            new(
                "SSL's relative radio overhead falls as the download grows.",
                [.. Rising(Sizes.OrderDescending().Select(RelativeOverhead))]
            )
            {
                Remark = "Judged on this run's bytes, at the paper's energy for each.",
            },
            new(
                "The sensor node's battery lasts under half as long when keys change every 4 KiB or sooner.",
                [.. new[] { KiB, 4 * KiB }.Select(bytes => new RatioCheck(Life(bytes), Max: 0.5))]
            )
            {
                Devices = [Sensor],
                Remark = "With the paper's inputs this needs a key exchange of over 10,000 bits; we take 1,024.",
            },
            new("The sensor node exchanges keys nearly five times a second at 1 KiB a key.", [About(Exchanges(KiB), 5)])
            {
                Devices = [Sensor],
                Remark = "Its 10 kbit/s link carries 1.22 such batches a second.",
            },
        ];

    private static MetricExpression Fact(int size, Func<TlsFacts, double> read) =>
        new("", evidence =>
            evidence.Facts(Ssl.Case(Session, size))?.Tls is { } facts ? SourcedEstimate.Exact(read(facts)) : null
        );

    private static MetricExpression PrintedShare(string part, int size) =>
        MetricExpression.Printed("ssl", "transaction", part, "energy_share", size);

    private static MetricExpression Rest(MetricExpression share) => (1 - share).WithProvenance(Provenance.Derived);

    private static MetricExpression PrintedHandshake(int size) =>
        size switch
        {
            MiB => Rest(PrintedShare("record", size)),

            // One half, on the device for which the paper prints this as the size where the stages are equal.
            EqualStages => (
                MetricExpression.Printed("ssl", "transaction", "handshake-vs-record", "energy_crossover")
                / (2 * EqualStages)
            ).WithProvenance(Provenance.Derived),
            _ => PrintedShare("handshake", size),
        };

    private static MetricExpression PrintedKind(string kind, int size) =>
        kind switch
        {
            "Other" => Rest(
                size == MiB
                    ? PrintedShare("symmetric-of-total", size) / PrintedShare("symmetric-of-crypto", size)
                    : PrintedShare("crypto-of-total", size)
            ),
            _ => PrintedShare($"{kind.ToLowerInvariant()}-of-total", size),
        };

    // A session's energy over itself is 1, with the run's uncertainty, and unknown without an energy source.
    private static MetricExpression Share(string kind, int size) =>
        (
            Fact(size, facts => Kinds.Single(one => one.Name == kind).Share(facts.Split!))
            * Ssl.Energy(Session, size)
            / Ssl.Energy(Session, size)
        )
            .WithProvenance(Provenance.Modelled)
            .OrAsPublished(PrintedKind(kind, size))
            .Named($"{kind.ToLowerInvariant()} share at {ByteSize.Format(size)}");

    private static MetricExpression HandshakeShare(int size) =>
        (Ssl.Energy(TlsOperation.ClientHandshake) / Ssl.Energy(Session, size)).OrAsPublished(PrintedHandshake(size));

    private static MetricExpression Handshake(StudyImplementation suite, Role role, CostMetric metric) =>
        (suite with { Variant = role.IsMutual ? "auth=mutual" : "" })
            .Cost(metric, role.Side == TlsSide.Client ? TlsOperation.ClientHandshake : TlsOperation.ServerHandshake)
            .Named($"{suite.Name} {role.Name} energy");

    private static MetricExpression Sum(StudyImplementation suite, Role role, CostMetric metric)
    {
        var signer = suite == RsaSuite ? Rsa : Ecdsa;
        var (sign, verify) = (signer.Cost(metric, "sign"), signer.Cost(metric, "verify"));
        var exchange =
            suite == EccSuite ? Ecdh.Cost(metric, "agree")
            : role.Side == TlsSide.Client ? verify
            : sign;
        var sum = role switch
        {
            (TlsSide.Client, false) => verify + exchange,
            (TlsSide.Client, true) => verify + exchange + sign,
            (_, false) => exchange,
            _ => exchange + (2 * verify),
        };
        return sum.AsModelled().Named($"{suite.Name} {role.Name} energy");
    }

    private static IEnumerable<RatioCheck> Winners(
        Func<StudyImplementation, Role, CostMetric, MetricExpression> cost
    ) =>
        Roles.Select(role =>
            role == Roles[0]
                ? Less(cost(RsaSuite, role, Energy), cost(EccSuite, role, Energy))
                : Less(cost(EccSuite, role, Energy), cost(RsaSuite, role, Energy))
        );

    private static MetricExpression Modelled(ModelledSuite suite, int size, CostMetric metric) =>
        new($"{suite.Name} {ByteSize.Format(size)} energy", evidence => evidence.Cost(suite, size, metric));

    private static MetricExpression Wire(TlsSide sender, string? type, int size) =>
        Fact(size, facts => facts.BytesFrom(sender, type))
            .OrAsPublished(
                MetricExpression.Printed(
                    "ssl",
                    sender == TlsSide.Client ? "send" : "receive",
                    type switch
                    {
                        null => "total",
                        WireCount.ApplicationData => "record",
                        _ => type,
                    },
                    "bytes",
                    size
                )
            );

    private static MetricExpression Overhead(
        int size,
        MetricExpression send,
        MetricExpression receive,
        Func<RadioOverhead, double> pick
    ) =>
        MetricExpression.Formula(
            $"overhead at {ByteSize.Format(size)}",
            [send, receive, Wire(TlsSide.Client, null, size), Wire(TlsSide.Server, null, size)],
            parts => pick(new Radio(parts[0], parts[1]).Overhead(new Traffic(parts[2], parts[3]), new Traffic(0, size)))
        );

    private static MetricExpression RadioEnergy(int size, string printedAs, Func<RadioOverhead, double> pick) =>
        Overhead(size, Send, Receive, pick)
            .OrAsPublished(MetricExpression.Printed("ssl", "radio", printedAs, "energy", size));

    private static MetricExpression RelativeOverhead(int size) =>
        Overhead(
            size,
            PublishedData.Device(Pda).SendJoulesPerByte!.Value,
            PublishedData.Device(Pda).ReceiveJoulesPerByte!.Value,
            cost => cost.Percent / 100
        );

    private static MetricExpression Exchanges(int bytes) =>
        MetricExpression
            .Unknown.OrAsPublished(
                ((MetricExpression)BatteryLife.ExchangesPerSecond(SensorBitsPerSecond, bytes)).AsModelled()
            )
            .Named($"exchanges a second at {ByteSize.Format(bytes)}");

    private static MetricExpression Life(int bytes) =>
        MetricExpression.Formula(
            $"battery life at {ByteSize.Format(bytes)} a key ÷ without encryption",
            [
                Send.OrAsPublished(SensorCost("radio-send")),
                Rsa.Energy("verify").OrAsPublished(ExchangedBytes * SensorCost("asymmetric")),
                PerByte(TripleDes).OrAsPublished(SensorCost("symmetric")),
            ],
            parts => new BatteryLife(ChargeJoules: 1, parts[0], new CostLine(parts[1], parts[2])).Ratio(bytes)
        );

    private static MetricExpression SensorCost(string operation) =>
        MetricExpression.Printed("", operation, "quoted", "energy_per_bit");

    private sealed record Role(TlsSide Side, bool IsMutual)
    {
        public string Name =>
            (Side == TlsSide.Client ? "client" : "server") + (IsMutual ? ", client authenticated" : "");
    }
}
