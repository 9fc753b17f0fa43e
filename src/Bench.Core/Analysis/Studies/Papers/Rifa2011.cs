using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using static Bench.Core.Analysis.Studies.Amounts.CostMetric;
using static Bench.Core.Analysis.Studies.Claims.RatioCheck;
using static Bench.Core.Analysis.Studies.Papers.Rifa;

namespace Bench.Core.Analysis.Studies.Papers;

/// <summary>Time and energy of ciphers, hashes and signatures on two PDAs.</summary>
internal static class Rifa2011
{
    private const string BbReadsNothing =
        "As in the paper, BB alone is not charged for hashing the message. A real signature must read all of it, "
        + "and so has no such lead on long messages.";

    private const string Both = StudyImplementation.Both;
    private const string OnlyPlotted =
        "The paper only plots most of these values; "
        + "those shown as published come from its text and tables, or from the authors' letter.";

    private static readonly StudyImplementation Md5 = new("MD5", "md5");
    private static readonly StudyImplementation Sha1 = new("SHA-1", "sha1");
    private static readonly StudyImplementation[] Hashes =
    [
        Md5,
        Sha1,
        new("SHA-256", "sha256"),
        new("SHA-384", "sha384"),
        new("SHA-512", "sha512"),
    ];
    private static readonly StudyImplementation Rsa2048 = new("RSA-2048", "rsa-2048", "e=3");
    private static readonly StudyImplementation Dsa2048 = new("DSA-2048", "dsa-2048");
    private static readonly StudyImplementation Ecdsa224 = new("ECDSA-224", "ecdsa-p224");
    private static readonly StudyImplementation[] Eleven =
    [
        Rsa512,
        Rsa1024,
        Rsa2048,
        Dsa512,
        Dsa1024,
        Dsa2048,
        Ecdsa112,
        Ecdsa160,
        Ecdsa224,
        Bls,
        Bb,
    ];
    private static readonly string[] SignAndVerify = ["sign", "verify"];
    private static readonly FigureQuantity[] Rates =
    [
        new("Throughput", FigureUnit.BytesPerSecond),
        new("Data per joule", FigureUnit.BytesPerJoule),
    ];
    private static readonly FigureQuantity[] Costs =
    [
        new("Time", FigureUnit.Seconds),
        new("Energy", FigureUnit.Joules),
    ];
    private static readonly (StudyImplementation Subject, string Operation, int? Size)[] Repeated =
    [
        (Aes128, "encrypt", 10 * KiB),
        (Sha1, "hash", 10 * KiB),
        (Rsa1024, "sign", null),
        (Ecdsa160, "sign", null),
    ];

    public static Study Declare() =>
        new(Paper.Rifa2011, ["ipaq-3970", "hx2790"], TimeStatistic.Default)
        {
            Question =
                "Rifà-Pous and Herrera-Joancomartí asked in 2011 what ciphers, hashes and digital signatures cost a "
                + "handheld computer in time and energy, and how that compares with merely keeping it awake.",
            PrefersSystem = true,
            Figures = Exhibits(),
            Claims = [.. Claims(), .. EnergyClaims(), .. HeadlineClaims()],
            PlainTables =
            [
                new(
                    "Table 5: schemes of equal strength",
                    ["Level", "RSA and DSA, bits", "ECDSA, bits", "Pairings"],
                    ["low", "512", "112", ""],
                    ["middle", "1024", "160", "BLS, BB"],
                    ["high", "2048", "224", ""]
                ),
            ],
            Steps =
            [
                GuidedStep.Idle,
                GuidedStep.HalfScreen,
                GuidedStep.FullScreen,
                GuidedStep.Wifi,
                GuidedStep.Radio,
                Restore,
                GuidedStep.LowBattery,
            ],
            Rerun = [.. Repeated.Select(one => one.Subject.Case(one.Operation, one.Size))],
            Followed =
            [
                .. Followed,
                "Key generation is a mean, and DSA's includes the search for its primes, and BB's a pairing. "
                    + "Whole messages are hashed with SHA-1 for RSA, DSA and ECDSA.",
            ],
            Departures =
            [
                .. Departures,
                "BLS and BB hash the whole message, and with the system's SHA-256; the claims price them with the "
                    + "others' SHA-1 instead. The paper's BB costs the same at 1 KiB and 1 MiB, so it cannot have "
                    + "read all of it, and the two claims that BB signs fastest are judged without its hashing.",
                "The rerun on a low battery takes four cases and not all, so that the charge stays near 25 %.",
                "Table 5 is regrouped from the authors' letter; its symmetric key lengths were not available.",
            ],
            NotRepeated =
            [
                "Generating 2048-bit RSA and DSA keys, which the authors gave up on.",
                "Hash chains, which the abstract names and the paper does not measure.",
            ],
        };

