using System.Text;
using Bench.App.Import.Traces;
using Bench.App.Import.Traces.Integration;
using Bench.App.Import.Traces.Text;
using Bench.Core.Primitives;
using Bench.Energy.Sources.Units;

namespace Bench.App.Tests.Import.Traces;

/// <summary>A recording, read to its end.</summary>
internal sealed record Traced(Trace Trace, TraceSummary Summary)
{
    public string Warnings => string.Join('\n', Summary.Warnings);

    /// <param name="options">As <c>volts=5;invert=true</c>.</param>
    public static Traced File(string path, string options = "")
    {
        var trace = TraceFormats.Open(path, Parse(options));
        return new Traced(trace, TraceIntegrator.Read(trace, null, CancellationToken.None));
    }

    /// <param name="text">With a bar for each line's end.</param>
    public static Traced Text(string text, string options = "", string name = "recording.csv") =>
        Bytes(Encoding.UTF8.GetBytes(text.Replace('|', '\n')), options, name);

    public static Traced Bytes(byte[] bytes, string options = "", string name = "recording.csv")
    {
        using var folder = new TempFolder();
        System.IO.File.WriteAllBytes(folder[name], bytes);
        return File(folder[name], options);
    }

    public static string Refusal(string text, string options = "") =>
        Assert.Throws<BadInputException>(() => Text(text, options)).Message;

    public void AssertIs(double seconds, double joules)
    {
        Assert.Equal(seconds, Summary.Seconds, 1e-5 * seconds);
        Assert.Equal(joules, Summary.Joules, 1e-5 * Math.Abs(joules));
    }

    private static TraceOptions Parse(string options) =>
        options
            .Split(';', StringSplitOptions.RemoveEmptyEntries)
            .Select(option => option.Split('='))
            .Aggregate(new TraceOptions(), (all, option) => option[0] switch
                {
                    "channel" => all with { Channel = option[1] },
                    "series" => all with { Series = option[1] },
                    "volts-unit" => all with { VoltsUnit = Unit.Parse(option[1]) },
                    "hold" => all with { Hold = true },
                    "volts" => all with { Volts = NumberParser.ParseSetting(option[1]) },
                    "shunt" => all with { ShuntOhms = NumberParser.ParseSetting(option[1]) },
                    "rate" => all with { RateHertz = NumberParser.ParseSetting(option[1]) },
                    "invert" => all with { Invert = true },
                    "unit" => all with { Unit = Unit.Parse(option[1]) },
                    "per-row" => all with { EnergyPerRow = true },
                    "time" => all with { Time = option[1] },
                    "time-unit" => all with { TimeUnit = Unit.Parse(option[1]) },
                    "decimal" => all with { DecimalMark = Enum.Parse<DecimalMark>(option[1], ignoreCase: true) },
                    "dates" => all with { Dates = Enum.Parse<DateOrder>(option[1], ignoreCase: true) },
                    "encoding" => all with { Encoding = CodePagesEncodingProvider.Instance.GetEncoding(option[1])! },
                    var unknown => throw new ArgumentException(unknown),
                });
}
