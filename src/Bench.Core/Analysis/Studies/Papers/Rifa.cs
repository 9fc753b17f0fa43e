using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using static Bench.Core.Analysis.Studies.Amounts.CostMetric;
using static Bench.Core.Analysis.Studies.Claims.RatioCheck;

namespace Bench.Core.Analysis.Studies.Papers;

/// <summary>What the letter and the 2011 paper share: the same algorithms, measured the same way.</summary>
internal static class Rifa
{
    public const int KiB = 1 << 10;
    public const int MiB = 1 << 20;

    public static readonly CostMetric[] Metrics = [Time, Energy];
    public static readonly int[] Sizes = [20, KiB, 10 * KiB, 100 * KiB, 250 * KiB, 500 * KiB, 750 * KiB, MiB];

    public static readonly StudyImplementation Des = new("DES", "des-ecb", "setup=included");
    public static readonly StudyImplementation TripleDes = new("3DES", "3des-ecb", "setup=included");
    public static readonly StudyImplementation Aes128 = new("AES-128", "aes-128-ecb", "engine=software;setup=included");
    public static readonly StudyImplementation Aes256 = new("AES-256", "aes-256-ecb", "engine=software;setup=included");
    public static readonly StudyImplementation[] Ciphers = [Des, TripleDes, Aes128, Aes256];

    public static readonly StudyImplementation Rsa512 = new("RSA-512", "rsa-512", "e=3");
    public static readonly StudyImplementation Rsa1024 = new("RSA-1024", "rsa-1024", "e=3");
    public static readonly StudyImplementation Dsa512 = new("DSA-512", "dsa-512");
    public static readonly StudyImplementation Dsa1024 = new("DSA-1024", "dsa-1024");
    public static readonly StudyImplementation Ecdsa112 = new("ECDSA-112", "ecdsa-secp112r1");
    public static readonly StudyImplementation Ecdsa160 = new("ECDSA-160", "ecdsa-secp160r1");
    public static readonly StudyImplementation Bls = new("BLS", "bls-typea", Provider: Provider.Builtin);
    public static readonly StudyImplementation Bb = new("BB", "bb-typea", Provider: Provider.Builtin);
    public static readonly StudyImplementation TypeA = new("Type A", "pairing-typea", Provider: Provider.Builtin);
    public static readonly StudyImplementation[] Signers =
    [
        Rsa512,
        Rsa1024,
        Dsa512,
        Dsa1024,
        Ecdsa112,
        Ecdsa160,
        Bls,
        Bb,
    ];

    public static readonly MetricExpression Idle = MetricExpression.OfBaseLoad("idle power", BaseLoad.Idle);
    public static readonly MetricExpression Screen = MetricExpression.OfBaseLoad("screen power", BaseLoad.FullScreen);
    public static readonly MetricExpression Wifi = MetricExpression.OfBaseLoad("idle Wi-Fi power", BaseLoad.Wifi);
    public static readonly MetricExpression Send = MetricExpression.OfBaseLoad("a byte sent", BaseLoad.Send);
    public static readonly MetricExpression Receive = MetricExpression.OfBaseLoad("a byte received", BaseLoad.Receive);
    public static readonly MetricExpression Awake = (Idle + Screen + Wifi).Named("system, screen and idle Wi-Fi power");
    public static readonly MetricExpression CipherPower = MetricExpression.Mean(
        "cipher power",
        Ciphers.Select(cipher => cipher.Power(StudyImplementation.Both, MiB))
    );
    public static readonly MetricExpression SignaturePower = MetricExpression.Mean(
        "signature power",
        Signers.SelectMany(scheme => new[] { BarePower(scheme, "sign"), BarePower(scheme, "verify") })
    );

    public static readonly GuidedStep Restore = GuidedStep.Quiet with
    {
        Instruction = $"The steps that measure are over. {GuidedStep.Quiet.Instruction}",
    };

    public static readonly string[] Followed =
    [
        "Ciphers run in ECB at eight sizes from 20 B to 1 MiB, with key set-up in every call. "
            + "Tables give the mean of both directions, and a line fitted to it.",
        "RSA has the exponent 3, the curves are the paper's, and the pairing is PBC's type A. "
            + "Bare signing and verifying leave hashing out, except in BB.",
    ];

