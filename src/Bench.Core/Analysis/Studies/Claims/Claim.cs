using Bench.Core.Analysis.Studies.Amounts;

namespace Bench.Core.Analysis.Studies.Claims;

/// <summary>A claim's verdict on one library, or on the published values, with the outcome of each check.</summary>
internal sealed record ClaimResult(ClaimOutcome Outcome, IReadOnlyList<CheckResult> Checks)
{
    public bool IsDecided => Outcome is not (ClaimOutcome.Undecided or ClaimOutcome.NotMeasured);

    /// <summary>Every check that does not hold is in its range, and is withheld only because a case was disturbed.</summary>
    public bool AgreesThoughDisturbed =>
        Checks.All(check =>
            check.Outcome == ClaimOutcome.Holds || check.Reading is { IsDisturbed: true, IsInRange: true }
        );

    public int Count(ClaimOutcome outcome) => Checks.Count(check => check.Outcome == outcome);
}

/// <summary>Something that a paper states, as checks on ratios.</summary>
internal sealed record Claim(string Text, IReadOnlyList<RatioCheck> Checks)
{
    /// <summary>The fraction of the checks that must hold: less than all for a claim that says "usually".</summary>
    public double RequiredFraction { get; init; } = 1;

    /// <summary>The published devices of which it is said; empty for all of the paper's.</summary>
    public IReadOnlyList<string> Devices { get; init; } = [];

    /// <summary>
    /// It compares joules with joules, so the same checks on seconds are a hint where there is no energy source.
    /// </summary>
    public bool TimeGivesHint { get; init; }

    /// <summary>False where no measurement of this device bears on it.</summary>
    public bool IsTestable { get; init; } = true;

    /// <summary>Why it is not testable, or how to read its verdict.</summary>
    public string Remark { get; init; } = "";

    /// <summary>What would explain it, should it come out reversed.</summary>
    public string LikelyReason { get; init; } = "";

    public static Claim Unchecked(string text, string why) => new(text, []) { Remark = why, IsTestable = false };

    /// <summary>On whatever the paper prints for any of its devices.</summary>
    public ClaimResult EvaluatePublished(IEnumerable<PublishedFigures> devices) =>
        Verdict(
            CheckResult.Of(
                from device in ApplicableDevices(devices)
                from check in Checks
                let reading = new CheckReading(check, device)
                where reading.IsMeasured
                select reading
            )
        );

    public IEnumerable<PublishedFigures> ApplicableDevices(IEnumerable<PublishedFigures> devices) =>
        devices.Where(device => Devices.Count == 0 || Devices.Contains(device.Device.Id));

    public ClaimResult Verdict(IReadOnlyList<CheckResult> checks)
    {
        var tally = new ClaimResult(ClaimOutcome.NotMeasured, checks);
        var needed = Math.Ceiling((RequiredFraction * checks.Count) - 1e-9);
        var notReversed = checks.Count - tally.Count(ClaimOutcome.Reversed);
        var mayHold = notReversed - tally.Count(ClaimOutcome.OtherSize);
        return tally with
        {
            Outcome = checks.Count switch
            {
                0 => ClaimOutcome.NotMeasured,
                _ when tally.Count(ClaimOutcome.Holds) >= needed => ClaimOutcome.Holds,
                _ when notReversed < needed => ClaimOutcome.Reversed,
                _ when mayHold < needed && checks.Count(one => one.HoldsInDirection) >= needed =>
                    ClaimOutcome.OtherSize,
                _ when LacksFigures(checks) => ClaimOutcome.NotMeasured,
                _ => ClaimOutcome.Undecided,
            },
        };
    }

    private static bool LacksFigures(IReadOnlyList<CheckResult> checks) =>
        checks.All(check => !check.Reading.IsMeasured)
        || checks.Any(check => check.Reading is { IsMeasured: false, Check.IsCrossover: false });
}
