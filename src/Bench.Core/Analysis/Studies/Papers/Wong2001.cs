using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using static Bench.Core.Analysis.Studies.Amounts.CostMetric;
using static Bench.Core.Analysis.Studies.Claims.RatioCheck;

namespace Bench.Core.Analysis.Studies.Papers;

/// <summary>The speed of ciphers, hashes and big integers on two Palm devices.</summary>
internal static class Wong2001
{
    private const int Small = 2 << 10;
    private const int Middle = 50 << 10;
    private const int Large = 4 << 20;
    private const string Setup = "setup=included";
    private const string OneFigure = "The paper prints one figure for all feedback modes of a width.";

    private static readonly int[] Sizes = [Small, Middle, Large];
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

    private static readonly StudyImplementation Ssc2 = new("SSC2", "ssc2", Setup, Provider.Builtin);
    private static readonly StudyImplementation Portable = new(
        "SSC2, portable",
        "ssc2",
        $"byte-order=portable;{Setup}",
        Provider.Builtin
    );
    private static readonly StudyImplementation Rc4 = new("RC4", "rc4", Setup);
    private static readonly StudyImplementation Seal = new("SEAL", "seal3", Setup, Provider.Builtin);
    private static readonly StudyImplementation[] AesKeys =
    [
        Aes("AES-128"),
        Aes("AES-192", "aes-192-ecb"),
        Aes("AES-256", "aes-256-ecb"),
    ];
    private static readonly StudyImplementation AesCbc = Aes("AES-128 CBC", "aes-128-cbc");
    private static readonly StudyImplementation NoTable = Aes("AES, no table", build: "tables=0;unroll=none");
    private static readonly StudyImplementation OneTable = Aes("AES, 1 table", build: "tables=1;unroll=none");
    private static readonly StudyImplementation FourTables = Aes("AES, 4 tables", build: "tables=4;unroll=none");
    private static readonly StudyImplementation LastRound = Aes(
        "AES, 4 and 4 last-round tables",
        build: "tables=4;last-round-tables=4;unroll=none"
    );
    private static readonly StudyImplementation Partial = Aes(
        "AES, 4 tables, partly unrolled",
        build: "tables=4;unroll=partial"
    );
    private static readonly StudyImplementation Full = Aes("AES, 4 tables, fully unrolled");
    private static readonly string[] DesNames = ["DES", "DESX", "3DES"];
    private static readonly string[] Modes =
    [
        "ecb",
        "cbc",
        "cfb",
        "ofb",
        "cfb32",
        "ofb32",
        "ofb32-iso",
        "cfb16",
        "ofb16",
        "ofb16-iso",
    ];
    private static readonly string[] FeedbackWidths = ["", "32", "16"];
    private static readonly StudyImplementation[] Hashes =
    [
        new("MD2", "md2"),
        new("MD4", "md4"),
        new("MD5", "md5"),
        new("SHA-1", "sha1"),
    ];
    private static readonly StudyImplementation Bits512 = new("512-bit", "bigint-512");
    private static readonly StudyImplementation ShortOperand = Bits512 with { Variant = "operand=512-bit" };
    private static readonly StudyImplementation Bits1024 = new("1024-bit", "bigint-1024");
    private static readonly StudyImplementation[] Exponents =
    [
        Exponent("512-bit exponent", ""),
        Exponent("8-bit exponent", "exponent=8-bit"),
        Exponent("exponent 3", "exponent=3"),
        Exponent("exponent 65537", "exponent=65537"),
    ];

    public static Study Declare() =>
        new(Paper.Wong2001, ["palm-v", "palm-iiic"], TimeStatistic.NearMedian)
        {
            Question =
                "Wong, Ho Fuentes and Chan asked in 2001 which ciphers, hashes and big-number operations are fast "
                + "enough to use on a Palm organiser.",
            Figures = Exhibits(),
            Claims = Claims(),
            Followed =
            [
                "Every cipher call sets a key up and encrypts one message of 2 KiB, 50 KiB or 4 MiB. "
                    + "SEAL's call includes making its tables.",
                "A sample is a batch of calls. Samples over three standard deviations from the median are dropped, "
                    + "and the rest averaged.",
                "AES is table-driven software, with four tables and fully unrolled unless the row says otherwise. "
                    + "Big integers get their operands from outside the timed region.",
            ],
            Departures =
            [
                "The code is C#: BouncyCastle's, and ours for AES, SSC2, SEAL, DESX and the ISO form of OFB. "
                    + "The authors' C libraries ran on Palm OS.",
                "SSC2 is a reconstruction with no published vector, so its figures are marked unverified. "
                    + "It and RC4 have 128-bit keys, as the paper gives no length.",
                "The number and length of the batches follow --effort, in place of 30 batches of 512 calls, which "
                    + "would take hours at 4 MiB. Times are given in seconds, not in ticks.",
                "Our SEAL stops at the end of a message, where the paper's makes 4,096 bytes at a time. "
                    + "Our DESX has a 184-bit key, which differs from the 120-bit form in set-up only.",
                "KB and MB are read as binary units, which the paper does not state.",
            ],
            NotRepeated =
            [
                "The AES reference code, with its tables on the stack or in locked memory; "
                    + "and tables for the inverse key schedule, which our builds do not have.",
                "A shared library against bundled code: the difference was the cost of a Palm OS system trap.",
            ],
        };

