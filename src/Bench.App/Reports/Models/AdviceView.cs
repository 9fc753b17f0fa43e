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
    private const int ChoicesInJson = 100;

    public static ModelOutput Of(ModelInputs inputs)
    {
        var asked = SessionOf(inputs);
        var top = (int)(inputs.Settings.Number("top", QuantityParser.Whole(1, 1000)) ?? ChoicesInJson);
        var costTable = inputs.Costs with
        {
            Implementations =
            [
                .. inputs.Implementations.Union(
                    inputs.Costs.Implementations.Where(candidate => candidate.Facts.Family == Family.Hash)
                ),
            ],
        };
        var advice = Adviser.Advise(costTable, asked, inputs.Settings.Choice<CostUnit>("by"));
        var (session, unit) = (advice.Ranking.Session, advice.Ranking.Unit);
        inputs.RecordInput("workload", session, AdviceText.Describe(session));
        var drain = unit == CostUnit.Joules || inputs.Settings.Has("battery") ? inputs.Drain() : null;
        var answer = new AdviceAnswer(advice, costTable, unit == CostUnit.Joules ? drain : null);
        var ranked = advice.Ranking.Choices(top, session.SecurityBits).Select(one => new Row(one, answer)).ToList();
        var shown = inputs.Settings.Has("top")
            ? ranked
            : [.. answer.Shortlist.Select(entry => new Row(entry.Choice, answer, entry.Why))];
        WarnOfWeakness(inputs, asked, answer);
        Warn(inputs, answer, drain);
        inputs.WarnOfNotes(shown.SelectMany(row => row.Choice.Cost.Notes));

        var frontier = advice.Ranking.ParetoFrontier();
        return new ModelOutput(
            Fields(answer, ranked, frontier),
            [TableOf(shown, answer)],
            [new("advice", heading => Draw(heading, advice, frontier))]
        )
        {
            Opening = AdviceText.Opening(answer),
            UsesJoules = unit == CostUnit.Joules,
            Findings = [.. AdviceText.Findings(answer), .. WhyUnsafe(shown.Select(row => row.Choice))],
            Command = advice.MeasureWith,
        };
    }

    private static Dictionary<string, object?> Fields(
        AdviceAnswer answer,
        List<Row> ranked,
        IReadOnlyList<SuiteChoice> frontier
    )
    {
        var advice = answer.Advice;
        return new()
        {
            ["summary"] = AdviceText.Opening(answer),
            ["recommended"] = new Row(answer.Recommended, answer).Json,
            ["battery_percent_per_day"] = answer.Day?.BatteryPercent(answer.Recommended),
            ["matters"] = answer.Matters,
            ["ranked_by"] = answer.Unit,
            ["unit"] = answer.Unit == CostUnit.Time ? "s" : "J",
            ["reason"] = AdviceText.Reason(advice),
            ["margin"] = advice.Margin,
            ["decisions"] = advice.Decisions,
            ["winner_changes"] = advice.Changes,
            ["choices"] = ranked.Select(row => row.Json),
            ["within_library"] = answer.Alternatives.WithinLibrary.Select(entry => new
            {
                entry.Provider,
                Choice = new Row(entry.Choice, answer).Json,
            }),
            ["tls"] = answer.Alternatives.OverTls.Select(choice => new Row(choice, answer).Json),
            ["first_calls"] = answer.FirstCalls.Select(call => new
            {
                call.Implementation.Algorithm,
                call.Implementation.Provider,
                Cost = call.CostIn(answer.Unit)!.Value,
                BatteryPercentPerDay = OccasionalAdvice.BatteryPercent(answer, call),
            }),
            ["frontier"] = frontier.Select(choice => new
            {
                choice.SecurityBits,
                choice.Algorithms,
                Cost = choice.Cost.Value,
            }),
            ["missing"] = advice.Gaps.Missing,
            ["measure_with"] = advice.MeasureWith,
        };
    }

    private static Table TableOf(List<Row> rows, AdviceAnswer answer) =>
        Table.Of(
            $"Choices, by the {AdviceText.Word(answer.Unit)} of one session",
            rows,
            [
                new Column<Row>("Algorithms", false, row => new Cell(row.Choice.Name)
                {
                    Marks = row.Choice.Unsafe.Count > 0 ? ["unsafe"] : [],
                }),
                Text<Row>("Why", row => row.Why),
                Text<Row>("Providers", row => row.Providers),
                Figure<Row>("Bits", row => row.Choice.SecurityBits, Count),
                Figure<Row>(Name(answer.Unit), row => row.Choice.Cost.Value, value => InUnit(value, answer.Unit)),
                Text<Row>("95 %", row => Interval(row.Choice.Cost)),
                Figure<Row>("Battery a day", row => row.BatteryPercentPerDay, Percent),
                Figure<Row>(
                    "Behind",
                    row => answer.Matters is null ? row.Behind?.Percent : null,
                    percent => (percent < 0 ? "" : "+") + Percent(percent)
                ),
                Text<Row>("Noise", row => row.Behind switch
                    {
                        _ when row.Why.Length > 0 => "",
                        { Unconfirmed: true } => "unconfirmed",
                        { BeyondNoise: true } => "beyond",
                        { BeyondNoise: false } => "within",
                        _ => "",
                    }),
                Figure<Row>("Per charge", row => answer.Day is null ? row.SessionsPerCharge : null, Quantity.Number),
                Notes<Row>(row => row.Choice.Cost.Marks),
            ]
        );

    private static IEnumerable<string> WhyUnsafe(IEnumerable<SuiteChoice> choices) =>
        choices.SelectMany(choice => choice.Unsafe).Distinct().Select(reason => $"unsafe: {reason}.");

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
                ?? (isHistorical && inputs.Run is null ? PapersHandshake(inputs.Costs) : RunsHandshake(inputs)),
            SecurityBits = (int)(
                settings.Number("security", QuantityParser.Bits) ?? (isHistorical ? 0 : usual.SecurityBits)
            ),
            RequiresSecurityBits = settings.Has("security"),
            PostQuantum = settings.Flag("post-quantum"),
            EverySeconds = settings.Number("every", QuantityParser.Period),
            Historical = isHistorical,
            Radio = inputs.Radio(orOwn: false),
        };
    }

    private static Handshake PapersHandshake(CostTable costTable) =>
        costTable.Implementations.Any(candidate => candidate.Facts.Family == Family.Signature)
            ? Handshake.Static
            : Handshake.None;

    // A run that measured TLS and not the parts of a handshake can still be advised on.
    private static Handshake RunsHandshake(ModelInputs inputs)
    {
        var families = inputs.Implementations.Select(candidate => candidate.Facts.Family).ToHashSet();
        var hasParts = families.Contains(Family.Signature) && families.Contains(Family.KeyExchange);
        return families.Contains(Family.Tls) && !hasParts ? Handshake.Tls : Handshake.Ephemeral;
    }

    private static void WarnOfWeakness(ModelInputs inputs, Session asked, AdviceAnswer answer)
    {
        if (answer.Session.SecurityBits < asked.SecurityBits)
        {
            inputs.Warn(
                $"There is no complete, sound choice of {asked.SecurityBits} bits among these figures, so those of "
                    + $"{answer.Session.SecurityBits} bits are ranked. They are too weak for a new design."
            );
        }

        foreach (var reason in answer.Recommended.Unsafe)
        {
            inputs.Warn($"The first choice is historical, and must not protect new data. {reason}.");
        }
    }

    private static void Warn(ModelInputs inputs, AdviceAnswer answer, BatteryBudget? drain)
    {
        var (advice, winner, unit) = (answer.Advice, answer.Recommended, answer.Unit);
        if (unit == CostUnit.Time && (advice.Ranking.Session.Radio is not null || drain is not null))
        {
            inputs.Warn(
                $"The radio and the battery are counted in joules, so a ranking by time leaves them out. {(inputs.Costs.Has(CostUnit.Joules) ? "" : inputs.HowToGetJoules)}".Trim()
            );
        }
        else if (drain?.IncludesBase(OperationStep.CostIn(winner.Steps, CostUnit.Time)) == false)
        {
            inputs.WarnOfUpperBound(perDay: answer.Day is not null);
        }

        var cipher = winner.Messages.Part[AlgorithmRole.Cipher];
        if (cipher is { IncludesKeySetup: true } && !SessionParts.HasKeySetup(cipher))
        {
            inputs.Warn(
                $"Every message is charged for the key setup of {cipher.Algorithm}, since the run cannot tell the two "
                    + "apart. Measure it at two sizes, or without setup=included."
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
                [
                    "The line is the frontier: the least that each level costs. Grey dots are the other choices.",
                    HollowMarkerNote,
                    .. WhyUnsafe(frontier),
                ]
            ),
            [new LinePanel("", series)],
            "Bits of security of the weakest algorithm",
            axis,
            ScaleOf(advice.Ranking.Unit, "of one session")
        );
    }

    private sealed record Row(SuiteChoice Choice, AdviceAnswer Answer, string Why = "")
    {
        public Margin? Behind =>
            Choice.Key == Answer.Advice.Winner.Key ? null : Margin.Between(Answer.Advice.Winner, Choice);

        public string Providers =>
            Choice.Selections.Select(pick => pick.Implementation.Provider).ToList() is var all
            && all.Distinct().Count() > 1
                ? string.Join(", ", all)
                : all[0];

        public double? BatteryPercentPerDay => Answer.Day?.BatteryPercent(Choice);

        public double? SessionsPerCharge =>
            Answer.Battery?.PerCharge(Choice.Cost, OperationStep.CostIn(Choice.Steps, CostUnit.Time));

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
                    pick.Implementation.Algorithm,
                    pick.Implementation.Variant,
                    pick.Implementation.Provider,
                    Calls = pick.Implementation.Calls.Name(),
                }),
                PublicKeyCost = Choice.PublicKey.Cost.Value,
                MessagesCost = Choice.Messages.Cost.Value,
                SentBytes = Choice.Traffic?.Sent,
                ReceivedBytes = Choice.Traffic?.Received,
                SessionsPerCharge,
                BatteryPercentPerDay,
                Choice.Cost.Marks,
                Choice.Unsafe,
            };
    }
}
