using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

/// <summary>The advice as a table, sentences, a plot and JSON.</summary>
internal static class AdviceView
{
    private const int MostDrawn = 300;

    public static ModelOutput Of(ModelInputs inputs, int defaultTop)
    {
        var session = SessionOf(inputs);
        inputs.RecordInput("workload", session, AdviceText.Describe(session));
        var top = (int)(inputs.Settings.Number("top", QuantityParser.Whole(1, 1000)) ?? defaultTop);
        var costTable = inputs.Costs with
        {
            Implementations =
            [
                .. inputs.Implementations.Union(
                    inputs.Costs.Implementations.Where(candidate => candidate.Facts.Family == Family.Hash)
                ),
            ],
        };
        var advice = Adviser.Advise(costTable, session, inputs.Settings.Choice<CostUnit>("by"));
        var unit = advice.Ranking.Unit;
        var drain = unit == CostUnit.Joules || inputs.Settings.Has("battery") ? inputs.Drain() : null;
        var rows = advice
            .Ranking.Choices(top, session.SecurityBits)
            .Select(choice => new Row(choice, advice.Winner, unit == CostUnit.Joules ? drain : null))
            .ToList();
        Warn(inputs, advice, drain);
        var frontier = advice.Ranking.ParetoFrontier();
        var fields = new Dictionary<string, object?>
        {
            ["ranked_by"] = unit,
            ["unit"] = unit == CostUnit.Time ? "s" : "J",
            ["reason"] = AdviceText.Reason(advice),
            ["margin"] = advice.Margin,
            ["decisions"] = advice.Decisions,
            ["winner_changes"] = advice.Changes,
            ["choices"] = rows.Select(row => row.Json),
            ["frontier"] = frontier.Select(choice => new
            {
                choice.SecurityBits,
                choice.Algorithms,
                Cost = choice.Cost.Value,
            }),
            ["missing"] = advice.Gaps.Missing,
            ["measure_with"] = advice.MeasureWith,
        };
        var table = Table.Of(
            $"Choices, ranked by {AdviceText.Word(unit)} for one session",
            rows,
            [
                new Column<Row>("Algorithms", false, row => new Cell(row.Choice.Name)
                {
                    Marks = row.Choice.Unsafe.Count > 0 ? ["unsafe"] : [],
                }),
                Text<Row>("Providers", row =>
                    string.Join(
                        ", ",
                        row.Choice.Selections.Select(pick => pick.Offer.Provider).Where(provider => provider.Length > 0)
                    )
                ),
                Figure<Row>("Bits", row => row.Choice.SecurityBits, Count),
                Figure<Row>(Name(unit), row => row.Choice.Cost.Value, value => InUnit(value, unit)),
                Text<Row>("95 %", row => Interval(row.Choice.Cost)),
                Figure<Row>("Behind", row => row.Behind?.Percent, percent => "+" + Percent(percent)),
                Text<Row>("Noise", row => row.Behind switch
                    {
                        { Unconfirmed: true } => "unconfirmed",
                        { BeyondNoise: true } => "beyond",
                        { BeyondNoise: false } => "within",
                        _ => "",
                    }),
                Figure<Row>("Per charge", row => row.SessionsPerCharge, Quantity.Number),
                Notes<Row>(row => row.Choice.Cost.Marks),
            ]
        );
        return new ModelOutput(fields, [table], [new("advice", heading => Draw(heading, advice, frontier))])
        {
            UsesJoules = unit == CostUnit.Joules,
            Findings = [.. AdviceText.Findings(advice)],
            Command = advice.MeasureWith,
        };
    }

    private static Session SessionOf(ModelInputs inputs)
    {
        var (settings, usual) = (inputs.Settings, new Session());
        var isHistorical = settings.Flag("historical");
        return new Session
        {
            MessageBytes = settings.Number("size", QuantityParser.Size) ?? usual.MessageBytes,
            Messages = settings.Number("messages", QuantityParser.Count with { IsWhole = true }) ?? usual.Messages,
            Direction = settings.Choice<Direction>("direction") ?? usual.Direction,
            Signs = settings.Number("signs", QuantityParser.Count) ?? 0,
            Verifies = settings.Number("verifies", QuantityParser.Count) ?? 0,
            Role = settings.Choice<Role>("role") ?? usual.Role,
            ClientAuth = settings.Flag("client-auth"),
            Handshake = settings.Choice<Handshake>("handshake")
                ?? (isHistorical && inputs.Run is null ? PapersHandshake(inputs.Costs) : usual.Handshake),
            SecurityBits = (int)(
                settings.Number("security", QuantityParser.Bits) ?? (isHistorical ? 0 : usual.SecurityBits)
            ),
            Historical = isHistorical,
            Radio = inputs.Radio(orOwn: false),
        };
    }

    private static Handshake PapersHandshake(CostTable costTable) =>
        costTable.Implementations.Any(candidate => candidate.Facts.Family == Family.Signature)
            ? Handshake.Static
            : Handshake.None;

