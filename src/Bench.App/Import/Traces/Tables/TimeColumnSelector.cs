using System.Globalization;
using Bench.App.Import.Traces.Channels;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>Decides which columns give the time and in what unit, or says what the user must decide.</summary>
internal sealed class TimeColumnSelector(
    TablePreview table,
    IReadOnlyList<TraceColumn> columns,
    TraceOptions options,
    List<string> warnings
)
{
    /// <returns>Null when the table has no times.</returns>
    public RowTimeSource? Choose()
    {
        var found = (options.Time is { } name ? [Named(name)] : columns.Select(Candidate).OfType<RowTimeSource>())
            .Select(time => (Time: time, Values: PreviewTimes(time)))
            .Where(candidate =>
                options.Time is not null
                || candidate.Values.Count < 3
                || candidate.Time.Main.Stem == ""
                || candidate.Time.IsTimestamp
                || Monotonicity(candidate.Values) > 0.9
            )
            .OrderByDescending(candidate => Math.Round(Monotonicity(candidate.Values), 1))
            .ThenBy(candidate =>
                candidate.Time switch
                {
                    { IsTimestamp: true } => 1,
                    { Main: { IsUnitAssumed: false, Stem: "" } } => 0,
                    _ => 2,
                }
            )
            .ToList();
        if (found.Count == 0)
        {
            return null;
        }

        var (best, values) = found[0];
        best = best.IsTimestamp ? RejectAmbiguousClock(best) : best with { Main = WithUnit(best.Main, values) };
        var span = SpanSeconds(best, values);
        var rivals = found.Skip(1).Where(other => other.Time.IsTimestamp || !other.Time.Main.IsUnitAssumed);
        foreach (var (other, otherValues) in rivals)
        {
            var difference = Math.Abs(SpanSeconds(other, otherValues) - span);
            if (Monotonicity(otherValues) > 0.9 && difference > 1 + (0.02 * span))
            {
                warnings.Add(
                    $"Times were taken from '{best.Main.Heading}', "
                        + $"and '{other.Main.Heading}' disagrees with it. --time chooses the column."
                );
            }
        }

        return best;
    }

    private static double SpanSeconds(RowTimeSource time, List<double> values)
    {
        var span = values.Count > 0 ? Math.Abs(values[^1] - values[0]) : 0;
        return time.IsTimestamp ? span : span * time.Main.Unit!.Scale;
    }

    /// <summary>The share of steps that go the same way, as a clock's do.</summary>
    private static double Monotonicity(List<double> values)
    {
        var steps = values.Zip(values.Skip(1), (from, to) => to - from).ToList();
        return steps.Count == 0
            ? 0
            : Math.Max(steps.Count(step => step > 0), steps.Count(step => step < 0)) / (double)steps.Count;
    }

    private RowTimeSource Named(string name)
    {
        var column = ColumnLookup.Exactly(columns, name) is [var whole]
            ? whole
            : ColumnLookup.One(columns, name, "--time");
        return Candidate(column with { IsSecondary = false })
            ?? new RowTimeSource(column.In(Unit.Second) with { IsUnitAssumed = true }, IsTimestamp: false);
    }

    private RowTimeSource? Candidate(TraceColumn column)
    {
        var stamps = Stamps(column).ToList();
        if (stamps.Count(stamp => stamp?.SecondsOfDay is not null) * 2 > stamps.Count)
        {
            var date = stamps.Exists(stamp => stamp?.Days is not null)
                ? null
                : columns.FirstOrDefault(other =>
                    Stamps(other).FirstOrDefault() is { Days: not null, SecondsOfDay: null }
                );
            return new RowTimeSource(column, IsTimestamp: true)
            {
                Date = date?.Index,
                Fraction = stamps.TrueForAll(stamp => stamp?.SecondsOfDay % 1 is null or 0) ? Fraction(column) : null,
            };
        }

        return column is { Quantity: Quantity.Time, IsSecondary: false, Unit: not null, Typical: not null }
            ? new RowTimeSource(column, IsTimestamp: false)
            {
                Fraction =
                    column.Unit == Unit.Second && Values(column).TrueForAll(double.IsInteger) ? Fraction(column) : null,
            }
            : null;
    }

    private TraceColumn? Fraction(TraceColumn whole) =>
        columns
            .Where(column =>
                column.Index != whole.Index
                && TablePreview.Matches(column.Heading, "^(?:fractional.?seconds?|milli.?seconds?|ms|msec)$").Success
            )
            .Select(column => column.In(column.Unit is { Quantity: Quantity.Time } unit ? unit : Unit.Second))
            .FirstOrDefault(column =>
                Values(column) is { Count: > 0 } values && values.TrueForAll(value => value * column.Unit!.Scale < 1)
            );

    private IEnumerable<ParsedTimestamp?> Stamps(TraceColumn column) =>
        column.Typical is null ? table.Cells(column.Index).Take(20).Select(ParsedTimestamp.Parse) : [];

    private List<double> Values(TraceColumn column) =>
        [
            .. table
                .Cells(column.Index)
                .Select(new NumberColumnReader(table, column, options).Read)
                .Where(double.IsFinite),
        ];

    /// <summary>The first rows' times, dates aside: enough to compare one candidate with another.</summary>
    private List<double> PreviewTimes(RowTimeSource time)
    {
        var values = time.IsTimestamp
            ?
            [
                .. table
                    .Cells(time.Main.Index)
                    .Select(cell => ParsedTimestamp.Parse(cell)?.SecondsOfDay)
                    .OfType<double>(),
            ]
            : Values(time.Main);
        return time.Fraction is { } fraction
            ? [.. values.Zip(Values(fraction), (whole, part) => whole + (part * fraction.Unit!.Scale))]
            : values;
    }

    private RowTimeSource RejectAmbiguousClock(RowTimeSource time) =>
        options.TimeUnit is null
        && time.Date is null
        && Stamps(time.Main).All(stamp => stamp is null || (stamp.HasTwoParts && stamp.SecondsOfDay % 1 == 0))
            ? throw new BadInputException(
                $"In '{time.Main.Heading}', '{table.Cells(time.Main.Index).First()}' is ambiguous. "
                    + "Give --time-unit s for minutes and seconds, or --time-unit min for hours and minutes."
            )
            : time;

    private TraceColumn WithUnit(TraceColumn column, List<double> values)
    {
        if (options.TimeUnit is not null || !column.IsUnitAssumed || values.Count == 0)
        {
            return options.TimeUnit is { } given ? column.In(given) : column;
        }

        // Unix time, from 2001 to 2065, shows its unit by its size.
        foreach (var scale in (double[])[1, 1e-3, 1e-6, 1e-9])
        {
            if (values[0] * scale is >= 1e9 and < 3e9)
            {
                return column.In(new Unit(Quantity.Time, scale));
            }
        }

        var step = values
            .Zip(values.Skip(1), (from, to) => Math.Abs(to - from))
            .Order()
            .ElementAtOrDefault((values.Count - 1) / 2);
        var rival =
            step >= 5 ? "milliseconds"
            : values[0] is > 36_500 and < 60_000 && step < 1e-3 ? "a spreadsheet's days"
            : null;
        if (rival is not null)
        {
            throw new BadInputException(
                string.Create(
                    CultureInfo.InvariantCulture,
                    $"'{column.Heading}' names no unit, and its steps of {step:G4} may be seconds or {rival}. "
                        + $"Give --time-unit: s, ms, us, ns, min, h or d."
                )
            );
        }

        warnings.Add(
            $"'{column.Heading}' names no unit and was read as seconds. "
                + "If that is wrong, give --time-unit, as in --time-unit ms."
        );
        return column;
    }
}
