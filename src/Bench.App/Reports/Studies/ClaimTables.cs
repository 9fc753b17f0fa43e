using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>The verdicts, and every ratio behind them.</summary>
internal static class ClaimTables
{
    public const string HintMeaning =
        "By time applies an energy claim's checks to seconds. "
        + "It is a hint and no verdict, since it takes all code to draw the same power.";

    public static Table Verdicts(StudyReplication replication)
    {
        List<string> remarks =
        [
            .. replication.Claims.Select(judged => judged.Claim.Remark).Where(remark => remark.Length > 0).Distinct(),
        ];
        var hasOneLaunch = replication.Run.Results.Any(result => result.Time?.Launches.Count == 1);
        var table = Table.Of(
            "Verdicts",
            replication.Claims,
            [
                NumberColumn<EvaluatedClaim>(judged => judged.Number),
                new("Claim", IsNumeric: false, judged => new Cell(judged.Claim.Text)),
                new(
                    "Verdict",
                    IsNumeric: false,
                    judged => new Cell(StudyFormat.Of(judged.Measured.Outcome))
                    {
                        Marks = StudyFormat.Marks(judged.Provenance),
                    },
                    "this device"
                ),
                new("Checks", IsNumeric: false, judged => new Cell(Tally(judged.Measured)), "this device"),
                new(
                    "By time",
                    IsNumeric: false,
                    judged => new Cell(judged.ByTime is { } hint ? StudyFormat.Of(hint.Outcome) : ""),
                    "this device"
                ),
                new(
                    "Verdict",
                    IsNumeric: false,
                    judged => new Cell(judged.Claim.Checks.Count == 0 ? "not checked" : Published(judged.Published)),
                    "published values"
                ),
                new("Note", IsNumeric: false, judged =>
                    Cell.Empty with
                    {
                        Footnotes = remarks.IndexOf(judged.Claim.Remark) is >= 0 and var index ? [index + 1] : [],
                    }
                ),
            ]
        );
        string[] rules =
        [
            "A check holds when its whole interval lies in the claimed range, and is reversed when all of it lies "
                + "outside, whether in order or in size.",
            FormattableString.Invariant($"“About” allows a factor of {RatioCheck.ToleranceFactor} each way."),
            hasOneLaunch
                ? "A ratio of figures from one launch is taken to be uncertain by at least "
                    + $"{StudyReplication.OneLaunchMarginPercent} %, and by a factor of "
                    + $"{StudyReplication.DisturbedMargin} where they were disturbed."
                : "",
            replication.Claims.Any(judged => judged.ByTime is not null) ? HintMeaning : "",
            .. StudyFormat.Meanings(replication.Claims.Select(judged => (Provenance?)judged.Provenance)),
        ];
        return table with { Remarks = [.. rules.Where(rule => rule.Length > 0)], Footnotes = remarks };
    }

    public static Table Checks(StudyReplication replication)
    {
        List<(EvaluatedClaim Judged, RatioCheck Check)> rows =
        [
            .. from judged in replication.Claims from check in judged.Claim.Checks select (judged, check),
        ];
        var table = Table.Of(
            "The checks behind the verdicts",
            rows,
            [
                NumberColumn<(EvaluatedClaim Judged, RatioCheck Check)>(row => row.Judged.Number),
                new("Ratio", IsNumeric: false, row => new Cell(row.Check.Ratio.Label)),
                new("Claimed", IsNumeric: false, row => new Cell(Range(row.Check))),
                .. replication.Study.Published.Select(device => new Column<(EvaluatedClaim Judged, RatioCheck Check)>(
                    "Published",
                    IsNumeric: true,
                    row =>
                        row.Judged.Claim.ApplicableDevices([device]).Any()
                            ? Ratio(row.Check.Ratio.Read(device))
                            : Cell.Empty,
                    device.Device.ShortName
                )),
                new("This device", IsNumeric: true, row => Ratio(row.Check.Ratio.Read(replication.Conservative))),
                new(
                    "By time",
                    IsNumeric: true,
                    row => row.Judged.ByTime is null ? Cell.Empty : Ratio(row.Check.Ratio.Read(replication.ByTime)),
                    "this device"
                ),
                new("Outcome", IsNumeric: false, row => new Cell(
                    StudyFormat.Of(row.Check.Evaluate(row.Check.Ratio.Read(replication.Conservative)))
                )),
            ]
        );
        return table with
        {
            Remarks =
            [
                "A ratio is of times unless it names something else. "
                    + "Its interval takes the worst ends of its parts together.",
            ],
        };
    }

    private static Column<T> NumberColumn<T>(Func<T, int> number) =>
        new("No.", IsNumeric: true, row => Cell.Of(number(row), value => FormattableString.Invariant($"{value}")));

    private static string Published(ClaimResult judgement) =>
        judgement.Outcome switch
        {
            ClaimOutcome.NotMeasured => "not printed",
            ClaimOutcome.Reversed => "contradicted",
            ClaimOutcome.TooClose => "tied",
            _ => "holds",
        };

    private static string Tally(ClaimResult judgement) =>
        judgement.Checks.All(outcome => outcome == ClaimOutcome.NotMeasured)
            ? ""
            : string.Join(
                ", ",
                judgement
                    .Checks.Order()
                    .GroupBy(outcome => outcome)
                    .Select(same => FormattableString.Invariant($"{same.Count()} {TallyWord(same.Key)}"))
            );

    private static string TallyWord(ClaimOutcome outcome) =>
        outcome switch
        {
            ClaimOutcome.Holds => "for",
            ClaimOutcome.Reversed => "against",
            ClaimOutcome.TooClose => "close",
            _ => "missing",
        };

    private static string Range(RatioCheck check) =>
        double.IsInfinity(check.Min) ? $"under {Exact(check.Max)}"
        : double.IsInfinity(check.Max) ? $"over {Exact(check.Min)}"
        : $"{Exact(check.Min)} to {Exact(check.Max)}";

    private static string Exact(double value) => Quantity.WithoutTrailingZeros(Quantity.Number(value));

    private static Cell Ratio(SourcedEstimate? ratio) =>
        ratio is null
            ? Cell.Empty
            : new Cell(
                Quantity.Number(ratio.Value)
                    + (
                        ratio.Estimate.IsExact
                            ? ""
                            : $" ({Quantity.Number(ratio.Low)} to {Quantity.Number(ratio.High)})"
                    ),
                ratio.Value
            )
            {
                Marks = StudyFormat.Marks(ratio.Provenance),
            };
}
