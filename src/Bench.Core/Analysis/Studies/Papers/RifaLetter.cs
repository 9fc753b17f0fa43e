using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using static Bench.Core.Analysis.Studies.Amounts.CostMetric;
using static Bench.Core.Analysis.Studies.Claims.RatioCheck;
using static Bench.Core.Analysis.Studies.Papers.Rifa;

namespace Bench.Core.Analysis.Studies.Papers;

/// <summary>Ciphers, bare signatures and a secure route discovery on one PDA.</summary>
internal static class RifaLetter
{
    private static readonly Routing Route = new(Nodes: 10, MessageBytes: 256, BitsPerSecond: 5e6);

    private static readonly MetricExpression CryptoShare = MetricExpression
        .Formula(
            "cryptography's share of the device's power",
            [MetricExpression.Mean("", [CipherPower, SignaturePower]), Awake],
            watts => Shares.OfPower(watts[0], watts[1])
        )
        .In(FigureUnit.Fraction);
    private static readonly MetricExpression WaitingShare = Routed("waiting's share of a node's energy", cost =>
            cost.WaitingJoules / cost.Joules
        )
        .In(FigureUnit.Fraction);

    public static Study Declare() =>
        new(Paper.RifaLetter, ["hx2790b"], TimeStatistic.Default)
        {
            Question =
                "Rifà-Pous and Herrera-Joancomartí asked whether a handheld computer that relays messages in a "
                + "wireless network can afford the energy of encrypting and signing them.",
            PrefersSystem = true,
            Figures =
            [
                new(
                    "Device",
                    "Section 2",
                    "basic power",
                    "State",
                    [new("Power", FigureUnit.Watts)],
                    [
                        new("Idle, screen off", null, Idle),
                        new("Idle, full brightness", null, Idle + Screen),
                        new("Idle Wi-Fi, on top", null, Wifi),
                    ]
                )
                {
                    Remark = "This device's figures come from guided steps.",
                },
                RadioBytes("Section 2"),
                Lines("Table 1", Time),
                Lines("Table 1", Energy),
                Signatures(Time, FigureUnit.Seconds) with
                {
                    IsMain = true,
                },
                Signatures(Energy, FigureUnit.Joules),
                new(
                    "Models",
                    "Section 2.3",
                    "shares of energy",
                    "Share",
                    [new("Share", FigureUnit.Fraction)],
                    [
                        new(
                            "Cryptography, of all that the device draws",
                            null,
                            CryptoShare.OrAsPublished(
                                MetricExpression.Printed("", "crypto", "share-of-device-total", "energy_share")
                            )
                        ),
                        new(
                            "Route discovery: computing and sending",
                            null,
                            Routed("", cost => 1 - (cost.WaitingJoules / cost.Joules))
                                .OrAsPublished(
                                    MetricExpression.Printed("", "secure-routing", "crypto-plus-radio", "energy_share")
                                )
                        ),
                        new(
                            "Route discovery: waiting",
                            null,
                            WaitingShare.OrAsPublished(
                                MetricExpression.Printed("", "secure-routing", "waiting", "energy_share")
                            )
                        ),
                    ]
                )
                {
                    Remark = "This device's figures need the guided steps.",
                },
                new(
                    "Models",
                    "Section 3",
                    "the size from which signing costs less than AES-128, hashing left out",
                    "Scheme",
                    [new("By time", FigureUnit.Bytes), new("By energy", FigureUnit.Bytes)],
                    [
                        .. Signers.Select(scheme => new FigureRow(
                            scheme.Name,
                            null,
                            Crossover(scheme, Time, 0),
                            Crossover(scheme, Energy, 0)
                        )),
                    ]
                )
                {
                    Remark = "The letter prints about 30 KiB and names no pair of algorithms.",
                },
            ],
            Claims =
            [
                new("Full brightness more than doubles the idle power.", [Less(Idle, Screen)]),
                SendingIsDearer,
                Claim.Unchecked(
                    "Idle Wi-Fi matters more than the bytes sent and received.",
                    "That depends on the traffic, which the letter does not give."
                ),
                new(
                    "Both AES key lengths outrun DES and 3DES at every size.",
                    [
                        .. from size in Sizes
                        from aes in new[] { Aes128, Aes256 }
                        from des in new[] { Des, TripleDes }
                        select Less(aes.Time(StudyImplementation.Both, size), des.Time(StudyImplementation.Both, size)),
                    ]
                ),
                new(
                    "AES has a smaller fixed cost than DES and 3DES.",
                    [
                        .. from aes in new[] { Aes128, Aes256 }
                        from des in new[] { Des, TripleDes }
                        select Less(Line(aes, Time).Fixed, Line(des, Time).Fixed),
                    ]
                ),
                AesIsThrifty,
                TripleDesTriples,
                new(
                    "At both levels, signing and verifying take longer with ECDSA than with RSA or DSA.",
                    [.. EcdsaIsDearest()]
                ),
                new(
                    "RSA is the faster to verify, and DSA the faster to sign.",
                    [.. RsaAgainstDsa(Rsa512, Dsa512), .. RsaAgainstDsa(Rsa1024, Dsa1024)]
                ),
                new(
                    "Signing and verifying together take about as long with RSA as with DSA.",
                    [AboutEqual(Total(Rsa512), Total(Dsa512)), AboutEqual(Total(Rsa1024), Total(Dsa1024))]
                ),
                LevelUp(),
                new(
                    "An ECDSA signature has under half the length of RSA's at the same level.",
                    [Shorter(Ecdsa112, Rsa512, 512), Shorter(Ecdsa160, Rsa1024, 1024)]
                ),
                new("BLS and BB take longer than any other scheme.", [.. PairingsAreDearest()]),
                new(
                    "In a route discovery a node spends more on waiting than on its own cryptography.",
                    [
                        new(
                            Routed("computing energy ÷ waiting energy", cost =>
                                cost.ComputingJoules / cost.WaitingJoules
                            ),
                            Max: 1
                        ),
                    ]
                ),
                BasicLoadDominates,
                .. EnergyRankings(),
                new(
                    "While it runs, cryptography takes about 45 % of the device's power.",
                    [About(CryptoShare, 0.45) with { Ceiling = 0.45 * ToleranceFactor }]
                )
                {
                    LikelyReason = "Screens and idle radios have become thrifty, and a busy core has not.",
                },
                new(
                    "In a route discovery about 90 % of a node's energy goes to waiting.",
                    [new(WaitingShare, 0.8, 0.95) { Floor = 0.5, Ceiling = double.PositiveInfinity }]
                )
                {
                    Remark = "The other 10 % may be half or twice as much.",
                },
                new(
                    "From about 30 KiB, signing a message takes less time than encrypting it, hashing left out.",
                    [CrossesAt(Crossover(Dsa512, Time, 0), 30 * KiB) with { Floor = Sizes[0] }]
                )
                {
                    Remark =
                        "The letter names no pair of algorithms. We take DSA-512 against AES-128, which comes nearest "
                        + "to 30 KiB in its own values. It is reversed if signing is the cheaper even on 20 B.",
                },
            ],
            Steps = [GuidedStep.Idle, GuidedStep.FullScreen, GuidedStep.Wifi, GuidedStep.Radio, Restore],
            Followed =
            [
                .. Followed,
                "The letter gives no sizes, exponent or curves, so they are those of the 2011 paper, which evidently "
                    + "rests on the same measurements.",
            ],
            Departures =
            [
                .. Departures,
                "The route discovery is our reconstruction, as the letter gives no formula: 10 nodes at 5 Mbit/s, "
                    + "each verifying, signing and forwarding 256 bytes with RSA-1024. "
                    + "`cryptobench model routing` takes other inputs.",
            ],
            NotRepeated =
            [
                "Batch verification, multisignatures and pairings in hardware, which the letter mentions and does "
                    + "not measure.",
            ],
        };