    private static void Warn(ModelInputs inputs, Recommendation advice, BatteryBudget? drain)
    {
        var (winner, unit) = (advice.Winner, advice.Ranking.Unit);
        inputs.WarnOfNotes(winner.Selections.Select(pick => pick.Offer));
        winner
            .Unsafe.Select(reason => $"The first choice is historical, and must not protect new data. {reason}.")
            .ToList()
            .ForEach(inputs.Warn);
        if (unit == CostUnit.Time && (advice.Ranking.Session.Radio is not null || drain is not null))
        {
            inputs.Warn(
                $"The radio and the battery are counted in joules, so a ranking by time leaves them out. {(inputs.Costs.Has(CostUnit.Joules) ? "" : inputs.HowToGetJoules)}".Trim()
            );
        }
        else if (drain?.IncludesBase(OperationStep.CostIn(winner.Steps, CostUnit.Time)) == false)
        {
            inputs.WarnOfUpperBound();
        }

        if (
            inputs.Run is not null
            && winner.Messages.Part[AlgorithmRole.Cipher] is { } cipher
            && !SessionParts.HasKeySetup(cipher)
            && !cipher.IncludesKeySetup
        )
        {
            inputs.Warn(
                $"The key setup of {cipher.Algorithm}, which a session does once or twice, was not measured and is left out."
            );
        }
    }

    private static FigureCanvas Draw(FigureHeading heading, Recommendation advice, IReadOnlyList<SuiteChoice> frontier)
    {
        var others = advice.Ranking.Choices(MostDrawn, 0).Where(choice => !frontier.Contains(choice)).ToList();
        var levels = frontier.Concat(others).Select(choice => (double)choice.SecurityBits).Distinct().Order().ToList();
        var margin = Math.Max(8, (levels[^1] - levels[0]) / 12);

        // A level between two choices needs the stronger one, so the frontier rises in steps.
        var stairs = frontier.SelectMany(
            (choice, index) =>
                new[]
                {
                    index == 0 ? levels[0] - margin : frontier[index - 1].SecurityBits,
                    choice.SecurityBits,
                }.Select(bits => (bits, Point(choice.Cost.Value)))
        );
        List<Series> series =
        [
            new Series(
                new Caption(""),
                new SeriesStyle(Palette.Rule.WithAlpha(0.35), ScottPlot.MarkerShape.FilledCircle),
                [.. others.Select(choice => ((double)choice.SecurityBits, Point(choice.Cost.Value)))]
            )
            {
                IsJoined = false,
            },
            new Series(new Caption(""), new SeriesStyle(Palette.Text, ScottPlot.MarkerShape.None), [.. stairs])
            {
                IsMarked = false,
            },
            .. frontier.Select(
                (choice, index) =>
                    new Series(
                        new Caption(
                            choice.Name,
                            choice == advice.Winner ? "first choice" : "",
                            choice.Unsafe.Count > 0 ? "unsafe" : ""
                        ),
                        SeriesStyle.ForIndex(index),
                        [(choice.SecurityBits, Point(choice.Cost))]
                    )
                    {
                        IsJoined = false,
                    }
            ),
        ];
        var axis = new Axis(
            levels[0] - margin,
            levels[^1] + margin,
            IsLog: false,
            [.. levels.Select(bits => new Tick(bits, Count(bits)))]
        );
        return LineChart.Draw(
            heading.Titled(
                "Cost against security level",
                "The line is the frontier: the least that each level costs. Grey dots are the other choices.",
                HollowMarkerNote
            ),
            [new LinePanel("", series)],
            "Bits of security of the weakest algorithm",
            axis,
            ScaleOf(advice.Ranking.Unit, "of one session")
        );
    }

    private sealed record Row(SuiteChoice Choice, SuiteChoice Winner, BatteryBudget? Drain)
    {
        public Margin? Behind => Choice == Winner ? null : Margin.Between(Winner, Choice);

        public double? SessionsPerCharge =>
            Drain?.PerCharge(Choice.Cost, OperationStep.CostIn(Choice.Steps, CostUnit.Time));

        public object Json =>
            new
            {
                Choice.Algorithms,
                Cost = Choice.Cost.Value,
                CostLow = Choice.Cost.Low,
                CostHigh = Choice.Cost.High,
                Choice.SecurityBits,
                PercentBehind = Behind?.Percent,
                Behind?.BeyondNoise,
                Behind?.Unconfirmed,
                Parts = Choice.Selections.Select(pick => new
                {
                    pick.Slot,
                    pick.Offer.Algorithm,
                    pick.Offer.Variant,
                    pick.Offer.Provider,
                }),
                PublicKeyCost = Choice.PublicKey.Cost.Value,
                MessagesCost = Choice.Messages.Cost.Value,
                SentBytes = Choice.Traffic?.Sent,
                ReceivedBytes = Choice.Traffic?.Received,
                SessionsPerCharge,
                Choice.Cost.Marks,
                Choice.Unsafe,
            };
    }
}
