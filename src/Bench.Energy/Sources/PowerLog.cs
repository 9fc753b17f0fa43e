using System.Globalization;
using nietras.SeparatedValues;

namespace Bench.Energy.Sources;

/// <summary>A row of <c>power.csv</c>: a <see cref="Reading"/> with its channel by name.</summary>
internal readonly record struct LoggedReading(
    double Seconds,
    string Channel,
    double? Joules,
    double? Watts,
    string? Fault
);

/// <summary>The readings as taken, so that energy can be worked out again.</summary>
internal static class PowerLog
{
    public const string Header = "seconds,channel,joules,watts,fault";

    public static string Format(LoggedReading reading) =>
        string.Create(
            CultureInfo.InvariantCulture,
            $"{reading.Seconds:0.######},{Cell(reading.Channel)},{reading.Joules:G12},{reading.Watts:G7},{Cell(reading.Fault)}"
        );

    /// <summary>Streams the file. A row cut short by a kill or a flat battery is passed over.</summary>
    public static IEnumerable<LoggedReading> Read(string path)
    {
        using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
        using var reader = Sep.New(',')
            .Reader(options =>
                options with
                {
                    DisableColCountCheck = true,
                    DisableQuotesParsing = true,
                    CreateToString = SepToString.PoolPerCol(),
                }
            )
            .From(file);
        while (reader.MoveNext())
        {
            if (Parse(reader.Current) is { } reading)
            {
                yield return reading;
            }
        }
    }

    private static LoggedReading? Parse(SepReader.Row row) =>
        row.ColCount == 5 && row[0].TryParse<double>() is { } seconds
            ? new LoggedReading(
                seconds,
                row[1].ToString(),
                row[2].TryParse<double>(),
                row[3].TryParse<double>(),
                row[4].Span.IsEmpty ? null : row[4].ToString()
            )
            : null;

    // Names come from devices. With no separator or quote inside, a torn row cannot swallow the next, and no cell is a
    // formula.
    private static string Cell(string? text) =>
        string.Concat(
                (text ?? "").Select(letter =>
                    letter switch
                    {
                        ',' => ';',
                        '"' => '\'',
                        < ' ' => ' ',
                        _ => letter,
                    }
                )
            )
            .TrimStart('=', '+', '-', '@', ' ');
}
