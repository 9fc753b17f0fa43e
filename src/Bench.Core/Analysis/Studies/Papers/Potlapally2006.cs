using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using static Bench.Core.Analysis.Studies.Amounts.CostMetric;
using static Bench.Core.Analysis.Studies.Claims.RatioCheck;

namespace Bench.Core.Analysis.Studies.Papers;

/// <summary>
/// The energy of algorithms on one PDA. The paper's other half, SSL, is in <see cref="PotlapallySsl"/>.
/// </summary>
internal static class Potlapally2006
{
    public const string OnlyPlotted = "The paper only plots these values.";

    // The paper names no size for its costs per byte, but this one for its AES builds.
    private const int Message = 60 << 10;

    public static readonly StudyImplementation Rsa = new("RSA-1024", "rsa-1024", "e=3");
    public static readonly StudyImplementation Ecdsa = new("ECDSA-163", "ecdsa-sect163r2");
    public static readonly StudyImplementation Ecdh = new("ECDH-163", "ecdh-sect163r2");
    public static readonly StudyImplementation TripleDes = new("3DES", "3des-ecb");

    private static readonly StudyImplementation Dsa = new("DSA-1024", "dsa-1024");
    private static readonly StudyImplementation[] Curves =
    [
        Ecdsa,
        .. new[] { 193, 233, 283, 409 }.Select(bits => new StudyImplementation($"ECDSA-{bits}", $"ecdsa-sect{bits}r1")),
    ];
    private static readonly StudyImplementation Dh512 = new("DH-512", "dh-512", "exponent=full");
    private static readonly StudyImplementation Dh1024 = new("DH-1024", "dh-1024", "exponent=full");
    private static readonly StudyImplementation Ladder = new(
        "Montgomery",
        "ecmul-sect163r2",
        "method=ladder",
        Provider.Builtin
    );
    private static readonly StudyImplementation NewPoint = new("wNAF, new point", "ecmul-sect163r2");
    private static readonly StudyImplementation SamePoint = new("wNAF, same point", "ecmul-sect163r2", "point=reused");
    private static readonly StudyImplementation[] Hashes =
    [
        new("MD4", "md4"),
        new("MD5", "md5"),
        new("SHA-0", "sha0", Provider: Provider.Builtin),
        new("SHA-1", "sha1"),
        new("HMAC", "hmac-sha1"),
        new("MD2", "md2"),
    ];
    private static readonly StudyImplementation[] HmacKeys =
    [
        .. new[] { 0, 32, 64, 96, 128 }.Select(bits => new StudyImplementation(
            $"HMAC, {bits}-bit key",
            "hmac-sha1",
            $"key-bits={bits}"
        )),
    ];
    private static readonly int[] AesKeys = [128, 192, 256];
    private static readonly string[] Modes = ["ecb", "cbc", "cfb", "ofb"];
    private static readonly string[] MiddleModes = ["cbc", "ofb"];
    private static readonly string[] SignatureSteps = ["keygen", "sign", "verify"];
    private static readonly string[] ExchangeSteps = ["keygen", "agree"];
    private static readonly int[] TableCounts = [1, 4];
    private static readonly string[] Unrollings = ["none", "partial", "full"];
    private static readonly int[] Rc5Keys = [64, 128, 256];
    private static readonly int[] Rc5Rounds = [8, 12, 16, 20];
    private static readonly StudyImplementation Blowfish = new("Blowfish", "blowfish-128-ecb");
    private static readonly StudyImplementation Idea = new("IDEA", "idea-ecb");
    private static readonly StudyImplementation Rc4 = new("RC4", "rc4");
    private static readonly StudyImplementation[] Ciphers =
    [
        new("DES", "des-ecb"),
        TripleDes,
        Idea,
        new("CAST5", "cast5-ecb"),
        Aes(128),
        new("RC2", "rc2-128-ecb"),
        Rc4,
        Rc5(16),
        Blowfish,
    ];

