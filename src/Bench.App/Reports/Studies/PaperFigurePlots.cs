using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>One of a paper's figures, drawn once for each of its units, with every device on one axis.</summary>
internal sealed class PaperFigurePlots(StudyReplication replication, PaperFigure paperFigure, FigureStyle style)
{
    private readonly List<string> names = [.. paperFigure.Rows.Select(row => row.Name).Distinct()];

    public IEnumerable<Figure> All() => Plots().Select(plot => plot.Figure);

    /// <summary>The plot that best sets then beside now; null if this device is in none.</summary>
    public string? MainName() =>
        Plots()
            .Where(plot => plot.HasNow)
            .OrderBy(plot => !plot.HasThen)
            .Select(plot => plot.Figure.Name)
            .FirstOrDefault();

    private IEnumerable<(Figure Figure, bool HasThen, bool HasNow)> Plots()
    {
        if (paperFigure.Chart == FigureChart.None)
        {
            yield break;
        }

        foreach (
            var unit in paperFigure
                .Quantities.Select((quantity, index) => (quantity.Unit, Index: index))
                .GroupBy(entry => entry.Unit, entry => entry.Index)
        )
        {
            // Read here, since figures are drawn on several threads.
            List<Point> points =
            [
                .. from device in replication.Libraries.Concat<DeviceFigures>(replication.DevicesFor(paperFigure))
                from column in unit
                from row in paperFigure.Rows
                let amount = device.ValueOf(row.Cells[column])
                where amount?.Value > 0
                select new Point(device, column, row, amount),
            ];
            if (points.Count > 0)
            {
                var scale = new AxisFormat(Noun(unit.Key), value => StudyFormat.Of(value, unit.Key));
                var heading = HeadingOf(unit.Key, points);
                var figure = new Figure(
                    StudyReport.SectionId(paperFigure.Topic),
                    RunFigures.Slug($"{paperFigure.Label.Replace(",", "", StringComparison.Ordinal)} {scale.Title}"),
                    () =>
                        paperFigure.Chart == FigureChart.Lines
                            ? Lines(heading, points, scale)
                            : Dots(heading, points, scale)
                );
                yield return (
                    figure,
                    points.Exists(point => point.Device.IsPublished),
                    points.Exists(point => !point.Device.IsPublished)
                );
            }
        }
    }

    private string Noun(FigureUnit unit) =>
        unit switch
        {
            FigureUnit.Seconds => "Time",
            FigureUnit.SecondsPerByte => "Time per byte",
            FigureUnit.BytesPerSecond => "Throughput",
            FigureUnit.Joules => "Energy",
            FigureUnit.JoulesPerByte => "Energy per byte",
            FigureUnit.BytesPerJoule => "Data per joule",
            FigureUnit.Watts => "Power",
            _ => paperFigure.Quantities.First(quantity => quantity.Unit == unit).Title,
        };

    private static ChartValue DatumOf(SourcedEstimate amount) =>
        new(amount.Estimate, (amount.Provenance & (Provenance.Shared | Provenance.Derived | Provenance.Modelled)) != 0);

    private static string Flags(IEnumerable<Point> points) =>
        string.Join(
            ", ",
            points
                .SelectMany(point =>
                    StudyFormat.Marks(point.Amount.Provenance & (Provenance.Unverified | Provenance.Doubtful))
                )
                .Distinct()
        );

    private string Title(IEnumerable<Point> points)
    {
        if (points.First().Device is PublishedFigures { Device: var published })
        {
            var source = AllAre(Provenance.Derived) ? "From published values" : "Published";
            return $"{source}: {published.Name}{StudyFormat.Clock(published)}";
        }

        var name = replication.NameOf((MeasuredFigures)points.First().Device);
        return AllAre(Provenance.Modelled) ? $"Modelled: {name}" : $"Measured: {name}";

        bool AllAre(Provenance provenance) => points.All(point => point.Amount.Provenance.HasFlag(provenance));
    }