    private static PaperFigure[] Exhibits() =>
        [
            new(
                "Device",
                "Figure 1",
                "mean power",
                "Load",
                [new("Power", FigureUnit.Watts)],
                [
                    new("System", null, Idle),
                    new("Screen, half", null, MetricExpression.OfBaseLoad("", BaseLoad.HalfScreen)),
                    new("Screen, full", null, Screen),
                    new("Wi-Fi, idle", null, Wifi),
                    new("Ciphers", null, Derived(CipherPower)),
                    new("Hashes", null, MetricExpression.Mean("", Hashes.Select(hash => hash.Power("hash", MiB)))),
                    new("Signatures", null, Derived(SignaturePower)),
                ]
            )
            {
                Chart = FigureChart.Dots,
                Remark =
                    "Every load but the system is on top of idle. This device's first four come from guided steps.",
            },
            RadioBytes("Section 3.1"),
            new(
                "Device",
                "Section 3.1",
                "cost at 25 % charge over that of the first run",
                "Case",
                [new("Time", FigureUnit.Number), new("Energy", FigureUnit.Number)],
                [
                    .. Repeated.Select(one => new FigureRow(
                        one.Subject.Time(one.Operation, one.Size).Label,
                        null,
                        [.. Metrics.Select(metric => LowOverFull(one.Subject.Cost(metric, one.Operation, one.Size)))]
                    )),
                    new("Mean", null, MeanLowOverFull(Time), MeanLowOverFull(Energy)),
                ]
            )
            {
                Remark = "The paper gives one rough mean and names no device for it.",
            },
            Lines("Table 3", Time),
            Lines("Table 4", Energy),
            new(
                "Ciphers",
                "Figure 2",
                "ciphers on 1 MiB, mean of both directions",
                "Cipher",
                Rates,
                [.. Ciphers.Select(cipher => RateRow(cipher, Both))]
            )
            {
                Chart = FigureChart.Dots,
            },
            new(
                "Ciphers",
                "Section 3.2",
                "time to encrypt 1 KiB",
                "Cipher",
                [Costs[0]],
                [.. Ciphers.Select(cipher => new FigureRow(cipher.Name, null, cipher.Time("encrypt", KiB)))]
            )
            {
                Devices = ["hx2790"],
            },
            new(
                "Hashes",
                "Figure 3",
                "hashes on 1 MiB",
                "Hash",
                Rates,
                [.. Hashes.Select(hash => RateRow(hash, "hash"))]
            )
            {
                Chart = FigureChart.Dots,
                Remark = OnlyPlotted,
            },
            new(
                "Hashes",
                "Section 3.3",
                "time of a hash as a fixed part and a part per byte",
                "Hash",
                [new("Fixed", FigureUnit.Seconds) { ShowsRatio = false }, new("Per byte", FigureUnit.SecondsPerByte)],
                [
                    .. from hash in Hashes
                    let line = MetricExpression.Line(hash.Name, Sizes, size => hash.Time("hash", size))
                    select new FigureRow(hash.Name, null, line.Fixed, line.PerByte),
                ]
            ),
            new(
                "Signatures",
                "Figure 4",
                "key generation",
                "Scheme",
                Costs,
                [
                    .. Eleven
                        .Except([Rsa2048, Dsa2048])
                        .Select(scheme => new FigureRow(scheme.Name, null, Keygen(scheme), Keygen(scheme, Energy))),
                    new("BB, without its pairing", null, Bb.Time("keygen"), Bb.Energy("keygen")),
                ]
            )
            {
                Chart = FigureChart.Dots,
                Remark = "The paper only plots these values.",
            },
            BareCosts("Figure 5", Time) with
            {
                IsMain = true,
            },
            BareCosts("Figure 6", Energy),
            WholeMessages("Table 6", Time),
            WholeMessages("Table 7", Energy),
            new(
                "Signatures",
                "Section 3.5",
                "the parts of BLS that bare signing leaves out",
                "Part",
                Costs,
                [
                    .. new[] { KiB, MiB }.Select(size => new FigureRow(
                        "Hash onto the group",
                        size,
                        [
                            .. Metrics.Select(metric =>
                                TypeA
                                    .Cost(metric, "hash-to-point", size)
                                    .OrAsPublished(Bls.Cost(metric, "hash-to-group", size))
                            ),
                        ]
                    )),
                    new(
                        "Compress a point",
                        null,
                        [
                            .. Metrics.Select(metric =>
                                TypeA.Cost(metric, "compress").OrAsPublished(Bls.Cost(metric, "compress"))
                            ),
                        ]
                    ),
                    new(
                        "Decompress a point",
                        null,
                        TypeA.Time("decompress").OrAsPublished(Bls.Time("compress")),
                        TypeA.Energy("decompress").OrAsPublished(MetricExpression.Unknown)
                    ),
                ]
            ),
            new(
                "Signatures",
                "Section 3.5",
                "the size from which hashing with SHA-1 and signing cost less than AES-128",
                "Scheme",
                [new("By time", FigureUnit.Bytes), new("By energy", FigureUnit.Bytes)],
                [
                    .. Eleven
                        .Except([Bls, Bb])
                        .Select(scheme => new FigureRow(
                            scheme.Name,
                            null,
                            [.. Metrics.Select(metric => Crossover(scheme, metric, Sha1.PerByte(metric, "hash", MiB)))]
                        )),
                ]
            )
            {
                Remark =
                    "The paper prints about 400 KiB for the hx2790 and names no pair of algorithms. "
                    + "There is no such size where a byte costs more to hash than to encrypt.",
            },
        ];