    public static readonly string[] Departures =
    [
        "The authors used OpenSSL and PBC in C. Here each case runs on the system's library, which is the nearest to "
            + "OpenSSL, and on BouncyCastle's C# beside it. The type A pairing is our own C# under both.",
        "BouncyCastle's AES runs in software, as the authors' did. The system's uses AES instructions where the "
            + "processor has them, and its fixed costs include .NET's calls into it.",
        "BouncyCastle has tuned code for secp160r1 and secp224r1 but not for secp112r1, so the smallest curve may "
            + "well be the slowest.",
        "Time is wall time in a warm process, while the machine was quiet, in place of process CPU time. "
            + "Program loading is left out, as it would swamp a call. The number of calls follows --effort.",
        "The padding of 20 B is not described; here it is rounded up to whole blocks. "
            + "The lines are fitted to relative errors, so that the small sizes decide the fixed term.",
        "Bare BLS is composed, since our scheme always hashes: signing is one point multiplication, and verifying is "
            + "two pairings. Our whole BLS and BB verifications check subgroups, which PBC does not.",
        "The published energies come from a battery driver and appear to exclude basic power, though the authors do "
            + "not say so outright.",
    ];

    public static Claim SendingIsDearer => new("A byte costs more to send than to receive.", [Less(Receive, Send)]);

    public static Claim TripleDesTriples =>
        new(
            "3DES takes about three times as long as DES.",
            [About(TripleDes.Time(StudyImplementation.Both, MiB) / Des.Time(StudyImplementation.Both, MiB), 3)]
        );

    public static Claim AesIsThrifty =>
        new(
            "A joule encrypts about 60 % more with AES-128 than with DES.",
            [About(Des.Energy(StudyImplementation.Both, MiB) / Aes128.Energy(StudyImplementation.Both, MiB), 1.6)]
        )
        {
            TimeGivesHint = true,
        };

    public static Claim BasicLoadDominates =>
        new(
            "Staying awake with the screen and Wi-Fi on draws more than cryptography adds.",
            [Less(CipherPower, Awake), Less(SignaturePower, Awake)]
        );

    /// <summary>Signing or verifying without the hash.</summary>
    public static MetricExpression Bare(StudyImplementation scheme, CostMetric metric, string operation)
    {
        var asPrinted = scheme.Cost(metric, operation);
        var here =
            scheme == Bls
                ? (
                    operation == "sign" ? TypeA.Cost(metric, "g1-mul") : 2 * TypeA.Cost(metric, "pairing")
                ).WithProvenance(Provenance.Modelled)
            : scheme == Bb && operation == "verify" ? (Bb with { Variant = "key=cached" }).Cost(metric, operation)
            : asPrinted;
        return here.OrAsPublished(asPrinted).Named(asPrinted.Label).In(asPrinted.Unit);
    }

    public static MetricExpression Total(StudyImplementation scheme, CostMetric metric = Time) =>
        (Bare(scheme, metric, "sign") + Bare(scheme, metric, "verify")).Named(
            $"{scheme.Name} sign and verify{(metric == Energy ? " energy" : "")}"
        );

    public static MetricExpression SignatureBytes(StudyImplementation scheme) =>
        scheme.Footprint("signature", scheme == Bls ? "keygen" : "sign");

    public static (MetricExpression Fixed, MetricExpression PerByte) Line(
        StudyImplementation cipher,
        CostMetric metric
    ) => MetricExpression.Line(cipher.Name, Sizes, size => cipher.Cost(metric, StudyImplementation.Both, size));

    /// <summary>
    /// The size from which a signature, with <paramref name="hashPerByte"/>, costs less than AES-128.
    /// </summary>
    public static MetricExpression Crossover(
        StudyImplementation scheme,
        CostMetric metric,
        MetricExpression hashPerByte
    ) =>
        MetricExpression.Formula(
            $"the size from which {scheme.Name} signs in less {(metric == Time ? "time" : "energy")} than AES-128 encrypts",
            [Bare(scheme, metric, "sign"), hashPerByte, Line(Aes128, metric).PerByte],
            parts => Signing.WholeMessage(parts[0], new CostLine(0, parts[1])).Crossover(new CostLine(0, parts[2]))
        );