    private FigureHeading HeadingOf(FigureUnit unit, List<Point> points)
    {
        var (hasNow, hasThen) = (
            points.Exists(point => !point.Device.IsPublished),
            points.Exists(point => point.Device.IsPublished)
        );
        var title =
            Prose.Capitalise(paperFigure.Title)
            + (
                paperFigure.Quantities.Any(quantity => quantity.Unit != unit)
                    ? $": {Noun(unit).ToLowerInvariant()}"
                    : ""
            );
        var usual = style.HeadingOf(
            title,
            $"After {replication.Study.Paper.Short}, {paperFigure.Label}."
                + (hasNow ? $" This device: {RunFacts.DeviceName(replication.Run)}." : ""),
            []
        );
        string[] footnotes =
        [
            paperFigure.Remark,
            replication.BrokenAlgorithmsNote(paperFigure),
            string.Join(
                    ' ',
                    StudyFormat
                        .Meanings(points.Select(point => (Provenance?)point.Amount.Provenance))
                        .Prepend(
                            points.Exists(point => DatumOf(point.Amount).IsInferred)
                                ? "† and hollow markers: not itself measured or printed."
                                : ""
                        )
                )
                .Trim(),
            !hasNow || !StudyFormat.IsEnergy(unit) ? ""
            : hasThen ? replication.BoundaryWarning
            : $"Energy is net of idle power, boundary: {replication.Boundaries}.",
            points.Exists(point => !point.Amount.Estimate.IsExact)
                ? RunFacts.DescribeIntervals(replication.Run.Results)
                : "",
            .. usual.Footnotes,
        ];
        return usual with
        {
            Alarm = hasNow ? "" : "Not measured on this device: this rests on published values alone.",
            Footnotes = [.. footnotes.Where(footnote => footnote.Length > 0)],
        };
    }

    private FigureCanvas Lines(FigureHeading heading, List<Point> points, AxisFormat scale)
    {
        var hasColumns = points.Exists(point => point.Column != points[0].Column);
        List<LinePanel> panels =
        [
            .. points
                .GroupBy(point => (point.Device, point.Column))
                .Select(panel => new LinePanel(
                    Title(panel)
                        + (hasColumns ? $", {paperFigure.Quantities[panel.Key.Column].Title.ToLowerInvariant()}" : ""),
                    [
                        .. panel
                            .GroupBy(point => point.Row.Name)
                            .Select(line => new Series(
                                new Caption(line.Key, Warning: Flags(line)),
                                SeriesStyle.ForIndex(names.IndexOf(line.Key)),
                                [.. line.Select(point => ((double)point.Row.SizeBytes!, DatumOf(point.Amount)))]
                            )
                            {
                                // A line across missing sizes would show a crossing that nobody measured.
                                IsJoined = line.Count() == paperFigure.Rows.Count(row => row.Name == line.Key),
                            }),
                    ]
                )),
        ];
        var sizes = Axis.LogAt(points.Select(point => (double)point.Row.SizeBytes!), bytes =>
            ByteSize.Format((int)bytes)
        );
        var arePartsOfOne = points.TrueForAll(point =>
            paperFigure.Quantities[point.Column].Unit == FigureUnit.Fraction && point.Amount.Value <= 1
        );
        return LineChart.Draw(
            heading,
            panels,
            paperFigure.SizeTitle,
            sizes,
            scale,
            arePartsOfOne ? Axis.Linear(0, 1.04, scale.Format) : null
        );
    }

    private FigureCanvas Dots(FigureHeading heading, List<Point> points, AxisFormat scale)
    {
        var columns = points.Select(point => point.Column).Distinct().Order().ToList();
        List<DotRow> rows =
        [
            .. from device in points.GroupBy(point => point.Device)
            from row in paperFigure.Rows
            let cells = device.Where(point => point.Row == row).ToList()
            where cells.Count > 0
            select new DotRow(
                new Caption(
                    row.Name,
                    row.SizeBytes is { } size && names.Count < paperFigure.Rows.Count ? ByteSize.Format(size) : "",
                    Flags(cells)
                ),
                SeriesStyle.ForIndex(names.IndexOf(row.Name)),
                [
                    .. columns.Select(column =>
                        cells.Find(point => point.Column == column) is { } point ? DatumOf(point.Amount) : null
                    ),
                ]
            )
            {
                Group = Title(device),
            },
        ];
        return DotChart.Draw(heading, [.. columns.Select(column => paperFigure.Quantities[column].Title)], rows, scale);
    }

    private sealed record Point(DeviceFigures Device, int Column, FigureRow Row, SourcedEstimate Amount);
}
