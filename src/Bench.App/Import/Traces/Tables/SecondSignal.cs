using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>Adds up another signal of the channel's rail, so that the two can be compared.</summary>
internal sealed class SecondSignal(TablePreview table, ChannelFormula formula, TraceOptions options)
{
    private readonly NumberColumnReader measured = new(table, formula.Measured, options);
    private readonly NumberColumnReader? supply = formula.Supply is { } volts ? new(table, volts, options) : null;
    private Sample? last;
    private double joules;

    /// <summary>Null for a signal that gives nothing, as a column does that the meter does not fill.</summary>
    public SecondTotal? Total => joules == 0 ? null : new SecondTotal(formula.Name, formula.Kind, joules);

    /// <summary>The rail's counter, its power, and its volts times amps, less the one that is read.</summary>
    public static IEnumerable<ChannelFormula> Find(
        TablePreview table,
        IEnumerable<TraceColumn> columns,
        TraceColumn read,
        TraceOptions options
    )
    {
        var rail = columns
            .Where(column => column is { Unit: not null, IsSecondary: false, Typical: not null, MayHaveSpace: false })
            .Where(column => column.Stem == read.Stem && column.Index != read.Index && column.Quantity != read.Quantity)
            .Where(column => !column.IsUnitAssumed || IsUsual(column))
            .ToList();
        if (
            Only(Quantity.Energy) is { IsUnitAssumed: false } counter
            && !CounterCheck.RisesAndFalls(table, counter, options)
        )
        {
            yield return new ChannelFormula(counter.Heading, counter, null, 1, []);
        }

        if (Only(Quantity.Power) is { } power)
        {
            yield return new ChannelFormula(power.Heading, power, null, 1, []);
        }

        if (
            Only(Quantity.Current) is { } current
            && Only(Quantity.Voltage) is { } voltage
            && voltage.Typical * voltage.Unit!.Scale < Plausibility.MaxDcVolts
        )
        {
            yield return new ChannelFormula($"{voltage.Heading} * {current.Heading}", current, voltage, 1, []);
        }

        TraceColumn? Only(Quantity quantity) =>
            rail.FindAll(column => column.Quantity == quantity) is [var only] ? only : null;

        // Where the channel needed --unit, the other headings' missing units are in doubt too.
        bool IsUsual(TraceColumn column) =>
            options.Unit is null && !Plausibility.NeedsPrefix(column.Quantity, column.Typical!.Value);
    }

    public void Add(double seconds, RowReader row)
    {
        var value = formula.Apply(measured.Read(row), supply?.Read(row) ?? 1);
        var isCounter = formula.Kind == SampleKind.Counter;
        if (!(isCounter ? double.IsFinite(value) : Plausibility.IsPossiblePower(value)))
        {
            return;
        }

        if (last is { } before)
        {
            joules += isCounter
                ? value - before.Value
                : (before.Value + value) / 2 * Math.Max(0, seconds - before.Seconds);
        }

        last = new Sample(seconds, value);
    }
}
