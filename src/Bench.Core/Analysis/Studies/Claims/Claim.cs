using Bench.Core.Analysis.Studies.Amounts;

namespace Bench.Core.Analysis.Studies.Claims;

/// <summary>A claim's verdict, with the outcome of each of its checks.</summary>
internal sealed record Judgement(Outcome Outcome, IReadOnlyList<Outcome> Checks)
{
    public int Count(Outcome outcome) => Checks.Count(check => check == outcome);
}

/// <summary>Something that a paper states, as checks on ratios.</summary>
internal sealed record Claim(string Text, IReadOnlyList<Check> Checks)
{
    /// <summary>The fraction of the checks that must hold: less than all for a claim that says "usually".</summary>
    public double Quorum { get; init; } = 1;

    /// <summary>The published devices of which it is said; empty for all of the paper's.</summary>
    public IReadOnlyList<string> Devices { get; init; } = [];

    /// <summary>
    /// It compares joules with joules, so the same checks on seconds are a hint where there is no energy source.
    /// </summary>
    public bool TimeGivesHint { get; init; }

    /// <summary>Why it has no checks, or how to read its verdict.</summary>
    public string Remark { get; init; } = "";

    public static Claim Unchecked(string text, string why) => new(text, []) { Remark = why };

    public Judgement Judge(Evidence evidence) =>
        Verdict([.. Checks.Select(check => check.Judge(check.Ratio.Read(evidence)))]);

    /// <summary>On whatever the paper prints for any of its devices.</summary>
    public Judgement JudgePublished(IEnumerable<PublishedEvidence> devices) =>
        Verdict([
            .. Concerned(devices)
                .SelectMany(device => Judge(device).Checks)
                .Where(outcome => outcome != Outcome.NotMeasured),
        ]);

    public IEnumerable<PublishedEvidence> Concerned(IEnumerable<PublishedEvidence> devices) =>
        devices.Where(device => Devices.Count == 0 || Devices.Contains(device.Device.Id));

    private Judgement Verdict(Outcome[] checks)
    {
        var tally = new Judgement(Outcome.NotMeasured, checks);
        var needed = Math.Ceiling((Quorum * checks.Length) - 1e-9);
        return tally with
        {
            Outcome = checks.Length switch
            {
                0 => Outcome.NotMeasured,
                _ when tally.Count(Outcome.Holds) >= needed => Outcome.Holds,
                _ when checks.Length - tally.Count(Outcome.Reversed) < needed => Outcome.Reversed,
                _ when tally.Count(Outcome.NotMeasured) > 0 => Outcome.NotMeasured,
                _ => Outcome.TooClose,
            },
        };
    }
}
