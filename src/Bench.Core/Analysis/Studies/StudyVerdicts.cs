using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies;

/// <summary>A claim's verdict on this device.</summary>
/// <param name="Libraries">One result, or two with that on the library nearest to the authors' first.</param>
/// <param name="LacksNearestLibrary">It would be reversed, but the run left out the library that could confirm it.</param>
internal sealed record Verdict(ClaimOutcome Outcome, IReadOnlyList<ClaimResult> Libraries, bool LacksNearestLibrary)
{
    /// <summary>Each check once, also where both libraries rest on it.</summary>
    public IEnumerable<CheckResult> Checks => Libraries.SelectMany(result => result.Checks).Distinct();

    public Provenance Provenance =>
        Checks.Aggregate(Provenance.None, (all, check) => all | (check.Reading.Ratio?.Provenance ?? Provenance.None));
}

/// <param name="ByTime">The same checks on seconds, for an energy claim that was not measured.</param>
internal sealed record EvaluatedClaim(int Number, Claim Claim, ClaimResult Published, Verdict Measured, Verdict? ByTime)
{
    public Verdict VerdictOrHint => ByTime ?? Measured;

    /// <summary>The paper's own values reverse it too, so nothing has changed.</summary>
    public bool IsReversedThenAndNow =>
        (Published.Outcome, Measured.Outcome) is (ClaimOutcome.Reversed, ClaimOutcome.Reversed);
}

/// <summary>Judges all the claims of a study on a run.</summary>
internal sealed class StudyVerdicts
{
    private readonly Study study;
    private readonly MeasuredFigures bouncyCastle;
    private readonly MeasuredFigures system;
    private readonly HashSet<BenchCase> attempted;

    private StudyVerdicts(Study study, MeasuredInputs inputs, bool timeForEnergy)
    {
        this.study = study;
        bouncyCastle = new MeasuredFigures(inputs, Provider.BouncyCastle, timeForEnergy);
        system = new MeasuredFigures(inputs, Provider.System, timeForEnergy);
        attempted =
        [
            .. inputs
                .Run.Results.Where(result => result.Time is not null || result.Status == CaseStatus.Unavailable)
                .Select(result => result.Case),
        ];
    }

    public static IReadOnlyList<EvaluatedClaim> Of(Study study, MeasuredInputs inputs)
    {
        var measured = new StudyVerdicts(study, inputs, timeForEnergy: false).Judge(study.Claims);
        var hints = new StudyVerdicts(study, inputs, timeForEnergy: true).Judge(
            study.Claims.Where(claim => claim.TimeGivesHint && measured[claim].Outcome == ClaimOutcome.NotMeasured)
        );
        return
        [
            .. study.Claims.Select(
                (claim, index) =>
                    new EvaluatedClaim(
                        index + 1,
                        claim,
                        claim.EvaluatePublished(study.Published),
                        measured[claim],
                        hints.GetValueOrDefault(claim) is { Outcome: not ClaimOutcome.NotMeasured } hint ? hint : null
                    )
            ),
        ];
    }

    private Dictionary<Claim, Verdict> Judge(IEnumerable<Claim> claims)
    {
        var readings = claims.ToDictionary(claim => claim, Read);
        var results = CheckResult
            .Of(readings.Values.SelectMany(libraries => libraries).SelectMany(library => library).Distinct())
            .ToDictionary(result => result.Reading);
        return readings.ToDictionary(
            entry => entry.Key,
            entry =>
                Combine(
                    entry.Key,
                    [.. entry.Value.Select(library => entry.Key.Verdict(library.ConvertAll(one => results[one])))]
                )
        );
    }

