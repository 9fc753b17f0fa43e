using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using static Bench.Core.Analysis.Studies.Amounts.CostMetric;
using static Bench.Core.Analysis.Studies.Claims.RatioCheck;

namespace Bench.Core.Analysis.Studies.Papers;

/// <summary>Four block ciphers in managed C# on three PDAs.</summary>
internal static class Hager2005
{
    private const int KiB = 1 << 10;
    private const int MiB = 1 << 20;

    private static readonly StudyImplementation Rc2 = new("RC2", "rc2-40-ecb", "setup=included");
    private static readonly StudyImplementation Blowfish = new("Blowfish", "blowfish-448-ecb", "setup=included");
    private static readonly StudyImplementation Xtea = new("XTEA", "xtea-ecb", "setup=included");
    private static readonly StudyImplementation Aes = new("AES", "aes-256-ecb", "engine=software;setup=included");
    private static readonly StudyImplementation[] Ciphers = [Rc2, Blowfish, Xtea, Aes];
    private static readonly int[] Sizes = [KiB, 4 * KiB, 32 * KiB, 128 * KiB, MiB];

    public static Study Declare() =>
        new(Paper.Hager2005, ["ipaq-3850", "ipaq-4150", "axim-x30"], TimeStatistic.MeanOfAll)
        {
            Question =
                "Hager and others asked in 2005 which of four block ciphers, written in C#, encrypts files on a "
                + "handheld computer in the least time and with the least energy.",
            Figures =
            [
                BySize(
                    "Time",
                    "Tables 3 to 5",
                    "encryption throughput against size",
                    [new("Encryption", FigureUnit.BytesPerSecond)],
                    (cipher, size) => [cipher.Rate(Time, "encrypt", size)]
                ) with
                {
                    Chart = FigureChart.Lines,
                    HasTable = false,
                    IsMain = true,
                    Remark = "Managed C# on every device: ECB, with key set-up in each call, and AES-256 in software.",
                },
                Speeds("Table 3", "ipaq-3850"),
                Speeds("Table 4", "ipaq-4150"),
                Speeds("Table 5", "axim-x30"),
                BySize(
                    "Energy",
                    "Table 6",
                    "energy per byte",
                    Directions("", FigureUnit.JoulesPerByte),
                    (cipher, size) => [cipher.PerByte(Energy, "encrypt", size), cipher.PerByte(Energy, "decrypt", size)]
                ) with
                {
                    Chart = FigureChart.Lines,
                },
                BySize(
                    "Energy",
                    "Table 7",
                    "data per joule",
                    Directions("", FigureUnit.BytesPerJoule),
                    (cipher, size) => [cipher.Rate(Energy, "encrypt", size), cipher.Rate(Energy, "decrypt", size)]
                ),
            ],
            Traces =
            [
                .. Ciphers.Select(
                    (cipher, index) =>
                        new PowerTrace(
                            "Energy",
                            $"Figure {index + 2}",
                            $"power while {cipher.Name} encrypts 32 KiB messages",
                            cipher.Case("encrypt", 32 * KiB)
                        )
                ),
            ],
            PlainTables =
            [
                new(
                    "Table 2: the ciphers",
                    ["Cipher", "Key, bits", "Block, bits", "Rounds", "In the catalogue"],
                    ["RC2", "40", "64", "18", Rc2.Algorithm],
                    ["Blowfish", "448", "64", "16", Blowfish.Algorithm],
                    ["XTEA", "128", "64", "64", Xtea.Algorithm],
                    ["AES", "256", "128", "14", Aes.Algorithm]
                ),
            ],
            Claims = Claims(),
            Steps = [GuidedStep.Quiet, GuidedStep.Shunt],
            Followed =
            [
                "The four ciphers are managed C#, pass known answers first, and run in ECB at the paper's key "
                    + "lengths and five sizes, each direction apart.",
                "A time is the mean of the samples taken while the machine was quiet, with none dropped for its own "
                    + "length. Energy is net of idle power.",
            ],
            Departures =
            [
                "Key set-up is timed with every message. The paper does not say, but Blowfish's fixed cost of some 6 "
                    + "ms in its tables suggests so. Allocating buffers, which it may have timed too, is left out.",
                "The code is BouncyCastle's, as the authors' is not available. AES runs in software like theirs; "
                    + "`cryptobench run aes-256-ecb` shows what AES instructions add.",
                "A message now takes microseconds, so batches of calls are timed after a warm-up, in place of 100 "
                    + "single runs. Caches are not flushed between calls, and keys rotate.",
                "For the same reason, Figures 2 to 5 show a stretch of many encryptions and not a single one.",
            ],
            NotRepeated =
            [
                "Figure 1, a drawing of the measuring circuit.",
                "The check of the meter's durations against the software timer, unless the run is metered with "
                    + "--energy external: `attach` then prints both. A live source shares the run's clock.",
            ],
        };

