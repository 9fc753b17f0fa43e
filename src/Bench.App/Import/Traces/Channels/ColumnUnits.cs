using Bench.Core.Primitives;
using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;
using static System.FormattableString;

namespace Bench.App.Import.Traces.Channels;

/// <summary>Refuses a column whose unit is unknown or doubtful, and warns of one that is only assumed.</summary>
internal static class ColumnUnits
{
    /// <param name="option">The option that gives this column's unit.</param>
    public static void Check(TraceColumn column, string option, List<string> warnings)
    {
        var (usual, choices) = column.Quantity switch
        {
            Quantity.Power => ("watts", "W, mW or uW"),
            Quantity.Energy => ("joules", "J, mJ, uJ, Wh or kWh"),
            Quantity.Current => ("amperes", "A, mA or uA"),
            Quantity.Voltage => ("volts", "V, mV or uV"),
            _ => ("", "W, mW, J, Wh, A, mA or another"),
        };
        var cure = $"give its unit with {option}: {choices}.";
        if (column.Unit is null || column.Quantity == Quantity.Time)
        {
            var hint = column.Heading.Contains('\uFFFD', StringComparison.Ordinal) ? ColumnLookup.EncodingHint : "";
            throw new BadInputException(
                $"'{column.Heading}' has no known unit of power, energy, current or voltage. "
                    + $"If it is one, {cure} {hint}".TrimEnd()
            );
        }

        var needsPrefix = Plausibility.NeedsPrefix(column.Quantity, column.Typical ?? 0);
        var isImpossible =
            column.Quantity == Quantity.Voltage
            && !Plausibility.IsPossibleVoltage(column.Typical * column.Unit.Scale ?? 0);
        if ((column.IsUnitAssumed && needsPrefix) || isImpossible)
        {
            throw new BadInputException(
                Invariant(
                    $"'{column.Heading}' holds values such as {column.Typical:G6}, too large for {usual}, so {cure}"
                )
            );
        }

        if (column is { MayHaveSpace: true, Unit.IsMicroAssumed: true } && !needsPrefix)
        {
            throw MicroOrSpace(column);
        }

        if (column.IsUnitAssumed)
        {
            warnings.Add($"'{column.Heading}' names no unit and was read as {usual}. If that is wrong, {cure}");
        }

        if (column.Unit.IsMicroAssumed)
        {
            warnings.Add(
                $"The prefix of the unit of '{column.Heading}' was read as micro. {ColumnLookup.EncodingHint}"
            );
        }
        else if (column.MayHaveSpace)
        {
            warnings.Add(
                $"The cells of '{column.Heading}' were read in the column's unit. {ColumnLookup.EncodingHint}"
            );
        }
    }

    public static BadInputException MicroOrSpace(TraceColumn column) =>
        new(
            $"In '{column.Heading}', the byte before the unit may be µ or a no-break space. {ColumnLookup.EncodingHint}"
        );
}
