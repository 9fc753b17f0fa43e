using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class RoutingModel : IModel
{
    public string Name => "routing";

    public string Title => "Secure multi-hop routing: what one node spends";

    public IEnumerable<string> Options => [.. ModelOptions.RadioCost, .. ModelOptions.Base, "nodes", "size", "rate"];

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        var (nodes, size) = (
            (int)(inputs.Settings.Number("nodes", QuantityParser.Whole(1, 10_000)) ?? 10),
            inputs.Settings.Number("size", QuantityParser.Size) ?? 256
        );
        var routing = new Routing(
            inputs.RecordInput("nodes", nodes, $"{nodes} nodes"),
            inputs.RecordInput("message_bytes", size, $"messages of {Size(size)}"),
            inputs.Rate(usual: 5e6)!.Value
        );
        inputs.Require(CostUnit.Joules);
        inputs.Require(CostUnit.Time);
        var (radio, power) = (inputs.RequireRadio(), inputs.Base() ?? throw inputs.NoBase());
        var rows = RoutingRow
            .Of(inputs.Implementations, routing, radio, power.Watts)
            .OrderBy(row => row.Joules)
            .ToList();
        if (rows.Count == 0)
        {
            throw new BadInputException(
                "Routing needs the time and the joules of signing and of verifying with one scheme. "
                    + $"{inputs.Costs.HowToMeasure(["ecdsa-p256", "rsa-2048"], ["sign", "verify"])}"
            );
        }

        if (!power.IsWholeDevice)
        {
            inputs.Warn(
                $"Waiting counts only the power within the boundary {inputs.Costs.Boundary}. "
                    + "--base-watts gives the whole device's."
            );
        }

        inputs.WarnOfNotes(rows.Select(row => row.Implementation));
        var table = Table.Of(
            Title,
            rows,
            [
                Named<RoutingRow>(),
                Figure<RoutingRow>("Discovery", row => row.Seconds, seconds => Quantity.Time(seconds * 1e9)),
                Figure<RoutingRow>("Computing", row => row.ComputingJoules, Quantity.Energy),
                Figure<RoutingRow>("share", row => row.ComputingPercent, Percent),
                Figure<RoutingRow>("Sending", row => row.SendingJoules, Quantity.Energy),
                Figure<RoutingRow>("share", row => row.SendingPercent, Percent),
                Figure<RoutingRow>("Waiting", row => row.WaitingJoules, Quantity.Energy),
                Figure<RoutingRow>("share", row => row.WaitingPercent, Percent),
                Figure<RoutingRow>("In all", row => row.Joules, Quantity.Energy),
                Notes<RoutingRow>(row => row.Marks),
            ]
        );
        var stacks = rows.Take(MaxPlotRows)
            .Select(row => new StackedBarRow(
                CaptionOf(row.Implementation),
                [row.ComputingJoules, row.SendingJoules, row.WaitingJoules]
            )
            {
                SideText = Quantity.Energy(row.Joules),
            });
        return new ModelOutput(
            rows,
            [table],
            [
                new(Name, heading =>
                    StackedBarChart.Draw(
                        heading.Titled(Title, TruncationNote(rows.Count)),
                        ["Computing", "Sending and receiving", "Waiting"],
                        [.. stacks],
                        ScaleOf(CostUnit.Joules, "of one discovery"),
                        "In all"
                    )
                ),
            ]
        )
        {
            Findings = ["Every scheme sends the same message here, however long its signature: --size sets it."],
        };
    }
}
