using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Tests.Studies;

public class VerdictTests
{
    // How far beyond a limit an invented ratio lies, so that no allowance reaches back to it.
    private const double Clear = 1.6;
    private const double Aim = 1.7;

    private static readonly StudyImplementation Des = new("DES", "des-ecb");
    private static readonly StudyImplementation TripleDes = new("3DES", "3des-ecb");
    private static readonly MetricExpression TripleOverSingle =
        TripleDes.Time("encrypt", 1024) / Des.Time("encrypt", 1024);

    public static TheoryData<string> Studies => [.. StudyList.Names];

    [Theory]
    [MemberData(nameof(Studies))]
    public void EveryClaimCanHoldAndCanBeReversed(string name)
    {
        var study = StudyList.Get(name);
        var wrong =
            from claim in study.Claims
            where claim.IsTestable
            from wanted in new[] { ClaimOutcome.Holds, ClaimOutcome.Reversed }
            let verdict = Judge(study, claim, Invent(study, claim, wanted))
            where verdict.Outcome != wanted
            select $"{claim.Text} {wanted}: {string.Join(", ", verdict.Checks.Select(check => $"{check.Outcome} {check.Reading.Ratio?.Estimate}"))}";

        var report = string.Join('\n', wrong);
        Assert.True(report.Length == 0, report);
    }

    [Theory]
    [InlineData(3.0, "Holds")]
    [InlineData(2.0, "OtherSize")]
    [InlineData(9.0, "OtherSize")]
    [InlineData(0.5, "Reversed")]
    [InlineData(1.0, "Undecided")]
    [InlineData(2.4, "Undecided")]
    public void AClaimOfThreeTimesIsReversedOnlyBelowOne(double ratio, string verdict) =>
        Assert.Equal(verdict, Thrice(Pair(Provider.BouncyCastle, ratio), "hager2005").Outcome.ToString());

    [Theory]
    [InlineData(3, 3, "Holds")]
    [InlineData(3, 0.5, "DependsOnLibrary")]
    [InlineData(0.5, 3, "DependsOnLibrary")]
    [InlineData(0.5, 0.5, "Reversed")]
    [InlineData(3, 1, "Holds")]
    [InlineData(1, 0.5, "Undecided")]
    public void TwoLibrariesMustNotDisagree(double system, double bouncyCastle, string verdict) =>
        Assert.Equal(
            verdict,
            Thrice([.. Pair(Provider.System, system), .. Pair(Provider.BouncyCastle, bouncyCastle)]).Outcome.ToString()
        );

    [Theory]
    [InlineData(0.5, 2.4, "DependsOnLibrary")]
    [InlineData(2.4, 0.5, "DependsOnLibrary")]
    [InlineData(0.5, 1, "Reversed")]
    public void ALibraryThatKeepsTheOrderContradictsAReversalThoughItsSizeIsUndecided(
        double system,
        double bouncyCastle,
        string verdict
    ) =>
        Assert.Equal(
            verdict,
            Thrice([.. Pair(Provider.System, system), .. Pair(Provider.BouncyCastle, bouncyCastle)]).Outcome.ToString()
        );

    [Fact]
    public void LibrariesThatReverseDifferentPartsOfAClaimDisagree()
    {
        var claim = new Claim("", [new(TripleOverSingle, Min: 1), RatioCheck.Under(TripleOverSingle, 4)]);
        var run = InventedRun.Of([.. Pair(Provider.System, 0.5), .. Pair(Provider.BouncyCastle, 9)]);

        Assert.Equal(ClaimOutcome.DependsOnLibrary, Judge(StudyList.Get("rifa2011"), claim, run).Outcome);
    }

    [Fact]
    public void AnotherLibraryReversesAClaimOnlyWhereTheDeviceLacksTheAuthors()
    {
        var reversed = Pair(Provider.BouncyCastle, 0.5);
        var unavailable = Pair(Provider.System, 3)
            .Select(one => one with { Status = CaseStatus.Unavailable, Time = null });

        Assert.True(Thrice(reversed) is { Outcome: ClaimOutcome.Undecided, LacksNearestLibrary: true });
        Assert.Equal(ClaimOutcome.Reversed, Thrice([.. reversed, .. unavailable]).Outcome);
    }

