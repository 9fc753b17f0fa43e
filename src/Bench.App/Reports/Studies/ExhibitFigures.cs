using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>One of a paper's figures, drawn once for each of its units, with every device on one axis.</summary>
internal sealed class ExhibitFigures(Repetition repetition, PaperFigure exhibit, FigureStyle style)
{
    private readonly List<string> names = [.. exhibit.Rows.Select(row => row.Name).Distinct()];

    public IEnumerable<Figure> All()
    {
        if (exhibit.Chart == Chart.None)
        {
            yield break;
        }

        foreach (
            var unit in exhibit
                .Quantities.Select((quantity, index) => (quantity.Unit, Index: index))
                .GroupBy(entry => entry.Unit, entry => entry.Index)
        )
        {
            // Read here, since figures are drawn on several threads.
            List<Point> points =
            [
                .. from device in repetition.Beside(exhibit).Prepend(repetition.Measured)
                from column in unit
                from row in exhibit.Rows
                let amount = row.Cells[column].Read(device)
                where amount?.Value > 0
                select new Point(device, column, row, amount),
            ];
            if (points.Count > 0)
            {
                var scale = new Scale(Noun(unit.Key), value => Wording.Of(value, unit.Key));
                var heading = HeadingOf(unit.Key, points);
                yield return new Figure(
                    StudyReport.SectionId(exhibit.Topic),
                    RunFigures.Slug($"{exhibit.Label.Replace(",", "", StringComparison.Ordinal)} {scale.Title}"),
                    () => exhibit.Chart == Chart.Lines ? Lines(heading, points, scale) : Dots(heading, points, scale)
                );
            }
        }
    }

    private string Noun(Unit unit) =>
        unit switch
        {
            Unit.Seconds => "Time",
            Unit.SecondsPerByte => "Time per byte",
            Unit.BytesPerSecond => "Throughput",
            Unit.Joules => "Energy",
            Unit.JoulesPerByte => "Energy per byte",
            Unit.BytesPerJoule => "Data per joule",
            Unit.Watts => "Power",
            _ => exhibit.Quantities.First(quantity => quantity.Unit == unit).Title,
        };

    private static Datum DatumOf(Amount amount) =>
        new(amount.Estimate, (amount.Provenance & (Provenance.Shared | Provenance.Derived | Provenance.Modelled)) != 0);

    private static string Flags(IEnumerable<Point> points) =>
        string.Join(
            ", ",
            points
                .SelectMany(point =>
                    Wording.Marks(point.Amount.Provenance & (Provenance.Unverified | Provenance.Doubtful))
                )
                .Distinct()
        );

    private static string Title(IEnumerable<Point> points)
    {
        if (points.First().Device is PublishedEvidence { Device: var published })
        {
            var source = AllAre(Provenance.Derived) ? "From published values" : "Published";
            return $"{source}: {published.Name}{Wording.Clock(published)}";
        }

        return AllAre(Provenance.Modelled) ? "Modelled: this device" : "Measured: this device";

        bool AllAre(Provenance provenance) => points.All(point => point.Amount.Provenance.HasFlag(provenance));
    }

    private Heading HeadingOf(Unit unit, List<Point> points)
    {
        var (hasNow, hasThen) = (
            points.Exists(point => !point.Device.IsPublished),
            points.Exists(point => point.Device.IsPublished)
        );
        var title =
            Prose.Capital(exhibit.Title)
            + (exhibit.Quantities.Any(quantity => quantity.Unit != unit) ? $": {Noun(unit).ToLowerInvariant()}" : "");
        var usual = style.HeadingOf(
            title,
            $"After {repetition.Study.Paper.Short}, {exhibit.Label}."
                + (hasNow ? $" This device: {RunFacts.DeviceName(repetition.Run)}." : ""),
            []
        );
        string[] footnotes =
        [
            exhibit.Remark,
            repetition.BrokenIn(exhibit),
            string.Join(
                    ' ',
                    Wording
                        .Meanings(points.Select(point => (Provenance?)point.Amount.Provenance))
                        .Prepend(
                            points.Exists(point => DatumOf(point.Amount).IsBorrowed)
                                ? "† and hollow markers: not itself measured or printed."
                                : ""
                        )
                )
                .Trim(),
            !hasNow || !Wording.IsEnergy(unit) ? ""
            : hasThen ? repetition.BoundaryWarning
            : $"Energy is net of idle power, boundary: {repetition.Boundaries}.",
            points.Exists(point => !point.Amount.Estimate.IsExact) ? RunFacts.Spread(repetition.Run.Results) : "",
            .. usual.Footnotes,
        ];
        return usual with
        {
            Alarm = hasNow ? "" : "Not measured on this device: this rests on published values alone.",
            Footnotes = [.. footnotes.Where(footnote => footnote.Length > 0)],
        };
    }

    private FigureCanvas Lines(Heading heading, List<Point> points, Scale scale)
    {
        var hasColumns = points.Exists(point => point.Column != points[0].Column);
        List<LinePanel> panels =
        [
            .. points
                .GroupBy(point => (point.Device, point.Column))
                .Select(panel => new LinePanel(
                    Title(panel)
                        + (hasColumns ? $", {exhibit.Quantities[panel.Key.Column].Title.ToLowerInvariant()}" : ""),
                    [
                        .. panel
                            .GroupBy(point => point.Row.Name)
                            .Select(line => new Series(
                                new Caption(line.Key, Warning: Flags(line)),
                                SeriesStyle.Number(names.IndexOf(line.Key)),
                                [.. line.Select(point => ((double)point.Row.SizeBytes!, DatumOf(point.Amount)))]
                            )
                            {
                                // A line across missing sizes would show a crossing that nobody measured.
                                IsJoined = line.Count() == exhibit.Rows.Count(row => row.Name == line.Key),
                            }),
                    ]
                )),
        ];
        var sizes = Axis.LogAt(points.Select(point => (double)point.Row.SizeBytes!), bytes =>
            ByteSize.Format((int)bytes)
        );
        var arePartsOfOne = points.TrueForAll(point =>
            exhibit.Quantities[point.Column].Unit == Unit.Fraction && point.Amount.Value <= 1
        );
        return LineChart.Draw(
            heading,
            panels,
            exhibit.SizeTitle,
            sizes,
            scale,
            arePartsOfOne ? Axis.Linear(0, 1.04, scale.Format) : null
        );
    }

    private FigureCanvas Dots(Heading heading, List<Point> points, Scale scale)
    {
        var columns = points.Select(point => point.Column).Distinct().Order().ToList();
        List<DotRow> rows =
        [
            .. from device in points.GroupBy(point => point.Device)
            from row in exhibit.Rows
            let cells = device.Where(point => point.Row == row).ToList()
            where cells.Count > 0
            select new DotRow(
                new Caption(
                    row.Name,
                    row.SizeBytes is { } size && names.Count < exhibit.Rows.Count ? ByteSize.Format(size) : "",
                    Flags(cells)
                ),
                SeriesStyle.Number(names.IndexOf(row.Name)),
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
        return DotChart.Draw(heading, [.. columns.Select(column => exhibit.Quantities[column].Title)], rows, scale);
    }

    private sealed record Point(Evidence Device, int Column, Row Row, Amount Amount);
}