    public static Study Declare() =>
        new(Paper.Potlapally2006, [PotlapallySsl.Pda, PotlapallySsl.Sensor], TimeStatistic.Default)
        {
            Question =
                "Potlapally and others asked in 2006 how much energy a handheld computer spends on cryptographic "
                + "algorithms and on a secure web connection (SSL), and which choices save some.",
            PrefersSystem = true,
            Figures = [.. Exhibits(), .. PotlapallySsl.Exhibits()],
            Claims = [.. Claims().Select(claim => claim with { TimeGivesHint = true }), .. PotlapallySsl.Claims()],
            PlainTables =
            [
                new(
                    "Table 5: texts needed to break RC5, as powers of two (quoted by the paper)",
                    ["Attack", "4 rounds", "6", "8", "10", "12", "14", "16"],
                    ["Differential, chosen text", "19", "42", "58", "83", "106", "123", "none"],
                    ["Differential, known text", "74", "86", "94", "106", "118", "none", "none"],
                    ["Linear", "47", "95", "119", "none", "none", "none", "none"]
                ),
                new(
                    "Table 9: key bits for a level of security, as judged in 2006",
                    ["Kind", "Low", "High"],
                    ["Symmetric", "64", "128 or more"],
                    ["RSA and discrete logarithm", "512", "1024 or more"],
                    ["Elliptic curve", "163", "190 or more"]
                ),
            ],
            Steps = [GuidedStep.Shunt, GuidedStep.Radio],
            Followed =
            [
                "Domain parameters are made beforehand, RSA has the exponent 3, and the curves are over binary "
                    + "fields. Key set-up is timed apart from encryption.",
                "BouncyCastle's AES is software in every table but those of SSL. Its builds encrypt and decrypt 60 KiB. "
                    + "RC5 has 128-bit blocks.",
                "SSL's costs are those of one side alone, and its bytes are counted from real records.",
            ],
            Departures =
            [
                "The paper gives energy alone. Time stands beside it here, so that a run without an energy source "
                    + "still shows something.",
                "The authors used OpenSSL in C. Here a case runs on the system's library where .NET offers it, with AES "
                    + "instructions if there are any, and on BouncyCastle's C# beside it. SSL runs on BouncyCastle alone. "
                    + "Our energy is net of idle power, and the paper does not say whether its own is.",
                "What the paper leaves open is our choice: the random curves of SEC 2, SHA-1 under HMAC, full-length "
                    + "Diffie-Hellman exponents, and 60 KiB for costs per byte. "
                    + "CAST5 and RC2 are added, as its chart may hold them.",
                "Its AES with one table keeps the S-box alone, which is tables=0 in the catalogue. "
                    + "Its build with no table at all is not there.",
                .. PotlapallySsl.Departures,
            ],
            NotRepeated =
            [
                "The split of energy between processor and memory, for RC4 and in Figure 7: "
                    + "it needs a rail for each, and the paper does not say how it was made.",
                "Figures 3, 4 and 9, which are diagrams. "
                    + "The paper's rules for choosing algorithms live on in `cryptobench advise`.",
            ],
        };

    /// <summary>Each quantity as energy, and then as time.</summary>
    public static FigureQuantity[] Costs(params string[] titles) =>
        [
            .. titles.Select(title => new FigureQuantity(title, FigureUnit.Joules)),
            .. titles.Select(title => new FigureQuantity($"{title} time", FigureUnit.Seconds)),
        ];

    public static FigureRow CostRow(string name, int? size, params Func<CostMetric, MetricExpression>[] costs) =>
        new(name, size, [.. costs.Select(cost => cost(Energy)), .. costs.Select(cost => cost(Time))]);

    public static MetricExpression PerByte(StudyImplementation subject, CostMetric metric = Energy) =>
        subject.PerByte(metric, OperationOf(subject), Message);

