using Bench.App.Output;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using MathNet.Numerics.Statistics;

namespace Bench.App.Reports.Studies;

/// <summary>What the paper asked, what this device shows, and the likely reason.</summary>
internal static class StudySummary
{
    private const string LibraryReason =
        "The likely reason is the code and not the device: libraries tune different algorithms, and only some use "
        + "special instructions.";
    private const string SizeReason =
        "The likely reason is that a new processor speeds some kinds of work up more than others.";
    private const string NoChangeReason =
        "Where a claim holds, the likely reason is that it rests on how much work an algorithm does, which a faster "
        + "processor leaves as it is.";

    public static string Paragraph(StudyReplication replication)
    {
        string?[] sentences =
        [
            replication.Study.Question,
            Speed(replication),
            Tally(replication),
            Unchanged(replication),
            Unmeasured(replication),
            Change(replication),
        ];
        return string.Join(' ', sentences.OfType<string>());
    }

    /// <summary>For each published device and library, the cost then over the cost now.</summary>
    public static IEnumerable<string> Gains(StudyReplication replication) =>
        from device in replication.Study.Published
        from metric in new[] { CostMetric.Time, CostMetric.Energy }
        from library in replication.Libraries
        let gains = Gains(replication, device, library, metric)
        where gains.Count > 0
        let mean = Quantity.Number(gains.GeometricMean())
        let spread = gains.Count > 1
            ? $"geometric mean of {gains.Count} cases, from {Quantity.Number(gains.Min())} to {Quantity.Number(gains.Max())}"
            : "one case"
        select metric == CostMetric.Time
            ? $"The {device.Device.Name} took {mean} times as long as {replication.NameOf(library)} ({spread})."
            : $"The {device.Device.Name} took {mean} times the energy of {replication.NameOf(library)} ({spread}). "
                + replication.BoundaryWarning;

    private static List<double> Gains(
        StudyReplication replication,
        PublishedFigures device,
        MeasuredFigures library,
        CostMetric metric
    ) =>
        [
            .. replication
                .Run.Results.Select(result => result.Case)
                .Where(one => one.Provider == Provider.System == (library.Library == Provider.System))
                .Select(one =>
                    StudyFormat.CostRatio(device.Cost(one, metric), library.Cost(one, metric), FigureUnit.Seconds)
                )
                .OfType<double>(),
        ];

    private static string? Speed(StudyReplication replication) =>
        (
            from device in replication.Study.Published.Reverse()
            let gains = Gains(replication, device, replication.Libraries[0], CostMetric.Time)
            where gains.Count > 0
            select $"This device does the same work about {Quantity.Number(gains.GeometricMean())} times as fast as "
                + $"their {device.Device.Name}."
        ).FirstOrDefault();

    private static string Tally(StudyReplication replication)
    {
        var counts = replication
            .Claims.GroupBy(judged => StudyFormat.Of(judged.Measured.Outcome), judged => judged.Measured.Outcome)
            .OrderBy(same => same.First())
            .Select(same => FormattableString.Invariant($"{same.Count()} {Verb(same.First(), same.Count() == 1)}"));
        return $"Of the paper's {Prose.Count(replication.Claims.Count, "claim")}, {Prose.List(counts)}.";

        static string Verb(ClaimOutcome outcome, bool isOne) =>
            outcome switch
            {
                ClaimOutcome.Holds => isOne ? "holds" : "hold",
                ClaimOutcome.OtherSize => isOne ? "holds in direction only" : "hold in direction only",
                ClaimOutcome.Reversed => isOne ? "is reversed" : "are reversed",
                ClaimOutcome.DependsOnLibrary => isOne ? "depends on the library" : "depend on the library",
                _ => isOne ? "is undecided" : "are undecided",
            };
    }

    private static string? Unchanged(StudyReplication replication) =>
        replication.Claims.Count(judged => judged.IsReversedThenAndNow) is > 0 and var count
            ? FormattableString.Invariant($"The paper's own values already reverse {count} of the reversed ones.")
            : null;

    private static string? Unmeasured(StudyReplication replication)
    {
        var count = replication.Claims.Count(judged =>
            judged is { Measured.Outcome: ClaimOutcome.NotMeasured, Claim.IsTestable: true }
        );
        var lacking = replication.HasEnergy ? "cases or guided steps" : "energy figures or cases";
        return count > 0
            ? FormattableString.Invariant(
                $"This run lacks the {lacking} needed to decide {count} of the undecided ones."
            )
            : null;
    }

    // A reason is given only for what this run shows.
    private static string? Change(StudyReplication replication)
    {
        var byOutcome = replication.Claims.ToLookup(judged => judged.Measured.Outcome);
        var reversed = byOutcome[ClaimOutcome.Reversed].Where(judged => !judged.IsReversedThenAndNow).ToList();
        var explained = reversed.Find(judged => judged.Claim.LikelyReason.Length > 0);
        return explained is not null
                ? Example(explained, "no longer holds", $"The likely reason: {explained.Claim.LikelyReason}")
            : byOutcome[ClaimOutcome.DependsOnLibrary].FirstOrDefault() is { } divided
                ? Example(divided, "depends on the library", LibraryReason)
            : reversed.Count > 0 ? Example(reversed[0], "no longer holds", SizeReason)
            : byOutcome[ClaimOutcome.OtherSize].FirstOrDefault() is { } resized
                ? Example(resized, "now has another size", SizeReason)
            : byOutcome[ClaimOutcome.Holds].Any() ? NoChangeReason
            : null;

        static string Example(EvaluatedClaim judged, string verdict, string reason) =>
            FormattableString.Invariant(
                $"Claim {judged.Number}, “{judged.Claim.Text.TrimEnd('.')}”, {verdict}. {reason}"
            );
    }
}
