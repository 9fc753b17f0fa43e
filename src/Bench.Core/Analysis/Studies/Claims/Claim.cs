using Bench.Core.Analysis.Studies.Amounts;

namespace Bench.Core.Analysis.Studies.Claims;

/// <summary>A claim's verdict, with the outcome of each of its checks.</summary>
internal sealed record ClaimResult(ClaimOutcome Outcome, IReadOnlyList<ClaimOutcome> Checks)
{
    public int Count(ClaimOutcome outcome) => Checks.Count(check => check == outcome);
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

    /// <summary>Why it has no checks, or how to read its verdict.</summary>
    public string Remark { get; init; } = "";

    public static Claim Unchecked(string text, string why) => new(text, []) { Remark = why };

    public ClaimResult Evaluate(DeviceFigures evidence) =>
        Verdict([.. Checks.Select(check => check.Evaluate(check.Ratio.Read(evidence)))]);

    /// <summary>On whatever the paper prints for any of its devices.</summary>
    public ClaimResult EvaluatePublished(IEnumerable<PublishedFigures> devices) =>
        Verdict([
            .. ApplicableDevices(devices)
                .SelectMany(device => Evaluate(device).Checks)
                .Where(outcome => outcome != ClaimOutcome.NotMeasured),
        ]);

    public IEnumerable<PublishedFigures> ApplicableDevices(IEnumerable<PublishedFigures> devices) =>
        devices.Where(device => Devices.Count == 0 || Devices.Contains(device.Device.Id));

    private ClaimResult Verdict(ClaimOutcome[] checks)
    {
        var tally = new ClaimResult(ClaimOutcome.NotMeasured, checks);
        var needed = Math.Ceiling((RequiredFraction * checks.Length) - 1e-9);
        return tally with
        {
            Outcome = checks.Length switch
            {
                0 => ClaimOutcome.NotMeasured,
                _ when tally.Count(ClaimOutcome.Holds) >= needed => ClaimOutcome.Holds,
                _ when checks.Length - tally.Count(ClaimOutcome.Reversed) < needed => ClaimOutcome.Reversed,
                _ when tally.Count(ClaimOutcome.NotMeasured) > 0 => ClaimOutcome.NotMeasured,
                _ => ClaimOutcome.TooClose,
            },
        };
    }
}