    private static PaperFigure[] Exhibits() =>
        [
            Operations(
                "Table 1",
                "signatures",
                [Rsa, Dsa, .. Curves],
                ("Keygen", "keygen"),
                ("Sign", "sign"),
                ("Verify", "verify")
            ) with
            {
                IsMain = true,
                Chart = FigureChart.Dots,
            },
            Operations("Table 2", "key exchange", [Dh1024, Ecdh, Dh512], ("Keygen", "keygen"), ("Exchange", "agree")),
            Operations(
                "Section 5.1",
                "ways to multiply a point, 163 bits",
                [Ladder, NewPoint, SamePoint],
                ("Multiply", "point-mul")
            ) with
            {
                Remark = "The paper gives no values.",
            },
            Bytes("Hashes", "Table 3", "hashes", Hashes),
            Bytes("Hashes", "Section 5.1", "HMAC by key length", HmacKeys),
            new(
                "Ciphers",
                "Figure 5",
                "key set-up of each cipher",
                "Cipher",
                Costs("Set-up"),
                [.. Ciphers.Select(SetupRow)]
            )
            {
                Chart = FigureChart.Dots,
                Remark = "The paper's text gives the value of AES only.",
            },
            Bytes("Ciphers", "Figure 5", "a byte of each cipher", Ciphers) with
            {
                Chart = FigureChart.Dots,
                Remark = "The paper's text gives the values of AES and RC4 only.",
            },
            new(
                "Ciphers",
                "Figure 6",
                "builds of AES-128 on 60 KiB",
                "Build",
                Costs("Encrypt", "Decrypt"),
                [
                    .. Builds()
                        .Select(build =>
                            CostRow(
                                build.Name,
                                null,
                                metric => build.Cost(metric, "encrypt", Message),
                                metric => build.Cost(metric, "decrypt", Message)
                            )
                        ),
                ]
            )
            {
                Chart = FigureChart.Dots,
                Remark = OnlyPlotted,
            },
            new(
                "Ciphers",
                "Table 4",
                "key set-up of AES",
                "Cipher",
                Costs("Set-up"),
                [.. AesKeys.Select(bits => SetupRow(Aes(bits)))]
            ),
            Bytes(
                "Ciphers",
                "Table 4",
                "AES by key length and mode",
                [.. from bits in AesKeys from mode in Modes select Aes(bits, mode)]
            ),
            Bytes("Ciphers", "Figure 8", "RC5 by rounds", [.. Rc5Rounds.Select(rounds => Rc5(rounds))]) with
            {
                Chart = FigureChart.Dots,
                Remark = OnlyPlotted,
            },
            new(
                "Ciphers",
                "Table 6",
                "key set-up of RC5",
                "Cipher",
                Costs("Set-up"),
                [.. from bits in Rc5Keys from rounds in Rc5Rounds[..3] select SetupRow(Rc5(rounds, bits))]
            ),
        ];