    private static Claim[] Claims() =>
        [
            new(
                "Idle Wi-Fi draws more than the screen, and the screen more than the system.",
                [.. Rising([Idle, Screen, Wifi])]
            ),
            new(
                "The screen's power is in proportion to its brightness.",
                [
                    About(
                        MetricExpression.OfBaseLoad("screen power at half brightness", BaseLoad.HalfScreen) / Screen,
                        0.5
                    ),
                ]
            ),
            SendingIsDearer,
            new(
                "On a low battery the same work takes more energy and no more time.",
                [new(MeanLowOverFull(Energy), Min: 1), new(MeanLowOverFull(Time), 1 / ToleranceFactor, ToleranceFactor)]
            ),
            new("Both AES key lengths outrun DES, on small inputs too.", [.. AesBeatsDes(Time)]),
            new("Both AES key lengths need less energy than DES.", [.. AesBeatsDes(Energy)]) { TimeGivesHint = true },
            new(
                "DES and 3DES have a larger fixed cost than AES.",
                [
                    .. from aes in new[] { Aes128, Aes256 }
                    from des in new[] { Des, TripleDes }
                    select Less(Line(aes, Time).Fixed, Line(des, Time).Fixed),
                ]
            ),
            TripleDesTriples,
            new(
                "AES-256 has about three quarters of the throughput of AES-128.",
                [About(Aes128.Time(Both, MiB) / Aes256.Time(Both, MiB), 0.75)]
            ),
            AesIsThrifty,
            new(
                "AES decrypts faster than it encrypts.",
                [
                    new(
                        (Aes128.Time("encrypt", MiB) / Aes128.Time("decrypt", MiB)).OrAsPublished(
                            1 + MetricExpression.Printed("aes-ecb", "decrypt", "vs-encrypt", "speed_gain")
                        ),
                        Min: 1
                    ),
                ]
            )
            {
                Devices = ["ipaq-3970"],
                Remark = "Said of the iPAQ 3970; on the hx2790 the two were level.",
            },
            Claim.Unchecked(
                "The faster PDA gains more than its clock rate explains, and needs half the energy.",
                "It compares the paper's two devices. The gain columns compare this one with each."
            ),
            new(
                "MD5 is the fastest hash.",
                [.. SmallestOf(Md5.Time("hash", MiB), Hashes.Select(hash => hash.Time("hash", MiB)))]
            )
            {
                LikelyReason =
                    "Today's processors have instructions for SHA-1 and SHA-256 and wide registers for SHA-512, and "
                    + "nothing for MD5.",
            },
            new(
                "MD5 and SHA-1 have at least twice the throughput of any of the ciphers.",
                [
                    .. from hash in Hashes[..2]
                    from cipher in Ciphers
                    select new RatioCheck(cipher.Time(Both, MiB) / hash.Time("hash", MiB), Min: 2),
                ]
            )
            {
                LikelyReason = "Today's processors have instructions for AES, which the system's library uses.",
            },
            new(
                "The SHA-2 hashes run at about the speed of AES.",
                [.. Hashes[2..].Select(hash => AboutEqual(hash.Time("hash", MiB), Aes128.Time(Both, MiB), 1.5))]
            ),
            new(
                "An ECDSA key is the quickest to make, then a pairing key, an RSA key and a DSA key.",
                [.. Rising([Keygen(Ecdsa160), Keygen(Bls)]), .. Rising([Keygen(Bb), Keygen(Rsa1024), Keygen(Dsa1024)])]
            ),
            new(
                "A BB key takes about three times as long to make as a BLS key.",
                [
                    About(
                        (Keygen(Bb) / Keygen(Bls)).OrAsPublished(
                            MetricExpression.Printed("bb-typea", "keygen", "vs-bls-typea", "time_ratio")
                        ),
                        3
                    ),
                ]
            ),
            new(
                "RSA is the faster to verify, and DSA the faster to sign.",
                [
                    .. RsaAgainstDsa(Rsa512, Dsa512),
                    .. RsaAgainstDsa(Rsa1024, Dsa1024),
                    .. RsaAgainstDsa(Rsa2048, Dsa2048),
                ]
            ),
            new(
                "Signing and verifying together take about as long with RSA as with DSA.",
                [
                    AboutEqual(Total(Rsa512), Total(Dsa512)),
                    AboutEqual(Total(Rsa1024), Total(Dsa1024)),
                    AboutEqual(Total(Rsa2048), Total(Dsa2048)),
                ]
            ),
            new(
                "At the two lower levels, signing and verifying take longer with ECDSA than with RSA or DSA.",
                [.. EcdsaIsDearest()]
            )
            {
                Devices = ["hx2790"],
            },
            new(
                "At the highest level, they take the least time with ECDSA.",
                [.. SmallestOf(Total(Ecdsa224), [Total(Rsa2048), Total(Dsa2048)])]
            ),
            LevelUp() with
            {
                Devices = ["hx2790"],
            },
            new(
                "The step to the highest level costs RSA and DSA a larger factor than the step before, and ECDSA a "
                    + "smaller.",
                [
                    Less(Step(Rsa512, Rsa1024), Step(Rsa1024, Rsa2048)),
                    Less(Step(Dsa512, Dsa1024), Step(Dsa1024, Dsa2048)),
                    Less(Step(Ecdsa160, Ecdsa224), Step(Ecdsa112, Ecdsa160)),
                ]
            ),
            new(
                "RSA-1024 takes the least time of its level to sign and verify.",
                [.. SmallestOf(Total(Rsa1024), [Total(Dsa1024), Total(Ecdsa160), Total(Bls), Total(Bb)])]
            )
            {
                Remark = "The paper's conclusion; in the authors' own figures DSA-1024 takes less.",
            },
            new("BLS and BB take longer than the other schemes of their level.", [.. PairingsAreDearest()]),
            new(
                "A pairing signature is short: BLS's is shorter than ECDSA-160's.",
                [Less(SignatureBytes(Bls).OrAsPublished(512 / 8), SignatureBytes(Ecdsa160).OrAsPublished(320 / 8))]
            )
            {
                Remark = "An element of the paper's own group has 512 bits, against ECDSA's 320.",
            },
            new("DSA-512 is the fastest to sign 1 KiB.", [.. Cheapest(Dsa512, "sign", KiB)]),
            new(
                "RSA-512 is the fastest to verify, at 1 KiB and at 1 MiB.",
                [.. Cheapest(Rsa512, "verify", KiB), .. Cheapest(Rsa512, "verify", MiB)]
            ),
            new(
                "BB is the fastest to sign 1 MiB.",
                [.. SmallestOf(BbUnread, Eleven.Except([Bb]).Select(other => OverSha1(other, "sign", MiB)))]
            )
            {
                Remark = BbReadsNothing,
            },
            new(
                "BB is the fastest to sign from some tens of KiB.",
                [.. SmallestOf(BbUnread, [Interpolated(Rsa1024), Interpolated(Dsa512)])]
            )
            {
                Remark =
                    "Judged at 100 KiB, on the line between the two sizes. "
                    + $"The paper's own lines cross at several hundred KiB. {BbReadsNothing}",
            },
            new("Signatures draw less power than ciphers.", [Less(SignaturePower, CipherPower)])
            {
                Devices = ["hx2790"],
            },
            BasicLoadDominates,
        ];

