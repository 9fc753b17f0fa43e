using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Published;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class BatteryModel : IModel
{
    private delegate (CostLine Line, IReadOnlyList<string> Marks) Crypto(double bytesPerKey);

    public string Name => "battery";

    public string Title => "Battery life against session length and rekeying";

    public IEnumerable<string> Options =>
        [
            .. ModelOptions.RadioCost,
            .. ModelOptions.Base,
            .. ModelOptions.Battery,
            "size",
            "rekey",
            "rate",
            "suite",
            "role",
            "client-auth",
            "asymmetric-bits",
        ];

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        double[] sizes =
        [
            .. (
                inputs.Settings.Numbers("size", QuantityParser.Size)
                ?? [256, 1 << 10, 4 << 10, 16 << 10, 64 << 10, 1 << 20, 16 << 20]
            )
                .Distinct()
                .Order(),
        ];
        double?[] rekeys =
        [
            null,
            .. (inputs.Settings.Numbers("rekey", QuantityParser.Size) ?? [4 << 10, 64 << 10])
                .Distinct()
                .OrderDescending(),
        ];
        var perAsymmetricByte = inputs.Costs.PublishedId is { } id
            ? PublishedCostTable.JoulesPerByte(id, "asymmetric")
            : null;
        if (perAsymmetricByte is null)
        {
            inputs.Require(CostUnit.Joules);
        }

        var (drain, radio, rate) = (inputs.RequireDrain(), inputs.Radio(), inputs.Rate());
        var crypto = perAsymmetricByte is { } joules ? OfSensor(inputs, joules) : OfSuite(inputs, drain);
        var awake = drain.Base is { IsWholeDevice: true } ? drain.Base.Watts * 8 / rate : null;
        if (radio is null || awake is null)
        {
            inputs.Warn(
                radio is null
                    ? "The radio is left out, as its costs are not known. Give --send and --receive, or --radio hx2790."
                    : "The device's base power while it sends is left out, so these are upper bounds. "
                        + "It needs --rate and a base power."
            );
        }

        var plain = (radio?.SendJoulesPerByte ?? 0) + (awake ?? 0);
        List<BatteryRow> rows =
        [
            .. from rekey in rekeys
            from size in sizes
            where rekey is null || rekey < size
            let cost = crypto(rekey ?? size)
            select BatteryRow.Of(new BatteryLife(drain.ChargeJoules, plain, cost.Line), size, rekey, rate, cost.Marks),
        ];
        var table = Table.Of(
            Title,
            rows,
            [
                Text<BatteryRow>("New key", Keying),
                Figure<BatteryRow>("Session", row => row.SessionBytes, Size),
                Figure<BatteryRow>("Sessions", row => row.Sessions, Quantity.Number, "per charge"),
                Figure<BatteryRow>("MB", row => row.MbPerCharge, Quantity.Number, "per charge"),
                Figure<BatteryRow>("Life", row => row.LifePercent, Percent, "of unprotected"),
                Figure<BatteryRow>("Hours", row => row.Hours, Quantity.Number, "on the air"),
                Figure<BatteryRow>("Exchanges", row => row.ExchangesPerSecond, Quantity.Number, "a second"),
                Notes<BatteryRow>(row => row.Marks),
            ]
        );
        var lines = rows.GroupBy(Keying)
            .Take(LineChart.MaxLines)
            .Select(
                (keyVariant, index) =>
                    new Series(
                        new Caption($"new key {keyVariant.Key}"),
                        SeriesStyle.ForIndex(index),
                        [
                            .. keyVariant.Select(row =>
                                (row.SessionBytes, Point(row.LifePercent ?? row.MbPerCharge, IsInferred(row.Marks)))
                            ),
                        ]
                    )
            );
        var scale =
            plain > 0
                ? new AxisFormat("Life, against no cryptography", Percent)
                : new AxisFormat("MB per charge", Quantity.Number);
        return new ModelOutput(
            rows,
            [table],
            [
                new(Name, heading =>
                    LineChart.Draw(
                        heading.Titled(Title, HollowMarkerNote),
                        [new LinePanel("", [.. lines])],
                        "Bytes sent in a session",
                        Axis.LogAt(sizes, Size),
                        scale,
                        plain > 0 ? Axis.Linear(0, 100, Percent) : null
                    )
                ),
            ]
        );
    }

    private static string Keying(BatteryRow row) =>
        row.RekeyBytes is { } bytes ? $"every {Size(bytes)}" : "each session";

    private static Crypto OfSensor(ModelInputs inputs, double joulesPerAsymmetricByte)
    {
        var bits = inputs.Settings.Number("asymmetric-bits", QuantityParser.Whole(1, 10_000_000))
            ?? throw new BadInputException(
                "The paper does not say how many bits a key exchange handles asymmetrically. "
                    + "Give them, as in --asymmetric-bits 1024."
            );
        inputs.RecordInput("asymmetric_bits", bits, $"{Count(bits)} asymmetric bits an exchange");
        return _ =>
            (
                new CostLine(
                    joulesPerAsymmetricByte * bits / 8,
                    PublishedCostTable.JoulesPerByte(inputs.Costs.PublishedId!, "symmetric")!.Value
                ),
                []
            );
    }

    private static Crypto OfSuite(ModelInputs inputs, BatteryBudget drain)
    {
        if (inputs.Settings.Has("asymmetric-bits"))
        {
            throw new BadInputException(
                "--asymmetric-bits belongs to --device sensor-mc68328. Here --suite chooses the key exchange."
            );
        }

        var session = new Session
        {
            Role = inputs.Settings.Choice<Role>("role") ?? Role.Client,
            ClientAuth = inputs.Settings.Flag("client-auth"),
            Direction = Direction.Send,
        };
        var costTable = inputs.Costs with { Implementations = inputs.Implementations };
        var suite = Suite.Parse(costTable, inputs.Settings.Text("suite") ?? DefaultSuite(costTable, session), session);
        var sample = suite.For(1024, CostUnit.Joules)
            ?? throw new BadInputException(suite.ExplainMissing(CostUnit.Joules));
        inputs.RecordInput("suite", suite.Name, $"{suite.Name} as the {session.Role.ToString().ToLowerInvariant()}");
        inputs.WarnOfNotes(sample.Selections.Select(pick => pick.Implementation));
        sample.Unsafe.ToList().ForEach(inputs.Warn);
        if (sample.PublicKey.Part.Selections.Count == 0)
        {
            inputs.Warn("The suite has no key exchange, so a new key costs only its setup.");
        }

        if (!drain.IncludesBase(OperationStep.CostIn(sample.Steps, CostUnit.Time)))
        {
            inputs.WarnOfUpperBound();
        }

        var radio = inputs.Radio();
        return bytes =>
        {
            var choice = suite.For(bytes, CostUnit.Joules)!;
            var (handshake, data) = (Drained(choice.PublicKey), Drained(choice.Messages));
            return (
                new CostLine(handshake.Value, data.Value / bytes),
                Cost.ProvenanceNames(handshake.Provenance | data.Provenance)
            );

            // The keys, signatures and tags go on the air too; the data itself would without cryptography.
            Cost Drained(CostedPart priced) =>
                drain.Of(priced.Cost, OperationStep.CostIn(priced.Part.Steps, CostUnit.Time))
                + Cost.Exact(
                    radio is null || priced.Part.Traffic is not { } traffic
                        ? 0
                        : radio.Joules(
                            priced == choice.Messages ? traffic with { Sent = traffic.Sent - bytes } : traffic
                        )
                );
        };
    }

    private static string DefaultSuite(CostTable costTable, Session session) =>
        costTable.PublishedId is null
            ? string.Join('+', Adviser.Advise(costTable, session, CostUnit.Joules).Winner.Algorithms)
            : Suite
                .DefaultsFor(costTable, session)
                .LastOrDefault(suite => suite.For(1024, CostUnit.Joules) is not null)
                ?.Name
                ?? costTable
                    .Implementations.FirstOrDefault(candidate => PublishedNames.IsAes(candidate.Algorithm))
                    ?.Algorithm
                ?? throw new BadInputException("There is no cipher among these figures. Name a suite with --suite.");
}
