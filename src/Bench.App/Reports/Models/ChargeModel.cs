using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using Bench.Core.Results;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class ChargeModel : IModel
{
    public string Name => "charge";

    public string Title => "Operations and MB per charge";

    public IEnumerable<string> Options => [.. ModelOptions.Base, .. ModelOptions.Battery, "size"];

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        inputs.Require(CostUnit.Joules);
        var drain = inputs.RequireDrain();
        var bursts = inputs.Implementations.Where(one => one.Notes.Any(note => note.Code == Note.Warming)).ToList();
        const string BurstCure =
            "Name the algorithms in a run of their own, without --window, so that it has time to settle.";
        if (bursts.Count > 0)
        {
            inputs.Warn(
                $"Left out, since the device had not settled: {Prose.List(bursts.Select(one => one.Label))}. {BurstCure}"
            );
        }

        var rows = ChargeRow
            .Of([.. inputs.Implementations.Except(bursts)], drain, inputs.Settings.Number("size", QuantityParser.Size))
            .ToList();
        if (rows.Count == 0)
        {
            throw new BadInputException(
                bursts.Count > 0
                    ? $"These joules were measured before the device had settled, so they say little of a whole charge. {BurstCure}"
                    : $"None of these algorithms has joules. {inputs.HowToGetJoules}"
            );
        }

        if (!rows.TrueForAll(row => row.IncludesBasePower))
        {
            inputs.WarnOfUpperBound();
        }

        inputs.WarnOfNotes(rows.Select(row => row.Implementation));
        var table = Table.Of(
            Title,
            rows,
            [
                Named<ChargeRow>(),
                Text<ChargeRow>("Operation", row => row.Operation) with
                {
                    IsKey = true,
                },
                Figure<ChargeRow>("Size", row => row.SizeBytes, Size) with
                {
                    IsKey = true,
                },
                Figure<ChargeRow>("Drain", row => row.Joules.Value, Quantity.Energy),
                Text<ChargeRow>("95 %", row => Interval(row.Joules)),
                Figure<ChargeRow>("Operations", row => row.OperationsPerCharge, Quantity.Number),
                Figure<ChargeRow>("MB", row => row.MbPerCharge, Quantity.Number),
                Notes<ChargeRow>(row => row.IncludesBasePower ? row.Joules.Marks : row.Joules.Marks.Append("at most")),
            ]
        );
        return new ModelOutput(
            rows,
            [table],
            [
                .. rows.GroupBy(row => row.SizeBytes is null)
                    .Select(kind => PlotOf(kind.Key ? "Operations" : "MB", [.. kind], drain)),
            ]
        );
    }

    private static ModelPlot PlotOf(string what, List<ChargeRow> rows, BatteryBudget drain) =>
        new($"charge-{what.ToLowerInvariant()}", heading =>
            DotChart.Draw(
                heading.Titled($"{what} per charge", HollowMarkerNote, TruncationNote(rows.Count)),
                [""],
                [
                    .. rows.OrderBy(row => row.Operation, StringComparer.Ordinal)
                        .ThenByDescending(row => row.MbPerCharge ?? row.OperationsPerCharge)
                        .Take(MaxPlotRows)
                        .Select(row => new DotRow(
                            CaptionOf(row.Implementation),
                            StyleOf(row.Implementation),
                            [Inverse(drain.ChargeJoules * (row.SizeBytes / 1e6 ?? 1), row.Joules)]
                        )
                        {
                            Group = row.Operation,
                            SideText = row.SizeBytes is { } size ? Size(size) : "",
                        }),
                ],
                new AxisFormat($"{what} per charge", Quantity.Number),
                "Size"
            )
        );
}