    private static IEnumerable<Claim> EnergyClaims() =>
        EnergyRankings()
            .Concat([
                new(
                    "At the highest level, signing and verifying need the least energy with ECDSA.",
                    [.. SmallestOf(Total(Ecdsa224, Energy), [Total(Rsa2048, Energy), Total(Dsa2048, Energy)])]
                ),
                new("DSA-512 needs the least energy to sign 1 KiB.", [.. Cheapest(Dsa512, "sign", KiB, Energy)]),
                new("RSA-512 needs the least energy to verify 1 KiB.", [.. Cheapest(Rsa512, "verify", KiB, Energy)]),
            ])
            .Select(claim => claim with { TimeGivesHint = true, Devices = ["hx2790"] });

    private static Claim[] HeadlineClaims() =>
        [
            SigningOvertakes(Time),
            SigningOvertakes(Energy) with
            {
                TimeGivesHint = true,
            },
            new(
                "At 25 % charge the same work takes about 16 % more energy.",
                [ChangeOfAbout(MeanLowOverFull(Energy), 16)]
            ),
            new(
                "Signatures draw about 10 % less power than ciphers.",
                [
                    ChangeOfAbout(
                        (SignaturePower / CipherPower).OrAsPublished(
                            1 - MetricExpression.Printed("", "asymmetric", "vs-symmetric", "power_decrease")
                        ),
                        -10
                    ),
                ]
            )
            {
                Devices = ["hx2790"],
            },
        ];

