using Bench.App.Output;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>A claim as it was then and as it is now, each with the figures of the check that shows it best.</summary>
internal sealed class ClaimSentences(StudyReplication replication, EvaluatedClaim judged)
{
    private const double RatioTolerance = 0.005;

    private Verdict Shown => judged.VerdictOrHint;

    public string ThenAndNow => $"Then: {Then} Now: {Now}";

    public string Then
    {
        get
        {
            // Where devices differ, one that shows what the paper says.
            var printed = judged.Published.Checks.OrderBy(AgreesWithPaper).Select(check => check.Reading).ToList();
            var shown = KeyCheck() is { } index ? judged.Claim.Checks[index] : null;
            var isAgainst = judged.Published.Outcome is ClaimOutcome.Reversed or ClaimOutcome.OtherSize;
            var example = printed.FindLast(reading => reading.Check == shown && !isAgainst) ?? printed.LastOrDefault();
            return Join(
                judged.Claim.Text,
                example?.Device is PublishedFigures device
                    ? $"On the {device.Device.ShortName}, {Figures(example, "was")}."
                    : "",
                isAgainst ? "The paper's own values do not bear it out." : ""
            );
        }
    }

    public string Now =>
        Join(
            Conclusion(judged.Measured),
            judged.ByTime is { } hint ? $"By time, which is only a hint: {StudyFormat.Of(hint.Outcome)}." : "",
            KeyCheck() is { } index ? Evidence(index) : "",
            LibraryCaution()
        );

    private static string Join(params string[] sentences) =>
        string.Join(' ', sentences.Where(sentence => sentence.Length > 0));

    private static string Figures(CheckReading reading, string verb)
    {
        var ratio = reading.Check.Ratio;
        var isByTime = reading.Device is MeasuredFigures { TimeForEnergy: true };
        var value = StudyFormat.Of(reading.Ratio!.Value, ratio.Unit ?? FigureUnit.Number);
        return
            ratio is { Unit: null, Sides: ({ Unit: not null } left, { Unit: not null } right) }
            && left.Read(reading.Device) is { } above
            && right.Read(reading.Device) is { } below
            && GiveRatio(above, below)
            ? $"{Name(left)} {verb} {Amount(left, above)} against {Amount(right, below)} for {Name(right)}, a ratio of {value}"
            : $"{Name(ratio)} {verb} {value}";

        // A paper may state a ratio and print only the mean of its two sides.
        bool GiveRatio(SourcedEstimate above, SourcedEstimate below) =>
            Math.Abs(above.Value - (reading.Ratio.Value * below.Value)) <= RatioTolerance * Math.Abs(above.Value);

        string Name(MetricExpression figure) =>
            isByTime ? figure.Label.Replace("energy", "time", StringComparison.Ordinal) : figure.Label;

        string Amount(MetricExpression figure, SourcedEstimate amount) =>
            StudyFormat.Of(
                amount.Value,
                figure.Unit!.Value switch
                {
                    FigureUnit.Joules when isByTime => FigureUnit.Seconds,
                    FigureUnit.JoulesPerByte when isByTime => FigureUnit.SecondsPerByte,
                    var unit => unit,
                }
            );
    }

    private static string LibraryOf(ClaimResult result) =>
        result.Checks.Any(check => check.Reading.Providers.Contains(Provider.System))
            ? Provider.System
            : Provider.BouncyCastle;

    private bool AgreesWithPaper(CheckResult printed) => printed.Outcome == judged.Published.Outcome;

