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
    StatedRate? stated,
    TraceOptions options,
    List<string> warnings
)
{
    /// <summary>A step of time without a unit, from this size up, is as likely to be milliseconds as seconds.</summary>
    public const double DoubtfulStep = 5;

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
        best = Settled(best);
        var span = SpanSeconds(best, values);
        var rivals = found
            .Where(other => !AreOfAKind(other.Time.Main, best.Main))
            .Where(other => other.Time.IsTimestamp || !other.Time.Main.IsUnitAssumed);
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

    /// <summary>Where each sensor has a time column beside its values, the channel's own.</summary>
    public RowTimeSource OwnTimeOf(ChannelFormula formula, RowTimeSource chosen)
    {
        var clocks = columns
            .Where(column => AreOfAKind(column, chosen.Main))
            .Select(Candidate)
            .OfType<RowTimeSource>()
            .ToList();
        if (options.Time is not null || clocks.Count < 2)
        {
            return chosen;
        }

        var own = ClockOf(formula.Measured);
        if (formula.Supply is { } supply && !AreInStep(own, ClockOf(supply)))
        {
            throw new BadInputException(
                $"'{formula.Measured.Heading}' and '{supply.Heading}' each have their own times, so a row's two values "
                    + "are not of one moment. If the voltage is steady, give it with --volts V."
            );
        }

        return own.Main.Index == chosen.Main.Index ? chosen : Settled(own);

        RowTimeSource ClockOf(TraceColumn column)
        {
            var areTimesLast = clocks[0].Main.Index > 0 && clocks[^1].Main.Index == columns.Count - 1;
            var beside = areTimesLast
                ? clocks.Find(clock => clock.Main.Index > column.Index)
                : clocks.FindLast(clock => clock.Main.Index < column.Index);
            var named = clocks.FindAll(clock => clock.Main.Stem == column.Stem);
            return named is [var only] ? only : beside ?? chosen;
        }
    }

    /// <summary>The rows a second of a table whose times are not used.</summary>
    public double Rate()
    {
        if (options.RateHertz is not { } given)
        {
            return UseStatedRate() ?? throw NoTimes();
        }

        if (columns.FirstOrDefault(column => column is { Quantity: Quantity.Time, IsSecondary: false }) is { } unused)
        {
            warnings.Add($"Times come from --rate, not from '{unused.Heading}'.");
        }

        return given;
    }

    /// <summary>The first rows' times, dates aside.</summary>
    public List<double> PreviewSeconds(RowTimeSource time) =>
        PreviewTimes(time).ConvertAll(value => time.IsTimestamp ? value : value * time.Main.Unit!.Scale);

    /// <summary>As <c>Time 1</c> and <c>Time 2</c>, or <c>cpu_time</c> and <c>gpu_time</c>.</summary>
    private bool AreOfAKind(TraceColumn one, TraceColumn other) =>
        one.Heading.Where(char.IsLetter).SequenceEqual(other.Heading.Where(char.IsLetter))
        || (IsOneSensorsTime(one) && IsOneSensorsTime(other));

    private bool IsOneSensorsTime(TraceColumn time) =>
        time is { Quantity: Quantity.Time, Stem.Length: > 0 }
        && columns.Any(column =>
            column.Quantity != Quantity.Time && column.Stem.StartsWith(time.Stem, StringComparison.Ordinal)
        );

    private bool AreInStep(RowTimeSource one, RowTimeSource other)
    {
        var times = PreviewTimes(one);
        var step = times.Count > 1 ? Math.Abs(times[^1] - times[0]) / (times.Count - 1) : 0;
        return times.Zip(PreviewTimes(other)).All(pair => Math.Abs(pair.First - pair.Second) <= step);
    }

    private static bool CountsRows(List<double> values) =>
        values.Count > 1
        && values.Zip(values.Skip(1)).All(pair => double.IsInteger(pair.First) && pair.Second == pair.First + 1);

    private double? UseStatedRate()
    {
        if (stated is not { IsUnitAssumed: true })
        {
            return stated?.Hertz;
        }

        if (options.TimeUnit is { } unit)
        {
            return stated.Hertz / unit.Scale;
        }

        var cause = FormattableString.Invariant($"The interval above the table, {1 / stated.Hertz:G6}, names no unit");
        if (stated.IsDoubtful)
        {
            throw new BadInputException($"{cause}, and may be seconds or milliseconds. Give it with --time-unit.");
        }

        warnings.Add($"{cause} and was read as seconds. If that is wrong, give --time-unit.");
        return stated.Hertz;
    }

    /// <summary>Offers only the columns that run like a clock, and never the rows' numbers.</summary>
    private BadInputException NoTimes()
    {
        var clocks = columns
            .Where(column => column is { Quantity: null or Quantity.Time, Typical: not null })
            .Where(column => Values(column) is var values && Monotonicity(values) > 0.9 && !CountsRows(values))
            .ToList();
        return new BadInputException(
            "The file has no column of times. Give the rows a second with --rate HZ"
                + (clocks.Count > 0 ? $", or name the column with --time:{ColumnLookup.List(clocks)}" : ".")
        );
    }

    private RowTimeSource Settled(RowTimeSource time) =>
        time.IsTimestamp ? RejectAmbiguousClock(time) : time with { Main = WithUnit(time.Main, PreviewTimes(time)) };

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

    private List<double> Values(TraceColumn column) => NumberColumnReader.Preview(table, column, options);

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
        if (options.TimeUnit is null && column is { MayHaveSpace: true, Unit.IsMicroAssumed: true })
        {
            throw ColumnUnits.MicroOrSpace(column);
        }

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

        // An uptime may start anywhere, but rows are numbered from 0 or 1.
        var isCalledTime = columns[column.Index].Quantity == Quantity.Time;
        if (CountsRows(values) && (values[0] <= 1 || !isCalledTime))
        {
            return UseStatedRate() is { } hertz
                ? column.In(new Unit(Quantity.Time, 1 / hertz))
                : throw new BadInputException(
                    $"'{column.Heading}' counts up by one and names no unit, so it may be only the row's number. "
                        + "Give the rows a second with --rate HZ."
                );
        }

        var step = values
            .Zip(values.Skip(1), (from, to) => Math.Abs(to - from))
            .Order()
            .ElementAtOrDefault((values.Count - 1) / 2);
        var rival =
            step >= DoubtfulStep ? "milliseconds"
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