    private static Claim SigningOvertakes(CostMetric metric) =>
        new(
            $"From about 400 KiB, hashing and signing a message take less {(metric == Time ? "time" : "energy")} than encrypting it.",
            [
                Less(Sha1.PerByte(metric, "hash", MiB), Line(Aes128, metric).PerByte),
                CrossesAt(Crossover(Ecdsa224, metric, Sha1.PerByte(metric, "hash", MiB)), 400 * KiB),
            ]
        )
        {
            Devices = ["hx2790"],
            Remark =
                "The paper names no pair of algorithms. We take ECDSA-224 with SHA-1 against AES-128, which comes "
                + "nearest to 400 KiB in its own values.",
            LikelyReason = "With AES instructions a byte costs less to encrypt than to hash, so the costs never cross.",
        };

    private static PaperFigure BareCosts(string label, CostMetric metric) =>
        new(
            "Signatures",
            label,
            $"{(metric == Time ? "time" : "energy")} to sign and to verify, without hashing",
            "Scheme",
            [new("Sign", Costs[(int)metric].Unit), new("Verify", Costs[(int)metric].Unit)],
            [
                .. Eleven.Select(scheme => new FigureRow(
                    scheme.Name,
                    null,
                    Bare(scheme, metric, "sign"),
                    Bare(scheme, metric, "verify")
                )),
            ]
        )
        {
            Chart = FigureChart.Dots,
            Remark = OnlyPlotted,
        };

