using System.Text.RegularExpressions;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Channels;

/// <summary>Decides which columns give the power, or says what the user must decide.</summary>
internal sealed partial class ChannelSelector
{
    private readonly IReadOnlyList<TraceColumn> columns;
    private readonly TraceOptions options;
    private readonly List<string> warnings = [];

    private ChannelSelector(IReadOnlyList<TraceColumn> columns, TraceOptions options) =>
        (this.columns, this.options) = (columns, options);

    private IEnumerable<TraceColumn> ElectricalColumns =>
        columns.Where(column => column.Quantity is not (null or Quantity.Time));

    private IEnumerable<TraceColumn> Voltages => columns.Where(column => column.Quantity == Quantity.Voltage);

    /// <param name="isTotal">Picks out the column that, by the format's definition, holds the others.</param>
    public static ChannelFormula Choose(
        IReadOnlyList<TraceColumn> columns,
        TraceOptions options,
        Func<TraceColumn, bool>? isTotal = null
    )
    {
        var choice = new ChannelSelector(columns, options);
        var (measured, supply) = options.Channel is { } name
            ? choice.SelectByName(name)
            : (choice.SelectDefault(isTotal ?? (_ => false)), null);
        return choice.Build(measured, supply);
    }

    private static double? Size(TraceColumn column) => column.Typical * column.Unit?.Scale;

    private static bool IsShunt(TraceColumn column) => column.Stem.Contains("shunt", StringComparison.Ordinal);

    private (TraceColumn Measured, TraceColumn? Supply) SelectByName(string name)
    {
        var found = ColumnLookup.Matching(columns, name);
        if (found.Count == 0 && Product().Match(name) is { Success: true } product)
        {
            var (left, right) = (
                ColumnLookup.One(columns, product.Groups[1].Value, "--channel"),
                ColumnLookup.One(columns, product.Groups[2].Value, "--channel")
            );
            return left.Quantity == Quantity.Current ? (left, right) : (right, left);
        }

        // A rail's power, current and energy are one channel.
        return found switch
        {
            [] => throw ColumnLookup.NotFoundError(
                ElectricalColumns.Any() ? ElectricalColumns.OrderBy(Rank) : columns,
                name,
                "--channel"
            ),
            [var only] => (only, null),
            _ when found.DistinctBy(column => column.Stem).Count() == 1 && Best(found) is [var best] => (best, null),
            _ => throw ColumnLookup.AmbiguousError(found, "--channel"),
        };
    }

    private TraceColumn SelectDefault(Func<TraceColumn, bool> isTotal)
    {
        if (options.ShuntOhms is not null && Voltages.Any())
        {
            return ShuntVoltage();
        }

        var best = Best(ElectricalColumns);
        var isUnitsQuantity = options.Unit is null || best.Exists(column => column.Quantity == options.Unit.Quantity);
        if (best.Count == 0 || !isUnitsQuantity)
        {
            return OnlyColumnOfFigures(isAnyNamed: best.Count > 0);
        }

        var chosen = (best.Count > 1 && best.FindAll(column => isTotal(column)) is [var total] ? [total] : best) switch
        {
            [var only] => only,
            [{ Quantity: Quantity.Voltage }, ..] => throw new BadInputException(
                "The file has only voltages. "
                    + $"If one is across a shunt, give its resistance with --shunt OHMS:{ColumnLookup.List(best)}"
            ),
            _ => throw ColumnLookup.AmbiguousError(best, "--channel"),
        };
        var others = ElectricalColumns
            .Where(column =>
                column is { IsSecondary: false, Quantity: not Quantity.Voltage, Unit: not null }
                && column.Stem != chosen.Stem
            )
            .DistinctBy(column => column.Stem)
            .ToList();
        if (others.Count > 0)
        {
            var examples = string.Join(", ", others.Take(4).Select(column => $"'{column.Heading}'"));
            warnings.Add($"'{chosen.Heading}' was read. --channel chooses another, such as {examples}.");
        }

        return chosen;
    }

    /// <summary>A unit does not say which column it belongs to, so there must be only one.</summary>
    private TraceColumn OnlyColumnOfFigures(bool isAnyNamed)
    {
        var candidates = columns
            .Where(column => column.Quantity != Quantity.Time)
            .Where(column => column.Typical is not null || column.HoldsFigures || column.Quantity is not null)
            .ToList();
        if (candidates is [var only])
        {
            return only;
        }

        var list = ColumnLookup.List(candidates.Count > 0 ? candidates : columns);
        throw new BadInputException(
            isAnyNamed
                ? $"--unit is the channel's unit, and does not choose the channel. Give --channel one of:{list}"
                : "No heading names a power, an energy or a current. If you know which column is one, "
                    + $"give it with --channel and its unit with --unit:{list}"
        );
    }

    private List<TraceColumn> Best(IEnumerable<TraceColumn> among) =>
        [.. among.GroupBy(Rank).MinBy(group => group.Key) ?? Enumerable.Empty<TraceColumn>()];

    private int Rank(TraceColumn column)
    {
        var order = column.Quantity switch
        {
            Quantity.Power => 0,
            Quantity.Current when options.Volts is not null || Voltages.Any() => 1,
            Quantity.Energy => 2,
            Quantity.Current => 13,
            _ => 40,
        };
        var unitPenalty = column switch
        {
            { Unit: null } => 20,
            { IsUnitAssumed: true } => 10,
            _ => 0,
        };
        return order + unitPenalty + (column.IsSecondary ? 100 : 0);
    }

