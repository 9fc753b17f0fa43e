using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class ShareModel : IModel
{
    public string Name => "share";

    public string Title => "Cryptography's share of device power";

    public IEnumerable<string> Options => ModelOptions.Base;

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        inputs.Require(CostUnit.Joules);
        inputs.Require(CostUnit.Time);
        var usual = inputs.Base() ?? throw inputs.NoBase();
        var bases = inputs.RecordInput("base_powers", inputs.BasePowers());
        var rows = ShareRow.Of(inputs.Implementations, bases).ToList();
        if (rows.Count == 0)
        {
            throw new BadInputException(
                $"None of these algorithms has both a time and joules. {inputs.HowToGetJoules}"
            );
        }

        if (!usual.IsWholeDevice)
        {
            inputs.Warn(
                $"These are shares of the power within the boundary {inputs.Costs.Boundary}, which is not the device "
                    + "as its battery sees it."
            );
        }

        inputs.WarnOfNotes(rows.Select(row => row.Implementation));
        var table = Table.Of(
            Title,
            rows,
            [
                Named<ShareRow>(),
                Text<ShareRow>("Operation", row => row.Operation) with
                {
                    IsKey = true,
                },
                Figure<ShareRow>("Net power", row => row.NetWatts, Quantity.Power),
                .. bases.Select(power =>
                    Figure<ShareRow>(
                        power.Label,
                        row => row.SharePercent[power.Label],
                        Percent,
                        Quantity.Power(power.Watts)
                    )
                ),
                Notes<ShareRow>(row => row.Marks),
            ]
        );
        var stacks = rows.OrderByDescending(row => row.NetWatts)
            .Take(MaxPlotRows)
            .Select(row => new StackedBarRow(CaptionOf(row.Implementation, row.Operation), [row.NetWatts, usual.Watts])
            {
                SideText = Percent(row.SharePercent[usual.Label]),
            });
        return new ModelOutput(
            rows,
            [table],
            [
                new(Name, heading =>
                    StackedBarChart.Draw(
                        heading.Titled(Title, TruncationNote(rows.Count)),
                        ["Cryptography", "Base power"],
                        [.. stacks],
                        new AxisFormat("Power while it runs", Quantity.Power),
                        "Share"
                    )
                ),
            ]
        )
        {
            Findings =
            [
                .. from row in rows
                group row.NetWatts by row.Implementation.Facts.Family into family
                select $"{Family.Title(family.Key)} draw {Quantity.Power(family.Average())} on average: {Percent(100 * Shares.OfPower(family.Average(), usual.Watts))} of the power while they run.",
            ],
        };
    }
}
