using System.Globalization;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class LinearModel : IModel
{
    private const int MostPanels = 8;

    public string Name => "linear";

    public string Title => "Fixed plus per-byte cost";

    public IEnumerable<string> Options => ["by"];

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        var units = inputs
            .Units()
            .Select(unit => FitRow.Of(inputs.Implementations, unit).ToList())
            .Where(rows => rows.Count > 0)
            .ToList();
        if (units.Count == 0)
        {
            var sized = inputs
                .Implementations.Where(candidate => candidate.Curves.Values.Any(curve => curve.TakesSize))
                .Select(candidate => candidate.Algorithm)
                .DefaultIfEmpty("aes-128-gcm");
            throw new BadInputException(
                "A line needs an operation at two sizes or more, and there is none. "
                    + $"{inputs.Costs.HowToMeasure(sized, ["encrypt", "hash", "mac"], 64, 1 << 10, 16 << 10, 1 << 20)}"
            );
        }

        var all = units.SelectMany(rows => rows).ToList();
        inputs.WarnOfNotes(all.Select(row => row.Implementation));
        return new ModelOutput(
            all,
            [.. units.Select(TableOf)],
            [.. units.Select(rows => new ModelPlot($"linear-{FileName(rows[0].Unit)}", heading => Draw(heading, rows)))]
        )
        {
            UsesJoules = all.Exists(row => row.Unit == CostUnit.Joules),
            Findings = all.Exists(row => row.Fits == false)
                ?
                [
                    "Where a line does not fit, it misses a size by over 5 % beyond that size's interval: "
                        + "do not predict from it. The other models join the measured sizes instead.",
                ]
                : [],
        };
    }

    private static string Verdict(FitRow row) =>
        row switch
        {
            { Fit: null } => "a given line",
            { Fits: null } => "two sizes: untested",
            { Fits: true } => "fits",
            { PerByte: < 0 } => "DOES NOT FIT: falls with size",
            _ => $"DOES NOT FIT: {Percent(Math.Abs(row.Fit.WorstMiss) * 100)} off at {Size(row.Fit.WorstBytes)}",
        };

    private Table TableOf(List<FitRow> rows)
    {
        var unit = rows[0].Unit;
        return Table.Of(
            $"{Title}: {FileName(unit)}",
            rows,
            [
                Named<FitRow>(),
                Text<FitRow>("Operation", row => row.Operation) with
                {
                    IsKey = true,
                },
                Figure<FitRow>("Fixed", row => row.Fixed, value => InUnit(value, unit)),
                Figure<FitRow>("95 %", row => row.Fit?.FixedMargin, value => "±" + InUnit(value, unit)),
                Figure<FitRow>("Per byte", row => row.PerByte, value => InUnit(value, unit)),
                Figure<FitRow>("95 %", row => row.Fit?.PerByteMargin, value => "±" + InUnit(value, unit)),
                Figure<FitRow>(
                    "r²",
                    row => row.RSquared,
                    value => (Math.Floor(value * 1e4) / 1e4).ToString("0.0000", CultureInfo.InvariantCulture)
                ),
                Text<FitRow>("Line", Verdict),
                Notes<FitRow>(row => row.Marks),
            ]
        );
    }

    private FigureCanvas Draw(FigureHeading heading, List<FitRow> rows)
    {
        var measured = rows.SelectMany(row => row.Sizes).ToList();
        var (least, most) = measured.Count > 0 ? (measured.Min(), measured.Max()) : (16, 1 << 20);
        var panels = rows.GroupBy(row => $"{Family.Title(row.Implementation.Facts.Family)}: {row.Operation}")
            .SelectMany(group =>
                group.Chunk(LineChart.MaxLines).Select(chunk => new LinePanel(group.Key, [.. chunk.SelectMany(Lines)]))
            )
            .ToList();
        var cut =
            panels.Count > MostPanels ? $"Only {MostPanels} of {panels.Count} panels are drawn; --only chooses." : "";
        return LineChart.Draw(
            heading.Titled(Title, "Markers are figures, and curves the fitted cost over the size.", cut),
            [.. panels.Take(MostPanels)],
            "Message size",
            SizeAxis(least, most),
            ScaleOf(rows[0].Unit, "per byte")
        );

        IEnumerable<Series> Lines(FitRow row, int index)
        {
            var caption =
                CaptionOf(row.Implementation) is var plain && row.Fits == false
                    ? plain with
                    {
                        Warning = $"{plain.Warning} does not fit".Trim(),
                    }
                    : plain;
            var sizes = row.Fit is null ? Between(least, most) : Between(row.Sizes[0], row.Sizes[^1]);
            yield return new Series(
                caption,
                SeriesStyle.ForIndex(index),
                [.. sizes.Select(size => (size, Point(row.Line.At(size) / size)))]
            )
            {
                IsMarked = false,
            };
            if (row.Fit is not null)
            {
                yield return new Series(
                    new Caption(""),
                    SeriesStyle.ForIndex(index),
                    [.. row.Curve.Points.Select(point => (point.Bytes, Point(point.Cost * (1 / point.Bytes))))]
                )
                {
                    IsJoined = false,
                };
            }
        }
    }
}