    private static PaperFigure WholeMessages(string label, CostMetric metric) =>
        new(
            "Signatures",
            label,
            $"{(metric == Time ? "throughput" : "data per joule")} on whole messages",
            "Scheme",
            [
                new("1 KiB", Rates[(int)metric].Unit),
                new("1 MiB", Rates[(int)metric].Unit),
                new("Rise per KiB", Rates[(int)metric].Unit) { ShowsRatio = false },
            ],
            [
                .. from operation in SignAndVerify
                from scheme in Eleven
                let small = Hashing(scheme).Rate(metric, operation, KiB)
                let large = Hashing(scheme).Rate(metric, operation, MiB)
                select new FigureRow($"{scheme.Name} {operation}", null, small, large, (large - small) / 1023),
            ]
        )
        {
            Remark =
                "Here BLS and BB hash with the system's SHA-256, which may use the processor's instructions, and the "
                + "others with their own library's SHA-1.",
        };

    private static StudyImplementation Hashing(StudyImplementation scheme) =>
        scheme with
        {
            Variant = scheme == Bls || scheme == Bb ? "hash=sha256" : $"{scheme.Variant};hash=sha1".TrimStart(';'),
        };

    private static MetricExpression Keygen(StudyImplementation scheme, CostMetric metric = Time)
    {
        var variant =
            scheme == Dsa512 || scheme == Dsa1024 ? "parameters=searched"
            : scheme == Bb ? "pairing=included"
            : scheme.Variant;
        return (scheme with { Variant = variant }).Cost(metric, "keygen");
    }

    private static FigureRow RateRow(StudyImplementation subject, string operation) =>
        new(subject.Name, null, subject.Rate(Time, operation, MiB), subject.Rate(Energy, operation, MiB));

    private static MetricExpression Derived(MetricExpression probe) =>
        probe.OrAsPublished(probe.WithProvenance(Provenance.Derived));

    private static MetricExpression LowOverFull(MetricExpression cost) => cost.AtLowCharge() / cost;

    private static MetricExpression MeanLowOverFull(CostMetric metric) =>
        MetricExpression
            .Mean(
                $"{(metric == Time ? "time" : "energy")} at low charge ÷ at first",
                Repeated.Select(one => LowOverFull(one.Subject.Cost(metric, one.Operation, one.Size)))
            )
            .OrAsPublished(
                metric == Energy
                    ? 1 + MetricExpression.Printed("", "crypto", "battery-25-percent-vs-full", "energy_increase")
                    : MetricExpression.Unknown
            );

    private static IEnumerable<RatioCheck> AesBeatsDes(CostMetric metric) =>
        from aes in new[] { Aes128, Aes256 }
        from size in new[] { 20, KiB, MiB }
        select Less(aes.Cost(metric, Both, size), Des.Cost(metric, Both, size));

    private static MetricExpression Step(StudyImplementation from, StudyImplementation to) =>
        (Total(to) / Total(from)).Named($"step to {to.Name}");

    private static IEnumerable<RatioCheck> Cheapest(
        StudyImplementation scheme,
        string operation,
        int size,
        CostMetric metric = Time
    ) =>
        SmallestOf(
            OverSha1(scheme, operation, size, metric),
            Eleven.Select(other => OverSha1(other, operation, size, metric))
        );

    // Our pairing schemes hash with the system's SHA-256, whose instructions would otherwise win them every long
    // message.
    private static MetricExpression OverSha1(
        StudyImplementation scheme,
        string operation,
        int size,
        CostMetric metric = Time
    ) =>
        Hashing(scheme).Cost(metric, operation, size) is var whole && (scheme == Bls || scheme == Bb)
            ? (scheme.Cost(metric, operation) + Sha1.Cost(metric, "hash", size))
                .WithProvenance(Provenance.Modelled)
                .OrAsPublished(whole)
                .Named(whole.Label)
            : whole;

    private static MetricExpression BbUnread =>
        Bb.Cost(Time, "sign").OrAsPublished(Hashing(Bb).Cost(Time, "sign", MiB)).Named("BB sign without hashing");

    private static MetricExpression Interpolated(StudyImplementation scheme) =>
        (((924 * OverSha1(scheme, "sign", KiB)) + (99 * OverSha1(scheme, "sign", MiB))) / 1023)
            .AsModelled()
            .Named($"{scheme.Name} sign 100 KiB")
            .In(FigureUnit.Seconds);
}