    private string Conclusion(Verdict verdict)
    {
        var first = verdict.Libraries[0];
        var ofAll = first.Checks.Count > 1 ? $", in {first.Count(verdict.Outcome)} of {first.Checks.Count} checks" : "";
        return verdict.Outcome switch
        {
            ClaimOutcome.Holds when first.Outcome != ClaimOutcome.Holds =>
                $"It holds on {LibraryOf(verdict.Libraries[^1])}. The figures of {LibraryOf(first)} agree, "
                    + "but some were disturbed and do not count.",
            ClaimOutcome.Holds => "It holds.",
            ClaimOutcome.OtherSize => $"The direction is the same, and the size is not{ofAll}.",
            ClaimOutcome.Reversed when judged.IsReversedThenAndNow => $"It is not so here either{ofAll}.",
            ClaimOutcome.Reversed => $"It is no longer so{ofAll}.",
            ClaimOutcome.DependsOnLibrary when first.Outcome == verdict.Libraries[^1].Outcome =>
                "It depends on the library: each reverses a part of it that holds on the other.",
            ClaimOutcome.DependsOnLibrary => "It depends on the library "
                + $"({string.Join("; ", verdict.Libraries.Select(one => $"{LibraryOf(one)}: {StudyFormat.Of(one.Outcome)}"))}).",
            ClaimOutcome.NotMeasured => $"Undecided. {WhatIsMissing()}",
            _ when verdict.LacksNearestLibrary =>
                $"Undecided. It is reversed on {LibraryOf(first)}, but the run did not "
                    + "measure it on the library nearest to the authors'.",
            _ when verdict.Checks.Any(check => check.Reading.IsDisturbed) =>
                "Undecided, since the machine was disturbed while some of its cases were timed.",
            _ => "Undecided: the figures are too close to call.",
        };
    }

    private string WhatIsMissing()
    {
        var asked = new CaseCollector(judged.Claim.Checks.Select(check => check.Ratio));
        return !judged.Claim.IsTestable ? "No measurement of this device can test it."
            : !asked.Cases.Any() ? "It needs a guided step that was not done."
            : asked.NeedingEnergy.Any() && !replication.HasEnergy ? "The run measured no energy."
            : "The run lacks a case, its energy or a guided step.";
    }

    // Among equals the last: claims list the largest size, or their headline number, there.
    private int? KeyCheck()
    {
        var (first, last) = (Shown.Libraries[0], Shown.Libraries[^1]);
        return Enumerable
            .Range(0, first.Checks.Count)
            .Where(index => first.Checks[index].Reading.IsMeasured)
            .OrderBy(index =>
                first.Checks[index].Outcome == first.Outcome && Shown.Outcome != ClaimOutcome.DependsOnLibrary
            )
            .ThenBy(index => Shown.Outcome == ClaimOutcome.DependsOnLibrary ? Disagreement(index) : 0)
            .ThenBy(index =>
                judged
                    .Published.Checks.Where(AgreesWithPaper)
                    .Any(check => check.Reading.Check == judged.Claim.Checks[index])
            )
            .Cast<int?>()
            .LastOrDefault();

        int Disagreement(int index)
        {
            var (one, other) = (first.Checks[index], last.Checks[index]);
            var deciding = new[] { first, last }.Count(library => library.Checks[index].Outcome == library.Outcome);
            var isOpposite = one.Contradicts(other) || other.Contradicts(one);
            return one.Outcome == other.Outcome ? 0 : deciding + (isOpposite ? 2 : 0);
        }
    }

    private string Evidence(int index)
    {
        var readings = Shown.Libraries.Select(library => library.Checks[index].Reading).Distinct().ToList();
        return Join([.. readings.Select(reading => $"{Where(reading)}, {Figures(reading, "is")}{Claimed(reading)}.")]);

        string Claimed(CheckReading reading) =>
            reading == readings[^1] && Shown.Outcome != ClaimOutcome.Holds
                ? $"; the claim needs {StudyFormat.Range(reading.Check)}"
                : "";

        static string Where(CheckReading reading) =>
            reading.Providers.Count == 0 ? "Here" : $"On {Prose.List(reading.Providers)}";
    }

    private string LibraryCaution()
    {
        var used = Shown
            .Checks.Where(check => check.Reading.IsMeasured)
            .Select(check => check.Reading.Providers)
            .ToList();
        var isAgainst = Shown.Outcome is ClaimOutcome.Reversed or ClaimOutcome.OtherSize;
        var isManagedOnly = used.Exists(one => one.Count > 0) && !used.Exists(one => one.Contains(Provider.System));
        return Join(
            used.Exists(providers => providers.Count > 1)
                ? "Some checks set this project's own code against a library's, so they compare programmers too."
                : "",
            isAgainst && isManagedOnly && replication.Study.PrefersSystem
                ? "Only C# code was measured, where the authors ran C."
                : ""
        );
    }
}
