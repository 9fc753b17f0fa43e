using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class ProtocolModel : IModel
{
    public string Name => "protocol";

    public string Title => "A protocol as a sum of operations and bytes";

    public IEnumerable<string> Options =>
        [.. ModelOptions.RadioCost, .. ModelOptions.Base, .. ModelOptions.Battery, "file", "rate"];

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        var rows = ProtocolFile.Read(
            inputs.Settings.Text("file")
                ?? throw new BadInputException(
                    "Name the protocol with --file: a table whose header is step,algorithm,operation,count,size."
                ),
            inputs.Settings.FileEncoding
        );
        var power = rows.Any(row => row.Operation == ProtocolRow.Wait) ? inputs.Base() : null;
        var steps = new ProtocolCost(
            inputs.Costs with
            {
                Implementations = inputs.Implementations,
            },
            inputs.Radio(),
            inputs.Rate(),
            power?.Watts
        ).Of(rows);
        var (all, computing) = (Sum("In all", steps), Sum("Computing", steps.Where(step => step.Algorithm.Length > 0)));
        foreach (
            var (lacks, what, cure) in new (Func<ProtocolStep, bool>, string, string)[]
            {
                (
                    step =>
                        step.Operation is ProtocolRow.Send or ProtocolRow.Receive
                        && step.Seconds is null
                        && inputs.Costs.Has(CostUnit.Time),
                    "time",
                    "Give the link's --rate."
                ),
                (
                    step =>
                        step.Operation is ProtocolRow.Send or ProtocolRow.Receive
                        && step.Joules is null
                        && inputs.Costs.Has(CostUnit.Joules),
                    "energy",
                    "Give --send and --receive, or --radio hx2790."
                ),
                (
                    step =>
                        step.Operation == ProtocolRow.Wait && step.Joules is null && inputs.Costs.Has(CostUnit.Joules),
                    "energy",
                    "Give --base-watts."
                ),
                (step => step.Algorithm.Length > 0 && step.Joules is null, "energy", inputs.HowToGetJoules),
            }
        )
        {
            if (steps.FirstOrDefault(lacks) is { } step)
            {
                inputs.Warn(
                    $"The {what} of {$"{step.Algorithm} {step.Operation}".Trim()} is unknown, so there is no total "
                        + $"{what}. {cure}"
                );
            }
        }

        inputs.WarnOfNotes(
            inputs.Implementations.Where(candidate =>
                steps.Any(step => (step.Algorithm, step.Provider) == (candidate.Algorithm, candidate.Provider))
            )
        );
        var runs = RunsPerCharge(inputs, steps, all);
        var table = Table.Of(
            Title,
            [.. steps, .. steps.All(step => step.Algorithm.Length > 0) ? [] : new[] { computing }, all],
            [
                Text<ProtocolStep>("Step", step => Caption.Truncate(step.Step)),
                new Column<ProtocolStep>("Algorithm", false, step => new Cell(
                    $"{step.Algorithm} {step.Provider}".Trim()
                )
                {
                    Marks = ModelFormat.MarksOf(step.Mark),
                }),
                Text<ProtocolStep>("Operation", step => step.Operation),
                Figure<ProtocolStep>("Count", step => step.Operation.Length > 0 ? step.Count : null, Count),
                Figure<ProtocolStep>("Size", step => step.SizeBytes, Size),
                Figure<ProtocolStep>("Time", step => step.Seconds?.Value, seconds => Quantity.Time(seconds * 1e9)),
                Text<ProtocolStep>("95 %", step => Interval(step.Seconds)),
                Figure<ProtocolStep>("Energy", step => step.Joules?.Value, Quantity.Energy),
                Text<ProtocolStep>("95 %", step => Interval(step.Joules)),
                Notes<ProtocolStep>(step => [.. step.Seconds?.Marks ?? [], .. step.Joules?.Marks ?? []]),
            ]
        );
        var fields = new Dictionary<string, object?>
        {
            ["rows"] = steps,
            ["total"] = new { all.Seconds, all.Joules },
            ["computing"] = new { computing.Seconds, computing.Joules },
            ["runs_per_charge"] = runs,
        };
        var units = Enum.GetValues<CostUnit>().Where(unit => steps.Any(step => In(step, unit) is not null));
        return new ModelOutput(
            fields,
            [table],
            [
                .. units.Select(unit => new ModelPlot($"protocol-{FileName(unit)}", heading =>
                    Draw(heading, steps, unit)
                )),
            ]
        )
        {
            Marked = [.. steps.Select(step => (step.Algorithm, step.Mark))],
            Findings = runs is { } count ? [$"A charge pays for {Quantity.Number(count)} runs of it."] : [],
        };
    }

    private static ProtocolStep Sum(string name, IEnumerable<ProtocolStep> steps) =>
        new(
            name,
            "",
            "",
            "",
            1,
            null,
            Cost.Sum(steps.Select(step => step.Seconds)),
            Cost.Sum(steps.Select(step => step.Joules)),
            null
        );

    private static Cost? In(ProtocolStep step, CostUnit unit) => unit == CostUnit.Time ? step.Seconds : step.Joules;

    private static double? RunsPerCharge(ModelInputs inputs, IReadOnlyList<ProtocolStep> steps, ProtocolStep all)
    {
        if (all.Joules is not { Value: > 0 } joules || inputs.Drain() is not { } drain)
        {
            return null;
        }

        // A wait has paid for its base power already.
        var busy = Cost.Sum(steps.Where(step => step.Operation != ProtocolRow.Wait).Select(step => step.Seconds));
        if (!drain.IncludesBase(busy))
        {
            inputs.WarnOfUpperBound();
        }

        return drain.PerCharge(joules, busy);
    }

    private FigureCanvas Draw(FigureHeading heading, IReadOnlyList<ProtocolStep> steps, CostUnit unit)
    {
        var known = steps.Where(step => In(step, unit) is not null).ToList();
        var bars = known
            .Take(MaxPlotRows)
            .Select(step => new BarRow(
                new Caption(
                    step.Step,
                    $"{step.Algorithm} {step.Operation} × {Count(step.Count)}".Trim(),
                    step.Mark?.Word ?? ""
                )
                {
                    Mark = step.Mark,
                    MarkedName = step.Algorithm,
                },
                SeriesStyle.ForIndex(step.Algorithm.Length > 0 ? 0 : 1),
                Point(In(step, unit)!)
            ));
        var unknown =
            known.Count < steps.Count ? $"{steps.Count - known.Count} steps have no figure, and are not drawn." : "";
        return BarChart.Draw(
            heading.Titled(Title, HollowMarkerNote, unknown, TruncationNote(known.Count)),
            [.. bars],
            ScaleOf(unit, "of the step")
        );
    }
}