    private TraceColumn ShuntVoltage()
    {
        var voltages = Voltages.OrderBy(Size).ToList();
        if (voltages.FindAll(IsShunt) is [var named])
        {
            return named;
        }

        if (voltages.Count == 1 || (voltages.Count == 2 && Size(voltages[0]) * 5 < Size(voltages[1])))
        {
            return voltages[0];
        }

        throw new BadInputException(
            $"Several voltages could be the shunt's. Name it with --channel:{ColumnLookup.List(Voltages)}"
        );
    }

    private ChannelFormula Build(TraceColumn measured, TraceColumn? supply)
    {
        var isNamed = measured.Quantity is not null;

        // A bare "Reading" is whatever the user's options need it to be.
        var implied = options switch
        {
            { ShuntOhms: not null } => Unit.Volt,
            { Volts: not null } => Unit.Ampere,
            _ => null,
        };
        if (measured.Quantity is null && implied is not null)
        {
            measured = measured.In(implied) with { IsUnitAssumed = true };
        }

        measured = options.Unit is { } unit ? WithGivenUnit(measured, unit) : measured;
        ColumnUnits.Check(measured, "--unit", warnings);
        var factor = options.Invert ? -1.0 : 1.0;
        var name = measured.Heading;
        var needsVolts = measured.Quantity is Quantity.Current or Quantity.Voltage;
        if (measured.Quantity == Quantity.Voltage)
        {
            factor /= options.ShuntOhms
                ?? throw new BadInputException(
                    $"'{name}' is a voltage, which gives no power alone. "
                        + "If it is across a shunt, give the resistance with --shunt OHMS."
                );
        }

        supply = !needsVolts || options.Volts is not null ? null : supply ?? SupplyFor(measured);
        if (supply is not null)
        {
            supply = supply.Quantity is null ? supply.In(Unit.Volt) with { IsUnitAssumed = true } : supply;
            supply = options.VoltsUnit is { } given && supply.Quantity == Quantity.Voltage ? supply.In(given) : supply;
            ColumnUnits.Check(supply, "--volts-unit", warnings);
            name =
                supply.Quantity == Quantity.Voltage
                    ? $"{supply.Heading} * {name}{(measured.Quantity == Quantity.Voltage ? " / shunt" : "")}"
                    : throw new BadInputException(
                        $"'{supply.Heading}' is not a voltage. Write --channel 'VOLTAGE * CURRENT'."
                    );
            Warn(
                Size(supply) > Plausibility.MaxDcVolts,
                $"'{supply.Heading}' looks like mains. Volts times amps is then more than the true power: "
                    + "use the meter's watts if it saves them."
            );
        }

        Warn(options.VoltsUnit is not null && supply is null, "--volts-unit was not used, since no voltage was read.");
        Warn(options.Volts is not null && !needsVolts, $"--volts was not used, since '{name}' needs no voltage.");
        Warn(
            options.ShuntOhms is not null && measured.Quantity != Quantity.Voltage,
            $"--shunt was not used, since '{measured.Heading}' is not a voltage."
        );
        Warn(
            options.EnergyPerRow && measured.Quantity != Quantity.Energy,
            $"--per-row was not used, since '{measured.Heading}' is not an energy."
        );
        Warn(
            options.Unit is null && Mega().IsMatch(measured.Heading),
            $"The capital M in '{measured.Heading}' was read as milli, not mega."
        );
        Warn(
            measured.IsSecondary && isNamed,
            $"'{measured.Heading}' looks like a limit or an extreme, not the power drawn."
        );
        return new ChannelFormula(name, measured, supply, factor * (needsVolts ? options.Volts ?? 1 : 1), warnings);
    }

    private TraceColumn SupplyFor(TraceColumn measured)
    {
        var voltages = Voltages.Where(column => column.Index != measured.Index && !IsShunt(column)).ToList();
        var sameRail = voltages.FindAll(column => column.Stem == measured.Stem);
        var buses = voltages.FindAll(column => column.Stem is "" or "bus" or "supply");
        List<TraceColumn>[] bestFirst = [sameRail, buses, voltages];
        if (Array.Find(bestFirst, candidates => candidates.Count == 1) is [var supply])
        {
            return supply;
        }

        throw new BadInputException(
            voltages.Count == 0
                ? $"'{measured.Heading}' needs the supply's voltage to give power, and the file has none. "
                    + "Give it with --volts V."
                : $"Several voltages could belong to '{measured.Heading}'. Give --volts V, "
                    + $"or --channel 'VOLTAGE * {measured.Heading}' with one of:{ColumnLookup.List(voltages)}"
        );
    }

    private TraceColumn WithGivenUnit(TraceColumn column, Unit unit)
    {
        if (column.Quantity == Quantity.Current && unit.Quantity == Quantity.Voltage && options.ShuntOhms is null)
        {
            throw new BadInputException(
                $"--unit is the unit of '{column.Heading}', which is a current. Give the voltage's with --volts-unit."
            );
        }

        Warn(
            column is { Unit: { IsMicroAssumed: false } own, IsUnitAssumed: false } && own != unit,
            $"--unit replaced the unit that the file gives for '{column.Heading}'."
        );
        return column.In(unit);
    }

    private void Warn(bool applies, string text)
    {
        if (applies)
        {
            warnings.Add(text);
        }
    }

    [GeneratedRegex(@"^(.+?)\s*\*\s*(.+?)(?:\s*/\s*shunt)?$")]
    private static partial Regex Product();

    [GeneratedRegex(@"[(\[]M(?:W|J|Wh)[)\]]")]
    private static partial Regex Mega();
}