    [Fact]
    public void ACheckNeverSetsTheSystemAgainstBouncyCastle()
    {
        CaseResult[] results = [Pair(Provider.System, 3)[0], Pair(Provider.BouncyCastle, 3)[1]];

        Assert.Equal(ClaimOutcome.NotMeasured, Thrice(results).Outcome);
    }

    [Theory]
    [InlineData(Note.Disturbed)]
    [InlineData(Note.OtherLoad)]
    [InlineData(Note.Trend)]
    public void ADisturbedCaseDecidesNothing(string note)
    {
        var pair = Pair(Provider.BouncyCastle, 0.1);

        Assert.Equal(
            ClaimOutcome.Undecided,
            Thrice([pair[0], pair[1] with { Notes = [new(note, "")] }], "hager2005").Outcome
        );
    }

    [Theory]
    [InlineData(3, 3, "Holds")]
    [InlineData(0.5, 3, "Undecided")]
    [InlineData(0.5, 0.5, "Undecided")]
    [InlineData(3, 0.5, "Undecided")]
    public void AnUndisturbedLibraryUpholdsAClaimOnlyIfTheDisturbedOneAgrees(
        double system,
        double bouncyCastle,
        string verdict
    )
    {
        var disturbed = Pair(Provider.System, system).Select(one => one with { Notes = [new(Note.Disturbed, "")] });

        Assert.Equal(verdict, Thrice([.. disturbed, .. Pair(Provider.BouncyCastle, bouncyCastle)]).Outcome.ToString());
    }

    [Theory]
    [InlineData(3, "Undecided")]
    [InlineData(0.5, "Reversed")]
    public void AReversalIsWithheldIfTheOtherLibrarysDisturbedFiguresHaveThePapersOrder(
        double bouncyCastle,
        string verdict
    )
    {
        var disturbed = Pair(Provider.BouncyCastle, bouncyCastle)
            .Select(one => one with { Notes = [new(Note.Disturbed, "")] });

        Assert.Equal(verdict, Thrice([.. Pair(Provider.System, 0.5), .. disturbed]).Outcome.ToString());
    }

    [Theory]
    [InlineData(5, "Reversed")]
    [InlineData(1, "Undecided")]
    public void OneLaunchDoesNotDecideAThird(int launches, string verdict) =>
        Assert.Equal(verdict, Thrice(Pair(Provider.BouncyCastle, 0.7, launches), "hager2005").Outcome.ToString());

    [Theory]
    [InlineData(1, "Reversed")]
    [InlineData(100, "Undecided")]
    public void AFindingAgainstThePaperAllowsForTheNumberOfChecks(int checks, string verdict)
    {
        // The ratio's own interval is 1 % wide each way, so 1.3 % is significant by itself.
        var claim = new Claim(
            "",
            [.. Enumerable.Range(0, checks).Select(_ => new RatioCheck(TripleOverSingle, Min: 1))]
        );
        var run = InventedRun.Of(Pair(Provider.BouncyCastle, 0.987));

        Assert.Equal(verdict, Judge(StudyList.Get("hager2005"), claim, run).Outcome.ToString());
    }

    [Theory]
    [InlineData(1)]
    [InlineData(5)]
    public void SixWattsEverywhereIsEqualPower(int launches)
    {
        var study = StudyList.Get("hager2005");
        var run = InventedRun.Of(
            study.Cases().Select((one, index) => InventedRun.Result(one, 1e-5 * (index + 1), 6, launches))
        );
        var claim = study.Claims.Single(one => one.Text.Contains("same power", StringComparison.Ordinal));

        Assert.Equal(ClaimOutcome.Holds, Judge(study, claim, run).Outcome);
    }

