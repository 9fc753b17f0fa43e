using Bench.App.Output;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>
/// One of a paper's tables: for each quantity the published devices, this one, and the ratio of then to now.
/// </summary>
internal static class PaperFigureTable
{
    private const string GainTitle = "Then ÷ now";

    public static Table Of(StudyReplication replication, PaperFigure paperFigure)
    {
        var devices = replication.DevicesFor(paperFigure).ToList();
        List<SourcedEstimate?> then =
        [
            .. from row in paperFigure.Rows from probe in row.Cells from device in devices select probe.Read(device),
        ];
        List<FigureRow> rows =
        [
            .. paperFigure.Rows.Where(row =>
                row.Cells.Any(probe =>
                    Here(probe) is not null || devices.Exists(device => probe.Read(device) is not null)
                )
            ),
        ];
        var measured = paperFigure
            .Quantities.Where((_, index) => rows.Exists(row => Here(row.Cells[index]) is not null))
            .ToList();
        var table = Table.Of(
            $"{paperFigure.Label}: {paperFigure.Title}",
            rows,
            [
                new Column<FigureRow>(paperFigure.RowTitle, IsNumeric: false, row => new Cell(row.Name)),
                new Column<FigureRow>("Size", IsNumeric: true, row =>
                    Cell.Of(row.SizeBytes, bytes => ByteSize.Format((int)bytes))
                ),
                .. paperFigure.Quantities.SelectMany(Columns),
            ]
        );
        string[] remarks =
        [
            measured.Count == 0 ? "Not measured on this device." : "",
            paperFigure.Remark,
            replication.BrokenAlgorithmsNote(paperFigure),
            paperFigure.Quantities.Where(HasGain).Any() ? GainMeaning(replication) : "",
            measured.Exists(quantity => StudyFormat.IsEnergy(quantity.Unit))
            && then.Exists(amount => amount is not null)
            && replication.Study.PrintsEnergy
                ? replication.BoundaryWarning
                : "",
            .. StudyFormat.Meanings([
                .. then.Concat(
                        rows.SelectMany(row => row.Cells)
                            .SelectMany(probe => replication.Libraries.Select(library => library.ValueOf(probe)))
                    )
                    .Select(amount => amount?.Provenance),
            ]),
        ];
        return table with { Remarks = [.. remarks.Where(remark => remark.Length > 0)] };

        SourcedEstimate? Here(MetricExpression probe) =>
            replication
                .Libraries.Select(library => library.ValueOf(probe))
                .FirstOrDefault(amount => amount is not null);

        double? Gain(FigureRow row, int index, PublishedFigures device) =>
            StudyFormat.CostRatio(
                row.Cells[index].Read(device),
                Here(row.Cells[index]),
                paperFigure.Quantities[index].Unit
            );

        bool HasGain(FigureQuantity quantity, int index) =>
            quantity.ShowsRatio && rows.Exists(row => devices.Exists(device => Gain(row, index, device) is not null));

        IEnumerable<Column<FigureRow>> Columns(FigureQuantity quantity, int index) =>
            [
                .. devices.Select(device => new Column<FigureRow>(
                    quantity.Title,
                    IsNumeric: true,
                    row => CellOf(row.Cells[index].Read(device), quantity.Unit),
                    $"published, {device.Device.ShortName}"
                )),
                .. replication.Libraries.Select(library => new Column<FigureRow>(
                    quantity.Title,
                    IsNumeric: true,
                    row => CellOf(library.ValueOf(row.Cells[index]), quantity.Unit),
                    replication.NameOf(library)
                        + (StudyFormat.IsEnergy(quantity.Unit) ? $", {replication.Boundaries}" : "")
                )),
                .. devices
                    .Where(_ => quantity.ShowsRatio)
                    .Select(device => new Column<FigureRow>(
                        GainTitle,
                        IsNumeric: true,
                        row => Cell.Of(Gain(row, index, device), Quantity.Number),
                        device.Device.ShortName
                    )),
            ];
    }

    private static string GainMeaning(StudyReplication replication) =>
        $"{GainTitle} is the published cost over this device's"
        + (replication.Libraries.Count > 1 ? ", from the first of its columns that has a figure." : ".");

    private static Cell CellOf(SourcedEstimate? amount, FigureUnit unit) =>
        amount is null
            ? Cell.Empty
            : new Cell(
                $"{StudyFormat.Of(amount.Value, unit)} {StudyFormat.Error(amount, unit)}".TrimEnd(),
                amount.Value
            )
            {
                Marks = StudyFormat.Marks(amount.Provenance),
            };
}