    private static PaperFigure[] Exhibits() =>
        [
            BySize("Stream ciphers", "Tables 1 to 3, Figure 1", "stream ciphers", "Cipher", [Ssc2, Rc4, Seal]) with
            {
                IsMain = true,
                Chart = FigureChart.Lines,
            },
            new(
                "Stream ciphers",
                "Section 4.1",
                "SSC2 in other forms",
                "Form",
                Rates,
                [
                    RateRow(Ssc2 with { Name = "Keystream alone", Variant = "" }, "keystream", Middle),
                    RateRow(Portable, "encrypt", Middle),
                ]
            ),
            new(
                "Block ciphers",
                "Figure 2",
                "block ciphers in ECB on 2 KiB",
                "Cipher",
                Rates,
                [
                    .. AesKeys
                        .Concat(DesNames.Select(name => Des(name, "ecb")))
                        .Select(cipher => RateRow(cipher, "encrypt", Small) with { SizeBytes = null }),
                ]
            )
            {
                Chart = FigureChart.Dots,
                HasTable = false,
            },
            BySize("Block ciphers", "Table 4", "AES in ECB", "Cipher", AesKeys),
            new(
                "Block ciphers",
                "Section 5.1",
                "builds of AES-128 on 2 KiB",
                "Build",
                Rates,
                [
                    .. new[] { NoTable, OneTable, FourTables, LastRound, Partial, Full, AesCbc }.Select(build =>
                        RateRow(build, "encrypt", Small) with
                        {
                            SizeBytes = null,
                        }
                    ),
                    RateRow(Full with { Name = "AES-128 decrypting" }, "decrypt", Small) with
                    {
                        SizeBytes = null,
                    },
                ]
            )
            {
                Chart = FigureChart.Dots,
                Devices = ["palm-v"],
            },
            .. DesNames.Select(
                (name, index) =>
                    BySize(
                        "Block ciphers",
                        $"Table {index + 5}",
                        $"{name} by mode",
                        "Mode",
                        Modes.Select(mode => Des(name, mode))
                    ) with
                    {
                        Remark = OneFigure,
                    }
            ),
            BySize("Hashes", "Table 8, Figure 3", "hashes", "Hash", Hashes, "hash") with
            {
                Chart = FigureChart.Lines,
            },
            new(
                "Big integers",
                "Tables 9 to 13, Figure 4",
                "modular arithmetic",
                "Operation",
                Costs,
                [
                    CostRow("Reduce, 512 bits", ShortOperand, "mod-reduce"),
                    new(
                        "Reduce a 1024-bit product",
                        null,
                        Bits512.Time("mod-reduce").OrAsPublished(MetricExpression.Unknown),
                        Bits512.Energy("mod-reduce")
                    ),
                    CostRow("Add, 512 bits", Bits512, "mod-add"),
                    CostRow("Multiply, 512 bits", Bits512, "mod-mul"),
                    CostRow("Multiply, 1024 bits", Bits1024, "mod-mul"),
                    CostRow("Invert, 512 bits", Bits512, "mod-inverse"),
                    .. Exponents.Select(exponent => CostRow($"Raise, {exponent.Name}", exponent, "mod-exp")),
                ]
            )
            {
                Chart = FigureChart.Dots,
                Remark =
                    "This device's are BouncyCastle's integers. The paper reduces a number as long as the modulus. "
                    + "`cryptobench run bigint-512` sets .NET's own beside them.",
            },
            new(
                "Memory",
                "Sections 4 and 5",
                "memory for state and tables",
                "Cipher",
                [new("Memory", FigureUnit.Bytes)],
                [
                    .. new[] { Ssc2, Rc4, Seal }.Select(cipher => Memory(cipher, "state", "")),
                    Memory(Des("DES", "ecb"), "tables", ""),
                    Memory(OneTable, "tables", "tables=1"),
                    Memory(FourTables, "tables", "tables=4"),
                    Memory(LastRound, "tables", "tables=4;last-round-tables=4"),
                ]
            )
            {
                Devices = ["palm-v"],
                Remark = "State for the stream ciphers, and look-up tables for both directions for the block ciphers.",
            },
        ];

