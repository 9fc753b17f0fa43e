using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class SignaturesModel : IModel
{
    public string Name => "signatures";

    public string Title => "Signatures on whole messages";

    public IEnumerable<string> Options => ["size", "hash"];

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        double[] sizes =
        [
            .. (inputs.Settings.Numbers("size", QuantityParser.Size) ?? [1 << 10, 1 << 20]).Distinct().Order(),
        ];
        var hash =
            inputs.Settings.Text("hash") is not { } name ? null
            : Catalogue.Builtin.Find(name) is { Family: Family.Hash } found ? found.Id
            : throw new BadInputException(
                $"--hash: {UserTable.Quoted(name)} is not a hash. `cryptobench list hash` shows them."
            );
        var all = SignatureRow.Of(inputs.Costs, inputs.Implementations, sizes, hash).ToList();
        var rows = all.FindAll(row => (row.Seconds ?? row.Joules) is not null);
        if (rows.Count < all.Count || all.Count == 0)
        {
            var needed = all.SelectMany(row =>
                    OperationStep.OnWholeMessage(
                        inputs.Costs,
                        row.Implementation,
                        row.Operation,
                        1,
                        row.SizeBytes,
                        hash
                    )
                )
                .Select(step => step.Implementation.Algorithm);
            var cure = inputs.Costs.HowToMeasure(
                needed.DefaultIfEmpty("ecdsa-p256").Append(hash ?? "sha256"),
                ["sign", "verify", "hash"],
                sizes
            );
            var lack =
                "There is no figure for "
                + $"{(all.Count == 0 ? "a signature" : $"the hash that goes with {string.Join(", ", all.Except(rows).Select(row => row.Algorithm).Distinct())}")}. "
                + $"{cure}";
            inputs.Warn(rows.Count > 0 ? lack : throw new BadInputException(lack));
        }

        if (inputs.Run is null && rows.Exists(row => row.Algorithm == "bb-typea"))
        {
            inputs.Warn(
                "The paper's BB costs the same at 1 KiB and 1 MiB, so it evidently did not hash the whole message."
            );
        }

        inputs.WarnOfNotes(rows.Select(row => row.Implementation));
        var table = Table.Of(
            Title,
            rows,
            [
                Named<SignatureRow>(),
                Text<SignatureRow>("Operation", row => row.Operation) with
                {
                    IsKey = true,
                },
                Figure<SignatureRow>("Size", row => row.SizeBytes, Size) with
                {
                    IsKey = true,
                },
                Figure<SignatureRow>("MB/s", row => row.MbPerS, Quantity.Number),
                Text<SignatureRow>("95 %", row => Interval(row.Seconds)),
                Figure<SignatureRow>("MB/J", row => row.MbPerJ, Quantity.Number),
                Text<SignatureRow>("95 %", row => Interval(row.Joules)),
                Notes<SignatureRow>(row => [.. row.Seconds?.Marks ?? [], .. row.Joules?.Marks ?? []]),
            ]
        );
        var units = Enum.GetValues<CostUnit>().Where(unit => rows.Exists(row => In(row, unit) is not null));
        return new ModelOutput(
            rows,
            [table],
            [
                .. units.Select(unit => new ModelPlot($"signatures-{FileName(unit)}", heading =>
                    Draw(heading, rows, unit)
                )),
            ]
        );
    }

    private static Cost? In(SignatureRow row, CostUnit unit) => unit == CostUnit.Time ? row.Seconds : row.Joules;

    private FigureCanvas Draw(FigureHeading heading, List<SignatureRow> all, CostUnit unit)
    {
        var rows = all.FindAll(row => In(row, unit) is not null);
        double[] sizes = [.. new[] { rows.Min(row => row.SizeBytes), rows.Max(row => row.SizeBytes) }.Distinct()];
        List<DotRow> dots =
        [
            .. rows.GroupBy(row => (row.Operation, row.Implementation))
                .OrderBy(scheme => scheme.Key.Operation, StringComparer.Ordinal)
                .ThenBy(scheme => In(scheme.First(), unit)!.Value)
                .Select(scheme => new DotRow(
                    CaptionOf(scheme.Key.Implementation),
                    StyleOf(scheme.Key.Implementation),
                    [
                        .. sizes.Select(size =>
                            Inverse(size / 1e6, In(scheme.First(row => row.SizeBytes == size), unit)!)
                        ),
                    ]
                )
                {
                    Group = scheme.Key.Operation,
                }),
        ];
        return DotChart.Draw(
            heading.Titled(Title, HollowMarkerNote, TruncationNote(dots.Count)),
            [.. sizes.Select(Size)],
            [.. dots.Take(MaxPlotRows)],
            new AxisFormat(unit == CostUnit.Time ? "MB/s" : "MB/J", Quantity.Number)
        );
    }
}
