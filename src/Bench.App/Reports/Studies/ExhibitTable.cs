using Bench.App.Output;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>
/// One of a paper's tables: for each quantity the published devices, this one, and the ratio of then to now.
/// </summary>
internal static class ExhibitTable
{
    private const string GainTitle = "Then ÷ now";

    public static Table Of(Repetition repetition, PaperFigure exhibit)
    {
        var (here, devices) = (repetition.Measured, repetition.Beside(exhibit).ToList());
        List<Amount?> then =
        [
            .. from row in exhibit.Rows from probe in row.Cells from device in devices select probe.Read(device),
        ];
        List<Row> rows =
        [
            .. exhibit.Rows.Where(row =>
                row.Cells.Any(probe => devices.Append(here).Any(device => probe.Read(device) is not null))
            ),
        ];
        var measured = exhibit
            .Quantities.Where((_, index) => rows.Exists(row => row.Cells[index].Read(here) is not null))
            .ToList();
        var table = Table.Of(
            $"{exhibit.Label}: {exhibit.Title}",
            rows,
            [
                new Column<Row>(exhibit.RowTitle, IsNumeric: false, row => new Cell(row.Name)),
                new Column<Row>("Size", IsNumeric: true, row =>
                    Cell.Of(row.SizeBytes, bytes => ByteSize.Format((int)bytes))
                ),
                .. exhibit.Quantities.SelectMany(Columns),
            ]
        );
        string[] remarks =
        [
            measured.Count == 0 ? "Not measured on this device." : "",
            exhibit.Remark,
            repetition.BrokenIn(exhibit),
            exhibit.Quantities.Where(HasGain).Any() ? $"{GainTitle} is the published cost over this device's." : "",
            measured.Exists(quantity => Wording.IsEnergy(quantity.Unit))
            && then.Exists(amount => amount is not null)
            && repetition.Study.PrintsEnergy
                ? repetition.BoundaryWarning
                : "",
            .. Wording.Meanings([
                .. then.Concat(rows.SelectMany(row => row.Cells).Select(probe => probe.Read(here)))
                    .Select(amount => amount?.Provenance),
            ]),
        ];
        return table with { Remarks = [.. remarks.Where(remark => remark.Length > 0)] };

        double? Gain(Row row, int index, PublishedEvidence device) =>
            Wording.Gain(row.Cells[index].Read(device), row.Cells[index].Read(here), exhibit.Quantities[index].Unit);

        bool HasGain(Measurand quantity, int index) =>
            quantity.ShowsGain && rows.Exists(row => devices.Exists(device => Gain(row, index, device) is not null));

        IEnumerable<Column<Row>> Columns(Measurand quantity, int index) =>
            [
                .. devices.Select(device => new Column<Row>(
                    quantity.Title,
                    IsNumeric: true,
                    row => CellOf(row.Cells[index].Read(device), quantity.Unit),
                    $"published, {device.Device.ShortName}"
                )),
                new(
                    quantity.Title,
                    IsNumeric: true,
                    row => CellOf(row.Cells[index].Read(here), quantity.Unit),
                    Wording.IsEnergy(quantity.Unit) ? $"this device, {repetition.Boundaries}" : "this device"
                ),
                .. devices
                    .Where(_ => quantity.ShowsGain)
                    .Select(device => new Column<Row>(
                        GainTitle,
                        IsNumeric: true,
                        row => Cell.Of(Gain(row, index, device), Quantity.Number),
                        device.Device.ShortName
                    )),
            ];
    }

    private static Cell CellOf(Amount? amount, Unit unit) =>
        amount is null
            ? Cell.Empty
            : new Cell($"{Wording.Of(amount.Value, unit)} {Wording.Error(amount, unit)}".TrimEnd(), amount.Value)
            {
                Marks = Wording.Marks(amount.Provenance),
            };
}