    private static Claim[] Claims() =>
        [
            new(
                "On 1 KiB, hashing needs the least energy, a cipher more, and a signature the most.",
                [
                    .. Rising([
                        (PerByte(Hashes[3]) * 1024).Named("SHA-1 1 KiB energy").In(FigureUnit.Joules),
                        (PerByte(Aes(128)) * 1024).Named("AES-128 1 KiB energy").In(FigureUnit.Joules),
                        Rsa.Energy("sign"),
                    ]),
                ]
            ),
            new(
                "A longer key costs a signature much, and a cipher little.",
                [
                    new(Curves[^1].Energy("sign") / Ecdsa.Energy("sign"), Min: 2),
                    new(PerByte(Aes(256)) / PerByte(Aes(128)), Max: 2),
                ]
            ),
            new(
                "At equal strength, RSA is the cheaper to verify and ECDSA the cheaper to sign.",
                [Less(Rsa.Energy("verify"), Ecdsa.Energy("verify")), Less(Ecdsa.Energy("sign"), Rsa.Energy("sign"))]
            ),
            new(
                "ECDSA-163 is cheaper than DSA-1024 to make a key, to sign and to verify.",
                [.. SignatureSteps.Select(step => Less(Ecdsa.Energy(step), Dsa.Energy(step)))]
            ),
            new(
                "One signature and one verification cost the least with ECDSA.",
                [.. SmallestOf(Pair(Ecdsa), [Pair(Rsa), Pair(Dsa)])]
            ),
            new(
                "ECDSA costs more to verify than to sign, but the two are closer than in RSA.",
                [
                    .. Curves.Select(curve => Less(curve.Energy("sign"), curve.Energy("verify"))),
                    Less(Ecdsa.Energy("verify") / Ecdsa.Energy("sign"), Rsa.Energy("sign") / Rsa.Energy("verify")),
                ]
            ),
            new(
                "ECDH-163 needs under half the energy of DH-1024.",
                [.. ExchangeSteps.Select(step => new RatioCheck(Ecdh.Energy(step) / Dh1024.Energy(step), Max: 0.5))]
            ),
            new(
                "A DH-1024 exchange costs about 6.6 times a DH-512 one.",
                [About(Dh1024.Energy("agree") / Dh512.Energy("agree"), 6.6)]
            ),
            new(
                "Windowed multiplication beats Montgomery's only when the point is used again.",
                [.. Rising(new[] { SamePoint, Ladder, NewPoint }.Select(method => method.Energy("point-mul")))]
            ),
            new(
                "A byte costs the least in MD4, followed by MD5, SHA-0, SHA-1, HMAC and MD2.",
                [.. Rising(Hashes.Select(hash => PerByte(hash)))]
            ),
            new(
                "The length of HMAC's key hardly matters.",
                [.. HmacKeys[1..].Select(hmac => AboutEqual(PerByte(hmac), PerByte(HmacKeys[0])))]
            ),
            new(
                "Blowfish has the dearest key set-up.",
                [.. LargestOf(Blowfish.Energy("key-setup"), Ciphers.Select(cipher => cipher.Energy("key-setup")))]
            ),
            new(
                "A Blowfish byte is among the cheapest.",
                [.. SmallestOf(PerByte(Blowfish), Ciphers.Select(cipher => PerByte(cipher)))]
            )
            {
                RequiredFraction = 0.75,
            },
            new("IDEA needs about as much energy as AES.", [AboutEqual(PerByte(Idea), PerByte(Aes(128)))]),
            new("RC5 needs under half the energy of 3DES.", [new(PerByte(Rc5(16)) / PerByte(TripleDes), Max: 0.5)]),
            new("A byte costs more in RC4 than in AES.", [Less(PerByte(Aes(128)), PerByte(Rc4))])
            {
                LikelyReason = "The paper puts RC4's cost down to memory traffic, which now stays in the cache.",
            },
            Claim.Unchecked(
                "Most of RC4's energy goes to memory, and AES tables add more there than they save in the processor.",
                "It needs a rail for the processor and one for the memory."
            ),
            new(
                "The cheapest AES has one table and is partly unrolled.",
                [.. SmallestOf(BothWays(Build(1, "partial")), Builds().Select(BothWays))]
            ),
            new(
                "Full unrolling makes AES the dearest.",
                [
                    .. TableCounts.SelectMany(tables =>
                        LargestOf(
                            BothWays(Build(tables, "full")),
                            Unrollings.Select(unrolling => BothWays(Build(tables, unrolling)))
                        )
                    ),
                ]
            ),
            new(
                "A longer AES key costs more, to set up and for each byte.",
                [
                    .. Rising(AesKeys.Select(bits => Aes(bits).Energy("key-setup"))),
                    .. Modes.SelectMany(mode => Rising(AesKeys.Select(bits => PerByte(Aes(bits, mode))))),
                ]
            ),
            new(
                "AES is cheapest in ECB and dearest in CFB.",
                [
                    .. from bits in AesKeys
                    from mode in MiddleModes
                    from check in Rising([PerByte(Aes(bits)), PerByte(Aes(bits, mode)), PerByte(Aes(bits, "cfb"))])
                    select check,
                ]
            ),
            new(
                "AES needs less energy in CBC than in OFB.",
                [.. AesKeys.Select(bits => Less(PerByte(Aes(bits, "cbc")), PerByte(Aes(bits, "ofb"))))]
            )
            {
                Remark = "In the paper's Table 4, OFB is level or cheaper.",
            },
            new(
                "RC5's energy per byte grows with its rounds.",
                [.. Rising(Rc5Rounds.Select(rounds => PerByte(Rc5(rounds))))]
            ),
            new(
                "RC5's key set-up grows with its rounds and with its key.",
                [
                    .. Rc5Keys.SelectMany(bits =>
                        Rising(Rc5Rounds[..3].Select(rounds => Rc5(rounds, bits).Energy("key-setup")))
                    ),
                    .. Rc5Rounds[..3]
                        .SelectMany(rounds => Rising(Rc5Keys.Select(bits => Rc5(rounds, bits).Energy("key-setup")))),
                ]
            ),
        ];

