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
    private const string OverSocket = "Sessions cross a loopback socket, unless the run has only in-memory ones.";
    private const string Download = "Download";
    private const int EqualStages = 256 * KiB;
    private const int SensorBitsPerSecond = 10_000;
    private const int ExchangedBytes = 128;
    private const int Kibibit = 128;
    private const string InKilobits =
        "The paper prints its batches in KB. Its results follow only if they are kilobits, like its other "
        + "quantities, and a key exchange's 1,024 bits are sent too. That reading is our inference.";
    private const string JudgedOnTime = "Judged on shares of time, over a loopback socket.";
    private const string StaticKeys =
        "The ECC handshake is taken without the work of its ephemeral key, which the paper's does not have.";

    public static readonly string[] Departures =
    [
        "The paper does not name the suite of Figures 10 to 12; ours is SSL 3.0 with RSA-1024, 3DES and SHA-1. Its "
            + "sessions cross a loopback socket, so they hold both ends' socket calls, and no driver or radio. "
            + "The other suites run in memory.",
        "The ECC suites exchange ephemeral keys on sect163k1 under TLS 1.0, where the paper's sums have static ones. "
            + "So each side also makes a key, which the server signs and the client verifies. The tables include "
            + "that work, and the claims take it off.",
        "No stack offers RC5 or Blowfish, so those suites are modelled from measured parts. "
            + "The AES suites use AES instructions where BouncyCastle has them. TLS 1.3 is added for comparison.",
        "Records hold up to 16 KiB, where the paper's counts imply 4 KiB, and the client sends no request.",
    ];

    private static readonly int[] Sizes = [KiB, 10 * KiB, 100 * KiB, MiB];
    private static readonly int[] StageSizes = [KiB, 10 * KiB, 100 * KiB, EqualStages, MiB];
    private static readonly int[] Batches = [Kibibit, 2 * Kibibit, 4 * Kibibit, 8 * Kibibit, 16 * Kibibit];
    private static readonly StudyImplementation Ssl = new("SSL", "ssl3-rsa1024-3des", "transport=loopback");
    private static readonly StudyImplementation InMemory = Ssl with { Variant = "" };
    private static readonly StudyImplementation EphemeralKey = new("ECDH-163k", "ecdh-sect163k1");
    private static readonly StudyImplementation KeySignature = new("ECDSA-163k", "ecdsa-sect163k1");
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
                        Part(size, split => split.HandshakeShare).OrAsPublished(PrintedHandshake(size))
                    )),
                    .. StageSizes.Select(size => new FigureRow(
                        "Record",
                        size,
                        Part(size, split => split.RecordShare)
                            .OrAsPublished(size == MiB ? PrintedShare("record", size) : Rest(PrintedHandshake(size)))
                    )),
                ]
            )
            {
                Chart = FigureChart.Lines,
                SizeTitle = Download,
                Remark = $"{SharesOfTime} {OverSocket} The paper has the stages equal at 256 KiB.",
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
                        Part(size, kind.Share).OrAsPublished(PrintedKind(kind.Name, size))
                    ),
                ]
            )
            {
                Chart = FigureChart.Lines,
                SizeTitle = Download,
                Remark = $"{SharesOfTime} {OverSocket}",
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
                        CostRow(ModelledSuite.RsaRc5.Name, size, metric =>
                            Modelled(ModelledSuite.RsaRc5, Roles[0], size, metric)
                        )
                    ),
                    .. Sizes.Select(size =>
                        CostRow(ModelledSuite.EccBlowfish.Name, size, metric =>
                            Modelled(ModelledSuite.EccBlowfish, Roles[0], size, metric)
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
                "SSL",
                "Figure 14, other roles",
                "sessions in which the device uses its private key",
                "Suite and role",
                Costs("Session"),
                [
                    .. from role in Roles[1..3]
                    from size in Sizes
                    select CostRow($"{ModelledSuite.RsaRc5.Name}, {role.Name}", size, metric =>
                        Modelled(ModelledSuite.RsaRc5, role, size, metric)
                    ),
                    .. from role in Roles[1..3]
                    from size in Sizes
                    select CostRow($"ECC-3DES-SHA, {role.Name}", size, metric =>
                        SessionOf(EccSuite, role, size, metric)
                    ),
                ]
            )
            {
                Chart = FigureChart.Lines,
                SizeTitle = Download,
                Remark = "RSA's handshake is the dearer only in such a role, so only there can the two suites cross.",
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
                Remark = $"The link alone decides this, so there is nothing to measure. {InKilobits}",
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
                    $"{InKilobits} "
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
                    [.. Winners(StaticHandshake)]
                )
                {
                    Remark = StaticKeys,
                },
                new(
                    "The handshake takes most of a 1 KiB session's energy, and the record stage most of a 1 MiB one's.",
                    [new(HandshakeShare(KiB), Min: 0.5), Under(HandshakeShare(MiB), 0.5)]
                ),
            }.Select(claim => claim with { TimeGivesHint = true }),
            new(
                "Cryptography's share of a session falls as the download grows.",
                [Less(Share("Other", KiB), Share("Other", MiB))]
            )
            {
                Remark = JudgedOnTime,
                LikelyReason =
                    "A loopback socket moves a byte for far less than 3DES encrypts it; a Wi-Fi driver did not.",
            },
            new(
                "The work shifts from asymmetric at 1 KiB to symmetric at 1 MiB.",
                [
                    Less(Share("Symmetric", KiB), Share("Asymmetric", KiB)),
                    Less(Share("Asymmetric", MiB), Share("Symmetric", MiB)),
                ]
            )
            {
                Remark = JudgedOnTime,
                LikelyReason = "Wide multipliers have sped RSA up far more than the rest of a handshake.",
            },
            new(
                "Hashing is a minor part of a session: under a fifth.",
                [.. Sizes.Select(size => new RatioCheck(Share("Hash", size), Max: 0.2) { Ceiling = 0.5 })]
            )
            {
                Remark = JudgedOnTime,
            },
            new(
                "RSA with RC5 is cheaper than ECC with 3DES on large downloads.",
                [Less(Modelled(ModelledSuite.RsaRc5, Roles[0], MiB, Energy), EccSuite.Energy(Session, MiB))]
            )
            {
                TimeGivesHint = true,
            },
            new(
                "With ECC, Blowfish is cheaper than AES on large downloads.",
                [Less(Modelled(ModelledSuite.EccBlowfish, Roles[0], MiB, Energy), EccAes.Energy(Session, MiB))]
            )
            {
                TimeGivesHint = true,
                LikelyReason = "Today's processors have instructions for AES, and none for Blowfish.",
            },
            new(
                "SSL's relative radio overhead falls as the download grows.",
                [.. Rising(Sizes.OrderDescending().Select(RelativeOverhead))]
            )
            {
                Remark = "Judged on this run's bytes, at the paper's energy for each.",
            },
            new(
                "The sensor node's battery lasts under half as long when keys change every 4 kilobits or sooner.",
                [Under(Life(Kibibit), 0.5), Under(Life(4 * Kibibit), 0.5)]
            )
            {
                Devices = [Sensor],
                Remark = InKilobits,
            },
            new(
                "The sensor node exchanges keys nearly five times a second at 1 kilobit a key, and about twice at 4.",
                [About(Exchanges(Kibibit), 5), About(Exchanges(4 * Kibibit), 2)]
            )
            {
                Devices = [Sensor],
                IsTestable = false,
                Remark = $"The link alone decides this. {InKilobits}",
            },
            .. Crossovers().Select(claim => claim with { TimeGivesHint = true, Devices = [Pda] }),
        ];

    private static Claim[] Crossovers() =>
        [
            new(
                "The record stage overtakes the handshake at about 256 KB.",
                [CrossesAt(EqualStagesAt(), EqualStages) with { Floor = KiB }]
            )
            {
                Remark = "It is reversed if the handshake is the smaller part even of a 1 KiB session.",
            },
            new(
                "With ECC, Blowfish becomes cheaper than AES at about 7.9 KB.",
                Overtakes(
                    (ModelledSuite.EccBlowfish.Name, size =>
                        Modelled(ModelledSuite.EccBlowfish, Roles[0], size, Energy)
                    ),
                    (EccAes.Name, size => EccAes.Energy(Session, size)),
                    7.9 * KiB,
                    "ecc-blowfish-sha1-vs-ecc-aes-sha"
                )
            ),
            new(
                "RSA with RC5 becomes cheaper than ECC with 3DES at about 21 KB.",
                Overtakes(
                    (ModelledSuite.RsaRc5.Name, size => Modelled(ModelledSuite.RsaRc5, Roles[1], size, Energy)),
                    ("ECC-3DES-SHA", size =>
                        WithStaticKeys(SessionOf(EccSuite, Roles[1], size, Energy), Roles[1], Energy)
                    ),
                    21 * KiB,
                    "rsa-rc5-sha1-vs-ecc-3des-sha"
                )
            )
            {
                Remark =
                    $"Judged for a client that authenticates, since otherwise RSA wins at every size. {StaticKeys}",
            },
        ];

    // The first suite must start dearer and grow more slowly, or the two never cross.
    private static RatioCheck[] Overtakes(
        (string Name, Func<int, MetricExpression> Cost) suite,
        (string Name, Func<int, MetricExpression> Cost) rival,
        double bytes,
        string printedAs
    )
    {
        var line = MetricExpression.Line(suite.Name, [KiB, MiB], suite.Cost);
        var rivalLine = MetricExpression.Line(rival.Name, [KiB, MiB], rival.Cost);
        var crossover = MetricExpression.Formula(
            $"the size from which {suite.Name} is the cheaper",
            [line.Fixed, line.PerByte, rivalLine.Fixed, rivalLine.PerByte],
            parts => new CostLine(parts[0], parts[1]).Crossover(new CostLine(parts[2], parts[3]))
        );
        return
        [
            Less(line.PerByte, rivalLine.PerByte),
            Less(rivalLine.Fixed, line.Fixed),
            CrossesAt(crossover.OrAsPublished(PrintedCrossover(printedAs)), bytes),
        ];
    }

    private static MetricExpression EqualStagesAt()
    {
        var handshake = Ssl.Energy(TlsOperation.ClientHandshake);
        var recordsPerByte = (Ssl.Energy(Session, MiB) - handshake) / MiB;
        return (handshake / recordsPerByte)
            .WithProvenance(Provenance.Modelled)
            .OrAsPublished(PrintedCrossover("handshake-vs-record"))
            .Named("the size at which the two stages are equal");
    }

    private static MetricExpression PrintedCrossover(string variant) =>
        MetricExpression.Printed("ssl", "transaction", variant, "energy_crossover");

    private static MetricExpression PartOf(StudyImplementation suite, int size, Func<TlsSplit, double> part) =>
        new("", evidence => evidence.ShareOf(suite.Case(Session, size), part)) { Unit = FigureUnit.Fraction };

    private static MetricExpression Part(int size, Func<TlsSplit, double> part) =>
        PartOf(Ssl, size, part).OrInOlderRuns(PartOf(InMemory, size, part));

    private static MetricExpression Fact(int size, Func<TlsFacts, double> read)
    {
        return Of(Ssl).OrInOlderRuns(Of(InMemory));

        MetricExpression Of(StudyImplementation suite) =>
            new("", evidence =>
                evidence.Facts(suite.Case(Session, size))?.Tls is { } facts ? SourcedEstimate.Exact(read(facts)) : null
            );
    }

    private static MetricExpression PrintedShare(string part, int size) =>
        MetricExpression.Printed("ssl", "transaction", part, "energy_share", size);

    private static MetricExpression Rest(MetricExpression share) => (1 - share).WithProvenance(Provenance.Derived);

    private static MetricExpression PrintedHandshake(int size) =>
        size switch
        {
            MiB => Rest(PrintedShare("record", size)),

            // One half, on the device for which the paper prints this as the size where the stages are equal.
            EqualStages => (PrintedCrossover("handshake-vs-record") / (2 * EqualStages)).WithProvenance(
                Provenance.Derived
            ),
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

    private static MetricExpression Share(string kind, int size) =>
        PartOf(Ssl, size, Kinds.Single(one => one.Name == kind).Share)
            .WithProvenance(Provenance.Modelled)
            .OrAsPublished(PrintedKind(kind, size))
            .Named($"{kind.ToLowerInvariant()} share at {ByteSize.Format(size)}");

    private static MetricExpression HandshakeShare(int size) =>
        (Ssl.Energy(TlsOperation.ClientHandshake) / Ssl.Energy(Session, size))
            .OrAsPublished(PrintedHandshake(size))
            .Named($"the handshake's share at {ByteSize.Format(size)}")
            .In(FigureUnit.Fraction);

    private static MetricExpression SessionOf(StudyImplementation suite, Role role, int size, CostMetric metric) =>
        (suite with { Variant = role.Variant }).Cost(metric, TlsOperation.Session(role.Side), size);

    private static MetricExpression StaticHandshake(StudyImplementation suite, Role role, CostMetric metric) =>
        Handshake(suite, role, metric) is var whole && suite == EccSuite ? WithStaticKeys(whole, role, metric) : whole;

    // A static key is neither made, signed nor verified in the handshake.
    private static MetricExpression WithStaticKeys(MetricExpression cost, Role role, CostMetric metric)
    {
        var signature = KeySignature.Cost(metric, role.Side == TlsSide.Client ? "verify" : "sign");
        return (cost - EphemeralKey.Cost(metric, "keygen") - signature).AsModelled().Named(cost.Label);
    }

    private static MetricExpression Handshake(StudyImplementation suite, Role role, CostMetric metric) =>
        (suite with { Variant = role.Variant })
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

    private static MetricExpression Modelled(ModelledSuite suite, Role role, int size, CostMetric metric) =>
        new($"{suite.Name} {ByteSize.Format(size)} energy", evidence =>
            evidence.Cost(suite with { Variant = role.Variant }, role.Side, size, metric)
        )
        {
            Unit = metric == Time ? FigureUnit.Seconds : FigureUnit.Joules,
        };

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
            )
            .In(FigureUnit.Fraction);

    private static MetricExpression Exchanges(int bytes) =>
        MetricExpression
            .Unknown.OrAsPublished(
                (
                    (MetricExpression)BatteryLife.ExchangesPerSecond(SensorBitsPerSecond, bytes + ExchangedBytes)
                ).AsModelled()
            )
            .Named($"exchanges a second at {ByteSize.Format(bytes)}");

    private static MetricExpression Life(int bytes) =>
        MetricExpression
            .Formula(
                $"battery life at {ByteSize.Format(bytes)} a key ÷ without encryption",
                [
                    Send.OrAsPublished(SensorCost("radio-send")),
                    Rsa.Energy("verify").OrAsPublished(ExchangedBytes * SensorCost("asymmetric")),
                    PerByte(TripleDes).OrAsPublished(SensorCost("symmetric")),
                ],
                parts =>
                {
                    var exchange = parts[1] + (ExchangedBytes * parts[0]);
                    return new BatteryLife(ChargeJoules: 1, parts[0], new CostLine(exchange, parts[2])).Ratio(bytes);
                }
            )
            .In(FigureUnit.Fraction);

    private static MetricExpression SensorCost(string operation) =>
        MetricExpression.Printed("", operation, "quoted", "energy_per_bit");

    private sealed record Role(TlsSide Side, bool IsMutual)
    {
        public string Variant => IsMutual ? "auth=mutual" : "";

        public string Name =>
            (Side == TlsSide.Client ? "client" : "server") + (IsMutual ? ", client authenticated" : "");
    }
}
