using Bench.App.Output;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>The verdicts, and every ratio behind them.</summary>
internal static class ClaimTables
{
    public const string ChecksMeaning =
        "A check is a ratio, of times unless it names something else, with its 95 % interval. It counts for a claim "
        + "when that interval lies in the claimed range. It counts against only when it is clear of the range after "
        + "Holm's correction for the number of checks in the study. A check on a disturbed case counts for nothing.";

    private const string HintMeaning =
        "By time applies an energy claim's checks to seconds. "
        + "It is a hint and no verdict, since it takes all code to draw the same power.";

    public static Table Verdicts(StudyReplication replication)
    {
        var claims = replication.Claims;
        List<string> remarks =
        [
            .. claims.Select(judged => judged.Claim.Remark).Where(remark => remark.Length > 0).Distinct(),
        ];
        var table = Table.Of(
            "Then and now",
            claims,
            [
                new("No.", IsNumeric: true, judged =>
                    Cell.Of(judged.Number, number => FormattableString.Invariant($"{number}"))
                ),
                new("Verdict", IsNumeric: false, judged => new Cell(StudyFormat.Of(judged.Measured.Outcome))
                {
                    Marks = Marks(judged),
                }),
                new("The paper", IsNumeric: false, judged => new Cell(
                    $"Then: {new ClaimSentences(replication, judged).Then}"
                )),
                new("This device", IsNumeric: false, judged => new Cell(
                    $"Now: {new ClaimSentences(replication, judged).Now}"
                )),
                new("Evidence", IsNumeric: false, judged =>
                    judged.Claim.Checks.Count == 0
                        ? Cell.Empty
                        : new Cell(Prose.Count(judged.Claim.Checks.Count, "check")) { Link = ChecksId(judged) }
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
            FormattableString.Invariant($"“About” allows a factor of {RatioCheck.ToleranceFactor} each way."),
            claims.Any(judged => judged.ByTime is not null) ? HintMeaning : "",
            .. StudyFormat.Meanings(claims.Select(judged => (Provenance?)judged.Measured.Provenance)),
        ];
        return table with { Remarks = [.. rules.Where(rule => rule.Length > 0)], Footnotes = remarks };
    }

    /// <summary>A table for each claim that has checks.</summary>
    public static IEnumerable<Table> Checks(StudyReplication replication) =>
        replication.Claims.Where(judged => judged.Claim.Checks.Count > 0).Select(judged => Checks(replication, judged));

    private static List<string> Marks(EvaluatedClaim judged)
    {
        var marks = StudyFormat.Marks(judged.Measured.Provenance);
        return judged.IsReversedThenAndNow ? ["in the paper too", .. marks] : [.. marks];
    }

    private static string ChecksId(EvaluatedClaim judged) =>
        FormattableString.Invariant($"checks-of-claim-{judged.Number}");

    private static Table Checks(StudyReplication replication, EvaluatedClaim judged)
    {
        var table = Table.Of(
            FormattableString.Invariant($"Checks of claim {judged.Number}"),
            judged.Claim.Checks,
            [
                new("Ratio", IsNumeric: false, check => new Cell(check.Ratio.Label)),
                new("Claimed", IsNumeric: false, check => new Cell(StudyFormat.Range(check))),
                .. judged
                    .Claim.ApplicableDevices(replication.Study.Published)
                    .Select(device => new Column<RatioCheck>(
                        "Published",
                        IsNumeric: true,
                        check => Ratio(new CheckReading(check, device)),
                        device.Device.ShortName
                    )),
                .. replication.Libraries.SelectMany(library => Columns(judged.Measured, library, "Ratio")),
                .. replication.Libraries.SelectMany(library => Columns(judged.ByTime, library, "By time")),
            ]
        );
        var needed = judged.Claim.RequiredFraction;
        return table with
        {
            Id = ChecksId(judged),
            Remarks =
            [
                $"Then: {judged.Claim.Text}",
                $"Verdict: {StudyFormat.Of(judged.Measured.Outcome)}.",
                .. needed < 1
                    ? new[] { FormattableString.Invariant($"It needs {needed * 100:0} % of its checks.") }
                    : [],
            ],
        };

        IEnumerable<Column<RatioCheck>> Columns(Verdict? verdict, MeasuredFigures library, string title)
        {
            return
            [
                new(
                    title,
                    IsNumeric: true,
                    check => Find(check) is { } found ? Ratio(found.Reading) : Cell.Empty,
                    replication.NameOf(library)
                ),
                new(
                    "Outcome",
                    IsNumeric: false,
                    check => Find(check) is { } found ? Outcome(found) : Cell.Empty,
                    replication.NameOf(library)
                ),
            ];

            CheckResult? Find(RatioCheck check) =>
                verdict?.Checks.FirstOrDefault(result =>
                    result.Reading is { IsMeasured: true, Device: MeasuredFigures device }
                    && ReferenceEquals(result.Reading.Check, check)
                    && device.Library == library.Library
                );
        }
    }

    private static Cell Outcome(CheckResult result)
    {
        string[] marks =
        [
            result.Reading.IsDisturbed ? "disturbed" : "",
            result.Reading.Providers is { Count: > 1 } providers
                ? string.Join(" against ", providers.Order(StringComparer.Ordinal))
                : "",
        ];
        return new Cell(StudyFormat.Of(result.Outcome)) { Marks = [.. marks.Where(mark => mark.Length > 0)] };
    }

    private static Cell Ratio(CheckReading reading)
    {
        if (reading.Ratio is not { } ratio)
        {
            return Cell.Empty;
        }

        var unit = reading.Check.Ratio.Unit ?? FigureUnit.Number;
        var interval =
            ratio.Estimate.IsExact ? ""
            : double.IsInfinity(ratio.High) ? " (unbounded)"
            : $" ({StudyFormat.Of(ratio.Low, unit)} to {StudyFormat.Of(ratio.High, unit)})";
        return new Cell(StudyFormat.Of(ratio.Value, unit) + interval, ratio.Value)
        {
            Marks = StudyFormat.Marks(ratio.Provenance),
        };
    }
}