    private static PaperFigure Operations(
        string label,
        string title,
        StudyImplementation[] subjects,
        params (string Title, string Name)[] operations
    ) =>
        new(
            "Public key",
            label,
            title,
            "Algorithm",
            Costs([.. operations.Select(operation => operation.Title)]),
            [
                .. subjects.Select(subject =>
                    CostRow(
                        subject.Name,
                        null,
                        [
                            .. operations.Select(operation =>
                                (Func<CostMetric, MetricExpression>)(metric => subject.Cost(metric, operation.Name))
                            ),
                        ]
                    )
                ),
            ]
        );

    private static PaperFigure Bytes(string topic, string label, string title, StudyImplementation[] subjects) =>
        new(
            topic,
            label,
            title,
            "Algorithm",
            [new("Energy", FigureUnit.JoulesPerByte), new("Time", FigureUnit.SecondsPerByte)],
            [.. subjects.Select(subject => CostRow(subject.Name, null, metric => PerByte(subject, metric)))]
        );

    private static FigureRow SetupRow(StudyImplementation cipher) =>
        CostRow(cipher.Name, null, metric => cipher.Cost(metric, "key-setup"));

    private static string OperationOf(StudyImplementation subject) =>
        Catalogue.Builtin.Find(subject.Algorithm)!.Family switch
        {
            Family.Hash => "hash",
            Family.Mac => "mac",
            _ => "encrypt",
        };

    private static StudyImplementation Aes(int bits, string mode = "ecb") =>
        new($"AES-{bits} {mode.ToUpperInvariant()}", $"aes-{bits}-{mode}", "engine=software");

    private static StudyImplementation Rc5(int rounds, int keyBits = 128) =>
        new(
            $"RC5, {keyBits}-bit key, {rounds} rounds",
            $"rc5-w64-r{rounds}-ecb",
            keyBits == 128 ? "" : $"key-bits={keyBits}"
        );

    private static StudyImplementation Build(int tables, string unrolling) =>
        new(
            $"{(tables == 1 ? "1 table" : "4 tables")}, unrolling: {unrolling}",
            "aes-128-ecb",
            $"tables={(tables == 1 ? 0 : 4)};unroll={unrolling}",
            Provider.Builtin
        );

    private static IEnumerable<StudyImplementation> Builds() =>
        from tables in TableCounts
        from unrolling in Unrollings
        select Build(tables, unrolling);

    private static MetricExpression BothWays(StudyImplementation build) =>
        build.Energy(StudyImplementation.Both, Message);

    private static MetricExpression Pair(StudyImplementation scheme) =>
        (scheme.Energy("sign") + scheme.Energy("verify")).Named($"{scheme.Name} sign and verify energy");
}