    private static Claim[] Claims() =>
        [
            new("SSC2 is the fastest cipher on 2 and 50 KiB.", [.. Sizes[..2].SelectMany(size => Fastest(Ssc2, size))]),
            new(
                "SSC2 is about 10 % faster than RC4.",
                [
                    .. Sizes.Select(size => new RatioCheck(
                        Encrypt(Rc4, size) / Encrypt(Ssc2, size),
                        1,
                        1.1 * ToleranceFactor
                    )),
                ]
            ),
            new("SEAL is the fastest cipher on 4 MiB.", [.. Fastest(Seal, Large)]),
            new("On 2 KiB, SEAL is slower than DES.", [Less(Encrypt(Des("DES", "ecb")), Encrypt(Seal))]),
            new(
                "On long messages SEAL has nearly twice the speed of SSC2.",
                [About(Encrypt(Ssc2, Large) / Encrypt(Seal, Large), 2)]
            )
            {
                Remark = "From the abstract; the paper's tables give 1.45.",
            },
            new(
                "Portable SSC2 has about 82 % of the speed of the native form.",
                [
                    new(
                        (Encrypt(Ssc2, Middle) / Encrypt(Portable, Middle)).OrAsPublished(PortableSpeed),
                        0.82 / ToleranceFactor,
                        1
                    ),
                ]
            ),
            new(
                "Portable SSC2 is slower than RC4.",
                [
                    Less(
                        Encrypt(Rc4, Middle),
                        Encrypt(Portable, Middle).OrAsPublished(Encrypt(Ssc2, Middle) / PortableSpeed)
                    ),
                ]
            ),
            new(
                "SSC2 and RC4 have over twice the speed of AES and DES.",
                [
                    .. from stream in new[] { Ssc2, Rc4 }
                    from block in new[] { AesKeys[0], Des("DES", "ecb") }
                    select new RatioCheck(Encrypt(block) / Encrypt(stream), Min: 2),
                ]
            ),
            new(
                "DES has about 9 % of the speed of SSC2 and RC4.",
                [.. new[] { Ssc2, Rc4 }.Select(stream => About(Encrypt(stream) / Encrypt(Des("DES", "ecb")), 0.09))]
            ),
            new(
                "Optimised AES-128 has about four times the speed of DES.",
                [About(Encrypt(Des("DES", "ecb")) / Encrypt(AesKeys[0]), 4)]
            ),
            Claim.Unchecked("The AES reference code is no faster than 3DES.", "That code is not in the catalogue."),
            new(
                "AES gets faster from no table to one, and from one to four.",
                [.. Rising([Encrypt(FourTables), Encrypt(OneTable), Encrypt(NoTable)])]
            ),
            new("Tables for the last round slow AES down.", [Less(Encrypt(FourTables), Encrypt(LastRound))])
            {
                Remark = "The authors put this down to locking memory in Palm OS.",
                LikelyReason = "A further table no longer has to be locked in memory, and fits the cache.",
            },
            new(
                "AES is fastest when fully unrolled.",
                [.. SmallestOf(Encrypt(Full), [Encrypt(Partial), Encrypt(FourTables)])]
            ),
            new(
                "A longer key slows AES down.",
                [.. Sizes.SelectMany(size => Rising(AesKeys.Select(aes => Encrypt(aes, size))))]
            ),
            new(
                "AES decrypts about as fast as it encrypts.",
                [
                    new(
                        (Encrypt(AesKeys[0]) / AesKeys[0].Time("decrypt", Small)).OrAsPublished(
                            1 - MetricExpression.Printed("aes-ecb", "decrypt", "vs-encrypt", "speed_loss", Small)
                        ),
                        1 / ToleranceFactor,
                        ToleranceFactor
                    ),
                ]
            ),
            new(
                "AES is about 8 % slower in CBC than in ECB.",
                [
                    new(
                        (Encrypt(AesKeys[0]) / Encrypt(AesCbc)).OrAsPublished(
                            1 - MetricExpression.Printed("aes-cbc", "encrypt", "vs-aes-ecb", "speed_loss")
                        ),
                        0.92 / ToleranceFactor,
                        1
                    ),
                ]
            ),
            new(
                "DESX is about as fast as DES.",
                [
                    .. Sizes.Select(size =>
                        AboutEqual(Encrypt(Des("DESX", "ecb"), size), Encrypt(Des("DES", "ecb"), size))
                    ),
                ]
            ),
            new(
                "3DES takes about three times as long as DES.",
                [
                    .. Sizes.Select(size =>
                        About(Encrypt(Des("3DES", "ecb"), size) / Encrypt(Des("DES", "ecb"), size), 3)
                    ),
                ]
            ),
            new(
                "Half the feedback width takes about twice the time.",
                [
                    .. from name in DesNames
                    from pair in new[] { (Wide: "cfb", Narrow: "cfb32"), (Wide: "cfb32", Narrow: "cfb16") }
                    select About(Encrypt(Des(name, pair.Narrow)) / Encrypt(Des(name, pair.Wide)), 2),
                ]
            ),
            new(
                "OFB is about as fast as CFB.",
                [
                    .. from name in DesNames
                    from width in FeedbackWidths
                    select AboutEqual(Encrypt(Des(name, $"ofb{width}")), Encrypt(Des(name, $"cfb{width}"))),
                ]
            ),
            new(
                "MD4 is the fastest hash, followed by MD5, SHA-1 and MD2.",
                [
                    .. Sizes.SelectMany(size =>
                        Rising(Hashes[1..].Append(Hashes[0]).Select(hash => hash.Time("hash", size)))
                    ),
                ]
            ),
            new(
                "SHA-1 has about 47 % of the speed of MD5.",
                [About(Hashes[2].Time("hash", Middle) / Hashes[3].Time("hash", Middle), 0.47)]
            ),
            Claim.Unchecked(
                "Bundled code is at most 5 % faster than a shared library.",
                "There is no system trap to save here."
            ),
            new(
                "Reducing and adding cost less than multiplying, then comes inverting, then a full exponentiation.",
                [
                    Less(ShortOperand.Time("mod-reduce"), Bits512.Time("mod-mul")),
                    .. Rising([
                        Bits512.Time("mod-add"),
                        Bits512.Time("mod-mul"),
                        Bits512.Time("mod-inverse"),
                        Bits512.Time("mod-exp"),
                    ]),
                ]
            ),
            new(
                "Operands twice as long take about 3.8 times as long to multiply.",
                [About(Bits1024.Time("mod-mul") / Bits512.Time("mod-mul"), 3.8)]
            ),
            new(
                "The exponents 3 and 65537 take under a tenth of the time of a full one.",
                [
                    .. Exponents[2..]
                        .Select(exponent => new RatioCheck(
                            exponent.Time("mod-exp") / Exponents[0].Time("mod-exp"),
                            Max: 0.1
                        )),
                ]
            ),
            new(
                "A full exponentiation takes over a minute, which rules RSA signing out.",
                [
                    new(
                        Exponents[0].Time("mod-exp") / ((MetricExpression)60).Named("a minute").In(FigureUnit.Seconds),
                        Min: 1
                    ),
                ]
            )
            {
                LikelyReason =
                    "A processor today has over a hundred times the clock rate, and multiplies whole words in a few "
                    + "cycles where the Palm's took dozens for 16 bits.",
            },
        ];

