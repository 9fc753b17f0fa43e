using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;

namespace Bench.Core.Tests.Studies;

public class ClaimTests
{
    // What each paper says against its own numbers.
    private static readonly Dictionary<string, string[]> Contradicted = new()
    {
        ["hager2005"] = ["XTEA outruns Blowfish on 1 and 4 KiB"],
        ["rifa2011"] =
        [
            "RSA-1024 takes the least time of its level",
            "A pairing signature is short",
            "BB is the fastest to sign from some tens of KiB",
        ],
        ["rifa-letter"] = [],
        ["wong2001"] = [],
        ["potlapally2006"] = ["AES needs less energy in CBC than in OFB"],
    };

    // Claims whose values the paper only plots, or does not give.
    private static readonly Dictionary<string, string[]> NotPrinted = new()
    {
        ["hager2005"] = [],
        ["rifa2011"] =
        [
            "The screen's power is in proportion",
            "MD5 is the fastest hash",
            "The SHA-2 hashes",
            "An ECDSA key is the quickest",
        ],
        ["rifa-letter"] = [],
        ["wong2001"] = [],
        ["potlapally2006"] =
        [
            "Windowed multiplication",
            "The length of HMAC's key",
            "Blowfish has the dearest",
            "A Blowfish byte",
            "IDEA needs about",
            "RC5 needs under half",
            "The cheapest AES",
            "Full unrolling",
            "RC5's energy per byte",
            "In whole handshakes",
            "Hashing is a minor",
            "RSA with RC5 is cheaper",
            "With ECC, Blowfish is cheaper",
        ],
    };

    public static TheoryData<string> Studies => [.. StudyList.Names];

    [Theory]
    [MemberData(nameof(Studies))]
    public void ClaimsHoldOnThePapersOwnValuesButForThoseThatItContradicts(string name)
    {
        var study = StudyList.Get(name);
        var wrong =
            from claim in study.Claims
            where claim.Checks.Count > 0
            let expected = claim.Text.StartsWith("On long messages SEAL", StringComparison.Ordinal)
                ? ClaimOutcome.OtherSize
            : Names(Contradicted, claim) ? ClaimOutcome.Reversed
            : Names(NotPrinted, claim) ? ClaimOutcome.NotMeasured
            : ClaimOutcome.Holds
            let judged = claim.EvaluatePublished(study.Published)
            where judged.Outcome != expected
            select $"{claim.Text} {judged.Outcome}: {string.Join(' ', claim.Checks.SelectMany(check => claim.ApplicableDevices(study.Published).Select(device => check.Ratio.Read(device)?.Value)))}";
        Assert.True(!wrong.Any(), string.Join('\n', wrong));
        Assert.All(Contradicted[name].Concat(NotPrinted[name]), start =>
            Assert.Single(study.Claims, claim => claim.Text.StartsWith(start, StringComparison.Ordinal))
        );

        bool Names(Dictionary<string, string[]> list, Claim claim) =>
            list[name].Any(start => claim.Text.StartsWith(start, StringComparison.Ordinal));
    }

    [Fact]
    public void HagersDirectionsComeOutAsCountedInTheTables()
    {
        var study = StudyList.Get("hager2005");
        Assert.Equal((54, 60), Count("Decryption is usually"));
        Assert.Equal((14, 15), Count("RC2 usually takes longer"));
        Assert.Equal((22, 30), Count("Blowfish and AES more often"));

        (int, int) Count(string start) =>
            study
                .Claims.Single(claim => claim.Text.StartsWith(start, StringComparison.Ordinal))
                .EvaluatePublished(study.Published)
                is var judged
                ? (judged.Count(ClaimOutcome.Holds), judged.Checks.Count)
                : default;
    }

    [Theory]
    [InlineData("<<", 1, "Holds")]
    [InlineData("<=", 1, "Undecided")]
    [InlineData("<?", 1, "NotMeasured")]
    [InlineData(">?", 1, "Reversed")]
    [InlineData("<<<>", 1, "Reversed")]
    [InlineData("<<<>", 0.75, "Holds")]
    [InlineData("<<=>", 0.75, "Undecided")]
    [InlineData("<=>>", 0.75, "Reversed")]
    [InlineData("", 1, "NotMeasured")]
    public void AVerdictNeedsWholeIntervalsOnOneSide(string checks, double quorum, string verdict)
    {
        var claim = new Claim("", [.. checks.Select(sign => RatioCheck.Less(Figure(sign), Figure('=')))])
        {
            RequiredFraction = quorum,
        };
        Assert.Equal(verdict, claim.Verdict(Judge(claim.Checks)).Outcome.ToString());

        static MetricExpression Figure(char sign) => new("", _ => sign switch
                {
                    '<' => SourcedEstimate.Around(5, 0.5),
                    '>' => SourcedEstimate.Around(20, 2),
                    '=' => SourcedEstimate.Around(10, 1),
                    _ => null,
                });
    }

    [Fact]
    public void ADivisorThatMayBeZeroDecidesNothing()
    {
        var ratio = new MetricExpression("", _ => SourcedEstimate.Exact(1).DividedBy(SourcedEstimate.Around(5, 6)));
        Assert.Equal(ClaimOutcome.Undecided, Judge([new RatioCheck(ratio, Max: 1)])[0].Outcome);
    }

    [Fact]
    public void TheSensorExampleReproducesInKilobits()
    {
        var study = StudyList.Get("potlapally2006");
        Assert.Equal(0.473, Ratios("The sensor node's battery")[^1], 0.0005);
        Assert.Equal([4.88, 1.95], Ratios("The sensor node exchanges").Select(rate => Math.Round(rate, 2)));

        List<double> Ratios(string start) =>
            [
                .. study
                    .Claims.Single(claim => claim.Text.StartsWith(start, StringComparison.Ordinal))
                    .EvaluatePublished(study.Published)
                    .Checks.Select(check => check.Reading.Ratio!.Value),
            ];
    }

    private static IReadOnlyList<CheckResult> Judge(IEnumerable<RatioCheck> checks)
    {
        var device = new MeasuredFigures(new MeasuredInputs(InventedRun.Of([]), TimeStatistic.Default), "bc");
        return CheckResult.Of(checks.Select(check => new CheckReading(check, device)));
    }
}
