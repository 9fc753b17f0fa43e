using System.CommandLine;
using Bench.App.Import.Traces;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;

namespace Bench.App.Commands;

/// <summary>The file and the options with which <c>trace</c> and <c>attach</c> read a recording.</summary>
internal sealed class RecordingOptions
{
    private readonly Argument<string> file = new("FILE")
    {
        Description = "A meter's recording. Its format is recognised by its contents.",
    };
    private readonly Option<string> channel = Text(
        "--channel",
        "NAME",
        "The column to read: a heading, a unique part of one, '#N', or 'VOLTAGE * CURRENT'."
    );
    private readonly Option<string> series = Text(
        "--series",
        "NAME",
        "The sensor whose rows to read, in a table that lists several under each other."
    );
    private readonly Option<string> volts = Text("--volts", "V", "The supply's voltage, for a file of currents.");
    private readonly Option<string> shunt = Text(
        "--shunt",
        "OHMS",
        "The shunt's resistance, for a file of voltages across it."
    );
    private readonly Option<string> rate = Text(
        "--rate",
        "HZ",
        "Rows a second, for a file without times. It replaces any that the file has."
    );
    private readonly Option<bool> invert = new("--invert")
    {
        Description = "Turn the sign, for a meter that was connected the other way round.",
    };
    private readonly Option<string> unit = Text(
        "--unit",
        "UNIT",
        "The channel's unit where its heading has none: W, mW, J, Wh, A, uA, mV and so on."
    );
    private readonly Option<string> voltsUnit = Text(
        "--volts-unit",
        "UNIT",
        "The unit of the supply's voltage column where its heading has none: V, mV or uV."
    );
    private readonly Option<bool> hold = new("--hold")
    {
        Description = "A row is written only on a change, so each power holds until the next row.",
    };
    private readonly Option<bool> perRow = new("--per-row")
    {
        Description = "The energy column holds each row's own energy, not a running total.",
    };
    private readonly Option<string> time = Text("--time", "NAME", "The column of times, named as with --channel.");
    private readonly Option<string> timeUnit = Text(
        "--time-unit",
        "UNIT",
        "The unit of the times: s, ms, us, ns, min, h or d."
    );
    private readonly Option<string> mark = Text(
        "--decimal",
        "point|comma",
        "The decimal mark, where the numbers do not show it."
    );
    private readonly Option<string> dates = Text(
        "--dates",
        "dmy|mdy|ymd",
        "The order in dates, where they do not show it."
    );
    private readonly EncodingOption encoding = new();

    public void AddTo(Command command)
    {
        command.Add(file);
        foreach (
            var option in new Option[]
            {
                channel,
                series,
                volts,
                shunt,
                rate,
                invert,
                unit,
                voltsUnit,
                hold,
                perRow,
                time,
                timeUnit,
                mark,
                dates,
                encoding,
            }
        )
        {
            command.Add(option);
        }
    }

    public string Path(ParseResult arguments) => arguments.GetRequiredValue(file);

    public Trace Open(ParseResult arguments) =>
        TraceFormats.Open(
            Path(arguments),
            new TraceOptions
            {
                Channel = arguments.GetValue(channel),
                Series = arguments.GetValue(series),
                Volts = Number(arguments, volts, "a number of volts above zero and up to 1000, without a unit", value =>
                    value is >= 1e-9 and <= Plausibility.MaxVolts
                ),
                ShuntOhms = Positive(arguments, shunt),
                RateHertz = Positive(arguments, rate),
                Invert = arguments.GetValue(invert),
                Unit = Read(arguments, unit, "a unit of power, energy, current or voltage, such as mW", text =>
                    Unit.Parse(CellText.Normalize(text)) is { Quantity: not Quantity.Time } known ? known : null
                ),
                VoltsUnit = Read(arguments, voltsUnit, "V, mV or uV", text =>
                    Unit.Parse(CellText.Normalize(text)) is { Quantity: Quantity.Voltage } known ? known : null
                ),
                Hold = arguments.GetValue(hold),
                EnergyPerRow = arguments.GetValue(perRow),
                Time = arguments.GetValue(time),
                TimeUnit = Read(arguments, timeUnit, "s, ms, us, ns, min, h or d", text =>
                    Unit.Parse(CellText.Normalize(text)) is { Quantity: Quantity.Time } known ? known : null
                ),
                DecimalMark = Read<DecimalMark?>(arguments, mark, "point or comma", text => text switch
                    {
                        "." => DecimalMark.Point,
                        "," => DecimalMark.Comma,
                        _ => Named<DecimalMark>(text),
                    }),
                Dates = Read(arguments, dates, "dmy, mdy or ymd", Named<DateOrder>),
                Encoding = encoding.Read(arguments),
            }
        );

    /// <summary>A decimal comma is accepted, but not where it could as well set off thousands.</summary>
    public static double? Number(
        ParseResult arguments,
        Option<string> option,
        string wanted,
        Func<double, bool> isAllowed
    ) =>
        Read<double?>(arguments, option, wanted, text =>
            !(text.Contains(',', StringComparison.Ordinal) && NumberParser.Parse(text) is { IsAmbiguous: true })
            && NumberParser.ParseSetting(text) is { } value
            && isAllowed(value)
                ? value
                : null
        );

    private static Option<string> Text(string name, string value, string description) =>
        new(name) { HelpName = value, Description = description };

    private static double? Positive(ParseResult arguments, Option<string> option) =>
        Number(arguments, option, "a number above zero, without a unit or thousands marks", value =>
            value is >= 1e-9 and <= 1e12
        );

    private static T? Named<T>(string text)
        where T : struct, Enum =>
        Enum.GetValues<T>()
            .Cast<T?>()
            .FirstOrDefault(value => string.Equals(value.ToString(), text, StringComparison.OrdinalIgnoreCase));

    private static T? Read<T>(ParseResult arguments, Option<string> option, string wanted, Func<string, T?> parse) =>
        arguments.GetValue(option) is { } text
            ? parse(text) ?? throw new BadInputException($"{option.Name} takes {wanted}, not '{text}'.")
            : default;
}