    private static MetricExpression PortableSpeed =>
        MetricExpression.Printed("ssc2", "encrypt", "portable-vs-native-byte-order", "relative_speed");

    private static StudyImplementation Aes(
        string name,
        string algorithm = "aes-128-ecb",
        string build = "tables=4;unroll=full"
    ) => new(name, algorithm, $"{build};{Setup}", Provider.Builtin);

    private static StudyImplementation Des(string name, string mode) =>
        new(
            $"{name} {mode.ToUpperInvariant()}",
            $"{name.ToLowerInvariant()}-{mode}",
            Setup,
            name == "DESX" || mode is "ofb16-iso" or "ofb32-iso" ? Provider.Builtin : Provider.BouncyCastle
        );

    private static StudyImplementation Exponent(string name, string variant) => new(name, "bigint-512", variant);

    private static MetricExpression Encrypt(StudyImplementation cipher, int size = Small) =>
        cipher.Time("encrypt", size);

    private static IEnumerable<RatioCheck> Fastest(StudyImplementation cipher, int size) =>
        SmallestOf(
            Encrypt(cipher, size),
            new[] { Ssc2, Rc4, Seal, AesKeys[0], Des("DES", "ecb") }.Select(other => Encrypt(other, size))
        );

    private static PaperFigure BySize(
        string topic,
        string label,
        string title,
        string rowTitle,
        IEnumerable<StudyImplementation> subjects,
        string operation = "encrypt"
    ) =>
        new(
            topic,
            label,
            title,
            rowTitle,
            Rates,
            [.. from subject in subjects from size in Sizes select RateRow(subject, operation, size)]
        );

    private static FigureRow RateRow(StudyImplementation subject, string operation, int size) =>
        new(subject.Name, size, subject.Rate(Time, operation, size), subject.Rate(Energy, operation, size));

    private static FigureRow CostRow(string name, StudyImplementation subject, string operation) =>
        new(name, null, subject.Time(operation), subject.Energy(operation));

    private static FigureRow Memory(StudyImplementation cipher, string part, string printedVariant) =>
        new(
            cipher.Name,
            null,
            cipher
                .Footprint(part, "encrypt", Small)
                .OrAsPublished(MetricExpression.Printed(cipher.Algorithm, "state", printedVariant, "memory"))
        );
}