    public static PaperFigure Lines(string label, CostMetric metric) =>
        new(
            "Ciphers",
            label,
            $"{(metric == Time ? "time" : "energy")} of a cipher as a fixed part and a part per byte",
            "Cipher",
            [
                new("Fixed", metric == Time ? FigureUnit.Seconds : FigureUnit.Joules) { ShowsRatio = false },
                new("Per byte", metric == Time ? FigureUnit.SecondsPerByte : FigureUnit.JoulesPerByte),
            ],
            [
                .. Ciphers.Select(cipher => new FigureRow(
                    cipher.Name,
                    null,
                    Line(cipher, metric).Fixed,
                    Line(cipher, metric).PerByte
                )),
            ]
        )
        {
            Remark = "The mean of encrypting and decrypting. Where the paper prints no fixed part it is 0.",
        };

    public static PaperFigure RadioBytes(string label) =>
        new(
            "Device",
            label,
            "energy of a byte over Wi-Fi",
            "Direction",
            [new("Energy", FigureUnit.JoulesPerByte)],
            [new("Sent", null, Send), new("Received", null, Receive)]
        )
        {
            Remark = "On top of idle Wi-Fi. This device's figures come from a guided step.",
        };

    public static IEnumerable<RatioCheck> RsaAgainstDsa(
        StudyImplementation rsa,
        StudyImplementation dsa,
        CostMetric metric = Time
    ) =>
        [
            Less(Bare(rsa, metric, "verify"), Bare(dsa, metric, "verify")),
            Less(Bare(dsa, metric, "sign"), Bare(rsa, metric, "sign")),
        ];

    public static IEnumerable<RatioCheck> EcdsaIsDearest(CostMetric metric = Time) =>
        [
            .. LargestOf(Total(Ecdsa112, metric), [Total(Rsa512, metric), Total(Dsa512, metric)]),
            .. LargestOf(Total(Ecdsa160, metric), [Total(Rsa1024, metric), Total(Dsa1024, metric)]),
        ];

    public static IEnumerable<RatioCheck> PairingsAreDearest(CostMetric metric = Time) =>
        from pairing in new[] { Bls, Bb }
        from other in new[] { Rsa1024, Dsa1024, Ecdsa160 }
        select Less(Total(other, metric), Total(pairing, metric));

    /// <summary>The rankings that both papers give by energy as well as by time.</summary>
    public static IEnumerable<Claim> EnergyRankings() =>
        new Claim[]
        {
            new(
                "RSA needs the less energy to verify, and DSA the less to sign.",
                [.. RsaAgainstDsa(Rsa512, Dsa512, Energy), .. RsaAgainstDsa(Rsa1024, Dsa1024, Energy)]
            ),
            new(
                "Up to the 1024-bit level, signing and verifying need more energy with ECDSA than with RSA or DSA.",
                [.. EcdsaIsDearest(Energy)]
            ),
            new("BLS and BB need more energy than the other schemes of their level.", [.. PairingsAreDearest(Energy)]),
        }.Select(claim => claim with { TimeGivesHint = true });

    public static Claim LevelUp() =>
        new(
            "From the 512-bit to the 1024-bit level, RSA takes about 4 times as long, DSA about 3 times, and ECDSA "
                + "less than twice.",
            [
                About(Total(Rsa1024) / Total(Rsa512), 4),
                About(Total(Dsa1024) / Total(Dsa512), 3),
                new(Total(Ecdsa160) / Total(Ecdsa112), Max: 2) { Ceiling = double.PositiveInfinity },
            ]
        );

    private static MetricExpression BarePower(StudyImplementation scheme, string operation)
    {
        var here =
            scheme == Bls ? TypeA.Power(operation == "sign" ? "g1-mul" : "pairing")
            : scheme == Bb && operation == "verify" ? (Bb with { Variant = "key=cached" }).Power(operation)
            : scheme.Power(operation);
        return here.OrAsPublished(scheme.Power(operation));
    }
}