    // Both sides of a check come from one library. Where that lacks a side, the other library's check stands in.
    private List<CheckReading>[] Read(Claim claim)
    {
        var (nearest, other) = study.PrefersSystem ? (system, bouncyCastle) : (bouncyCastle, system);
        var pairs = claim
            .Checks.Where(_ => claim.IsTestable)
            .Select(check => (Nearest: Read(check, nearest), Other: Read(check, other), Check: check))
            .ToList();
        var first = pairs.ConvertAll(pair => pair.Nearest ?? pair.Other ?? new CheckReading(pair.Check, bouncyCastle));
        return pairs.Exists(pair => pair is { Nearest: not null, Other: not null })
            ? [first, [.. pairs.Zip(first, (pair, standIn) => pair.Other ?? standIn)]]
            : [first];

        static CheckReading? Read(RatioCheck check, MeasuredFigures library) =>
            library.ValueOf(check.Ratio) is null ? null : new CheckReading(check, library);
    }

    private static bool Disagree(Claim claim, ClaimResult one, ClaimResult other) =>
        (one.IsDecided, other.IsDecided) switch
        {
            (true, true) when one.Outcome != other.Outcome => true,
            (true, true) => IsReversalContradicted(claim, one, other) && IsReversalContradicted(claim, other, one),
            _ => IsReversalContradicted(claim, one, other) || IsReversalContradicted(claim, other, one),
        };

    // The claim is reversed only by checks on which the other library has the paper's order.
    private static bool IsReversalContradicted(Claim claim, ClaimResult one, ClaimResult other) =>
        IsReversedOnlyWhere(claim, one, other, rival => rival.HoldsInDirection);

    // The other library might have contradicted it, had its cases not been disturbed.
    private static bool IsReversalInDoubt(Claim claim, ClaimResult one, ClaimResult other) =>
        IsReversedOnlyWhere(claim, one, other, rival =>
            rival.HoldsInDirection || rival.Reading is { IsDisturbed: true, IsInDirection: true }
        );

    private static bool IsReversedOnlyWhere(
        Claim claim,
        ClaimResult one,
        ClaimResult other,
        Func<CheckResult, bool> sidesWithPaper
    )
    {
        var kinder = one.Checks.Zip(other.Checks, (own, rival) =>
            own.Outcome == ClaimOutcome.Reversed && sidesWithPaper(rival) ? rival : own
        );
        return one.Outcome == ClaimOutcome.Reversed && claim.Verdict([.. kinder]).Outcome != ClaimOutcome.Reversed;
    }

    private Verdict Combine(Claim claim, ClaimResult[] libraries)
    {
        if (libraries is [var nearest, var other] && Disagree(claim, nearest, other))
        {
            return new Verdict(ClaimOutcome.DependsOnLibrary, libraries, LacksNearestLibrary: false);
        }

        if (libraries is [var disturbed, { Outcome: ClaimOutcome.Holds }] && disturbed.AgreesThoughDisturbed)
        {
            return new Verdict(ClaimOutcome.Holds, libraries, LacksNearestLibrary: false);
        }

        if (libraries is [_, { IsDecided: false }] && IsReversalInDoubt(claim, libraries[0], libraries[1]))
        {
            return new Verdict(ClaimOutcome.Undecided, libraries, LacksNearestLibrary: false);
        }

        var isUnconfirmed =
            libraries[0].Outcome == ClaimOutcome.Reversed
            && libraries[0].Checks.Where(check => check.Outcome == ClaimOutcome.Reversed).All(LacksNearestLibrary);
        return new Verdict(isUnconfirmed ? ClaimOutcome.Undecided : libraries[0].Outcome, libraries, isUnconfirmed);
    }

    // A library that the catalogue or the device lacks cannot be asked for, so it holds no verdict back.
    private bool LacksNearestLibrary(CheckResult check)
    {
        var nearest = study.PrefersSystem ? system : bouncyCastle;
        var wanted = new CaseCollector([check.Reading.Check.Ratio]).Cases.Select(nearest.Actual).ToList();
        return !wanted.Contains(null) && !wanted.TrueForAll(one => attempted.Contains(one!));
    }
}