    [Theory]
    [InlineData(new[] { 4, 4.2, 4.4 }, 4.2e-3)]
    [InlineData(new[] { 4, 4.2, 6 }, null)]
    [InlineData(new[] { 4, 4.0 }, null)]
    public void PowerIsSharedOnlyWhereThreeCasesOfAKindAgree(double[] watts, double? joules)
    {
        var unmetered = TripleDes.Case("encrypt", 1024);
        var hash = new BenchCase("md5", "", "hash", Provider.BouncyCastle, 1024);
        var run = InventedRun.Of([
            .. watts.Select((power, index) => InventedRun.Result(Des.Case("encrypt", 8 << index), 1e-6, power)),
            InventedRun.Result(unmetered, 1e-3),
            InventedRun.Result(hash, 1e-3),
        ]);
        var figures = new MeasuredFigures(new MeasuredInputs(run, TimeStatistic.Default), Provider.BouncyCastle);

        var shared = figures.Cost(unmetered, CostMetric.Energy);
        Assert.Equal(joules ?? -1, shared?.Value ?? -1, 1e-9);
        Assert.Equal(Provenance.Shared, shared?.Provenance ?? Provenance.Shared);
        Assert.Null(figures.Power(unmetered, mustBeOwn: true));
        Assert.Null(figures.Cost(hash, CostMetric.Energy));
    }

    [Theory]
    [InlineData("95 %", true)]
    [InlineData("28 %", false)]
    [InlineData("", false)]
    public void ARerunCountsOnlyAfterARunOnANearlyFullBattery(string charge, bool counts)
    {
        var run = InventedRun.Of([]) with
        {
            Conditions = new Dictionary<string, string> { ["charge"] = charge },
            Steps = [new(GuidedStep.LowBattery.Id, IsDone: true, "") { Results = [] }],
        };

        Assert.Equal(counts, new MeasuredInputs(run, TimeStatistic.Default).AtLowCharge is not null);
    }

    private static CaseResult[] Pair(string provider, double ratio, int launches = 5) =>
        [
            InventedRun.Result(Des.Case("encrypt", 1024) with { Provider = provider }, 1e-5, launches: launches),
            InventedRun.Result(
                TripleDes.Case("encrypt", 1024) with
                {
                    Provider = provider,
                },
                ratio * 1e-5,
                launches: launches
            ),
        ];

    private static Verdict Thrice(CaseResult[] results, string study = "rifa2011") =>
        Judge(StudyList.Get(study), new Claim("", [RatioCheck.About(TripleOverSingle, 3)]), InventedRun.Of(results));

    private static Verdict Judge(Study study, Claim claim, SavedRun run) =>
        StudyVerdicts.Of(study with { Claims = [claim] }, new MeasuredInputs(run, study.Statistic))[0].Measured;

    private static SavedRun Invent(Study study, Claim claim, ClaimOutcome wanted)
    {
        var against = claim.Checks.Where(check => check.Floor > 0 || double.IsFinite(check.Ceiling)).Select(Outside);
        var device = new InventedRun(study);
        device.Bend(
            wanted == ClaimOutcome.Holds ? [.. claim.Checks.Select(Inside)]
            : claim.RequiredFraction < 1 ? [.. against]
            : [against.First()]
        );
        return device.For(claim);
    }

    private static (RatioCheck, double, double, double) Inside(RatioCheck check)
    {
        var middle = Math.Sqrt(check.Min * check.Max);
        return double.IsInfinity(check.Min) ? (check, 0, check.Max / Clear, check.Max / Aim)
            : double.IsInfinity(check.Max) ? (check, check.Min * Clear, double.PositiveInfinity, check.Min * Aim)
            : (check, middle / 1.02, middle * 1.02, middle);
    }

    private static (RatioCheck, double, double, double) Outside(RatioCheck check) =>
        check.Floor > 0
            ? (check, 0, check.Floor / Clear, check.Floor / Aim)
            : (check, check.Ceiling * Clear, double.PositiveInfinity, check.Ceiling * Aim);
}