    private static PaperFigure Signatures(CostMetric metric, FigureUnit unit) =>
        new(
            "Signatures",
            "Table 2",
            $"{(metric == Time ? "time" : "energy")} to sign and to verify",
            "Scheme",
            [new("Sign", unit), new("Verify", unit)],
            [
                .. Signers.Select(scheme => new FigureRow(
                    scheme.Name,
                    null,
                    Bare(scheme, metric, "sign"),
                    Bare(scheme, metric, "verify")
                )),
            ]
        )
        {
            Chart = FigureChart.Dots,
        };

    private static MetricExpression Routed(string label, Func<RoutingCost, double> pick) =>
        MetricExpression.Formula(label, [Total(Rsa1024), Total(Rsa1024, Energy), Send, Receive, Awake], parts =>
            pick(Route.Cost(parts[0], parts[1], new Radio(parts[2], parts[3]), parts[4]))
        );

    private static RatioCheck Shorter(StudyImplementation ecdsa, StudyImplementation rsa, int modulusBits) =>
        new(
            SignatureBytes(ecdsa).OrAsPublished(MetricExpression.Printed(ecdsa.Algorithm, "sign", "", "signature_size"))
                / SignatureBytes(rsa).OrAsPublished(modulusBits / 8),
            Max: 0.5
        );
}