    private static Claim[] Claims() =>
        [
            new(
                "Whatever the size, RC2 outruns XTEA and XTEA outruns AES.",
                [.. Sizes.SelectMany(size => Rising(Encrypting(size, Rc2, Xtea, Aes)))]
            ),
            new(
                "AES is the slowest of the four at every size.",
                [.. Sizes.SelectMany(size => LargestOf(Aes.Time("encrypt", size), Encrypting(size, Ciphers)))]
            )
            {
                LikelyReason =
                    "AES looks its rounds up in tables and works on four words at once. That suits a "
                    + "processor with large caches that runs several instructions in each cycle, "
                    + "while each step of RC2 and XTEA must wait for the one before.",
            },
            new(
                "On 32 KiB and more, Blowfish is the fastest, followed by RC2, XTEA and AES.",
                [.. Sizes[2..].SelectMany(size => Rising(Encrypting(size, Blowfish, Rc2, Xtea, Aes)))]
            ),
            new(
                "RC2 is the fastest on 1 and 4 KiB.",
                [.. Sizes[..2].SelectMany(size => SmallestOf(Rc2.Time("encrypt", size), Encrypting(size, Ciphers)))]
            ),
            new(
                "XTEA outruns Blowfish on 1 and 4 KiB.",
                [.. Sizes[..2].SelectMany(size => Rising(Encrypting(size, Xtea, Blowfish)))]
            )
            {
                Devices = ["ipaq-4150", "axim-x30"],
                Remark = "Said of the XScale devices, whose tables bear it out at 1 KiB only.",
            },
            new(
                "Size hardly changes the time per byte of RC2, XTEA and AES.",
                [.. new[] { Rc2, Xtea, Aes }.Select(cipher => new RatioCheck(SmallOverLarge(cipher), 1 / 1.5, 1.5))]
            ),
            new(
                "A Blowfish byte takes about nine times as long in 1 KiB as in 1 MiB.",
                [About(SmallOverLarge(Blowfish), 9)]
            ),
            new(
                "RC2 has 2 to 4.5 times the speed of XTEA, which has 1.75 to 3 times that of AES.",
                [
                    new(
                        Xtea.Time("encrypt", MiB) / Rc2.Time("encrypt", MiB),
                        2 / ToleranceFactor,
                        4.5 * ToleranceFactor
                    ),
                    new(
                        Aes.Time("encrypt", MiB) / Xtea.Time("encrypt", MiB),
                        1.75 / ToleranceFactor,
                        3 * ToleranceFactor
                    ),
                ]
            ),
            new(
                "Decryption is usually within 8 % of encryption.",
                [.. Pairs(Ciphers, (encrypt, decrypt) => new RatioCheck(decrypt / encrypt, 0.92, 1.08))]
            )
            {
                RequiredFraction = 0.75,
            },
            new("RC2 usually takes longer to decrypt than to encrypt.", [.. Pairs([Rc2], Less)])
            {
                RequiredFraction = 0.75,
            },
            new(
                "Blowfish and AES more often than not take longer to encrypt.",
                [.. Pairs([Blowfish, Aes], (encrypt, decrypt) => Less(decrypt, encrypt))]
            )
            {
                RequiredFraction = 0.6,
            },
            Claim.Unchecked(
                "The variance of the times is mostly below 0.1 % of their mean.",
                "A variance over a mean depends on the unit of time, and on timing single runs."
            ),
            new(
                "The four ciphers draw much the same power.",
                [
                    .. from size in Sizes
                    from cipher in Ciphers[1..]
                    select AboutEqual(OwnPower(cipher, size), OwnPower(Rc2, size)),
                ]
            ),
            new(
                "AES needs the most energy at every size.",
                [
                    .. Sizes.SelectMany(size =>
                        LargestOf(Aes.Energy("encrypt", size), Ciphers.Select(cipher => cipher.Energy("encrypt", size)))
                    ),
                ]
            )
            {
                TimeGivesHint = true,
            },
            new(
                "RC2 needs the least energy up to 4 KiB, and Blowfish from 32 KiB.",
                [
                    .. Sizes.SelectMany(size =>
                        SmallestOf(
                            (size <= 4 * KiB ? Rc2 : Blowfish).Energy("encrypt", size),
                            Ciphers.Select(cipher => cipher.Energy("encrypt", size))
                        )
                    ),
                ]
            )
            {
                TimeGivesHint = true,
            },
        ];

    private static PaperFigure Speeds(string label, string device) =>
        BySize(
            "Time",
            label,
            $"time per byte and throughput, beside the {PublishedData.Device(device).Name}",
            [
                .. Directions("", FigureUnit.SecondsPerByte),
                .. Directions(" speed", FigureUnit.BytesPerSecond)
                    .Select(quantity => quantity with { ShowsRatio = false }),
            ],
            (cipher, size) =>
                [
                    cipher.PerByte(Time, "encrypt", size),
                    cipher.PerByte(Time, "decrypt", size),
                    cipher.Rate(Time, "encrypt", size),
                    cipher.Rate(Time, "decrypt", size),
                ]
        ) with
        {
            Devices = [device],
        };

    private static PaperFigure BySize(
        string topic,
        string label,
        string title,
        FigureQuantity[] quantities,
        Func<StudyImplementation, int, MetricExpression[]> cells
    ) =>
        new(
            topic,
            label,
            title,
            "Cipher",
            quantities,
            [.. from cipher in Ciphers from size in Sizes select new FigureRow(cipher.Name, size, cells(cipher, size))]
        );

    private static FigureQuantity[] Directions(string suffix, FigureUnit unit) =>
        [new($"Encrypt{suffix}", unit), new($"Decrypt{suffix}", unit)];

    private static IEnumerable<MetricExpression> Encrypting(int size, params StudyImplementation[] ciphers) =>
        ciphers.Select(cipher => cipher.Time("encrypt", size));

    private static MetricExpression OwnPower(StudyImplementation cipher, int size) =>
        cipher.Power("encrypt", size, mustBeOwn: true);

    private static MetricExpression SmallOverLarge(StudyImplementation cipher) =>
        cipher.PerByte(Time, "encrypt", KiB) / cipher.PerByte(Time, "encrypt", MiB);

    private static IEnumerable<RatioCheck> Pairs(
        StudyImplementation[] ciphers,
        Func<MetricExpression, MetricExpression, RatioCheck> check
    ) =>
        from cipher in ciphers
        from size in Sizes
        select check(cipher.Time("encrypt", size), cipher.Time("decrypt", size));
}
