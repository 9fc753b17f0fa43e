using System.Text.RegularExpressions;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Channels;

/// <summary>
/// Reads quantity and unit from a heading: <c>Power [W]</c>, <c>current_mA</c>, <c>Zeit/s</c>, <c>Voltage</c>.
/// </summary>
internal static partial class HeadingParser
{
    private static readonly Dictionary<string, Quantity> QuantityWords = new (string Words, Quantity Quantity)[]
    {
        (
            "time timestamp stamp elapsed uptime unix epoch zeit zeitstempel temps tiempo tempo tijd czas "
                + "время 时间 時間 時刻 시간",
            Quantity.Time
        ),
        (
            "power pwr wattage leistung puissance potencia potência potenza vermogen moc мощность 功率 功耗 電力 전력",
            Quantity.Power
        ),
        ("energy energie énergie energia energía энергия 能量 电能", Quantity.Energy),
        (
            "current curr ibus strom stromstärke courant corriente corrente stroom prąd ток 电流 電流 전류",
            Quantity.Current
        ),
        (
            "voltage vbus spannung tension tensión tensão tensione voltaje spanning napięcie напряжение 电压 電圧 電壓 전압",
            Quantity.Voltage
        ),
    }
        .SelectMany(entry => entry.Words.Split(' ').Select(word => (word, entry.Quantity)))
        .ToDictionary();

    private static readonly HashSet<string> Fillers =
    [
        "cumulative",
        "avg",
        "average",
        "mean",
        "draw",
        "consumption",
        "usage",
        "value",
        "active",
        "rel",
        "relative",
    ];

    public static TraceColumn Describe(int index, string heading)
    {
        var bracket = Bracketed()
            .Matches(heading)
            .LastOrDefault(match => Unit.Parse(match.Groups[1].Value) is not null);
        var name = bracket is null ? heading : heading.Remove(bracket.Index, bracket.Length);
        var words = Words()
            .Matches(RunTogether().Replace(name, " $0 "))
            .Select(match => match.Value.ToLowerInvariant())
            .ToList();
        var named = words.LastOrDefault(QuantityWords.ContainsKey) is { } word
            ? QuantityWords[word]
            : Symbol(words, name);
        var unit = bracket is null ? TakeUnit(words, named) : Unit.Parse(bracket.Groups[1].Value);

        // In "Power (nominal)" or "power_dBm", what follows the quantity may be a unit that is not known here.
        var isBare =
            unit is null
            && named is not null
            && (
                words.Count == 1
                || named == Quantity.Time
                || words.AsEnumerable().Reverse().TakeWhile(after => !QuantityWords.ContainsKey(after)).All(IsFiller)
            )
            && !heading.Contains('%', StringComparison.Ordinal);
        return new TraceColumn(index, heading)
        {
            Quantity = unit?.Quantity ?? named,
            Unit = isBare ? new Unit(named!.Value, 1) : unit,
            IsUnitAssumed = isBare,
            IsSecondary = words.Any(SecondaryWord().IsMatch),
            Stem = string.Join(
                ' ',
                words.Where(other =>
                    !QuantityWords.ContainsKey(other)
                    && !Fillers.Contains(other)
                    && other is not ("t" or "p" or "i" or "u" or "e")
                )
            ),
        };
    }

    private static bool IsFiller(string word) =>
        Fillers.Contains(word) || word == "total" || (word.Length <= 2 && word.All(char.IsAsciiDigit));

    private static Quantity? Symbol(List<string> words, string name) =>
        (words.FirstOrDefault(), words.Count, name.Trim()) switch
        {
            ("t" or "ts", <= 2, _) => Quantity.Time,
            ("p", <= 2, _) => Quantity.Power,
            ("i", 2, _) or (_, _, "I") => Quantity.Current, // a lone small i is an index
            ("u", <= 2, _) => Quantity.Voltage,
            _ => null,
        };

    /// <summary>Finds a unit among the words, and takes it out.</summary>
    private static Unit? TakeUnit(List<string> words, Quantity? named)
    {
        for (var at = words.Count - 1; at >= 0; at--)
        {
            var isLast = words.Skip(at + 1).All(after => IsFiller(after) || after is "dc" or "ac" or "rms");
            var isLabel =
                words[at] is "adc" or "min" or "d" or "h" or "day" or "hour" or "minute" or "na" or "ws"
                || (
                    at > 0
                    && words[at].Length == 1
                    && words[at - 1] is "ch" or "channel" or "phase" or "port" or "sensor" or "input"
                );
            if (Unit.Parse(words[at]) is not { } unit)
            {
                continue;
            }

            var isPlausible = named is null
                ? !isLabel && (isLast || words[at].Length > 3)
                : unit.Quantity == named && (isLast || words[at].Length > 1);
            if (isPlausible)
            {
                var from = at > 0 && words[at - 1] == "in" ? at - 1 : at;
                words.RemoveRange(from, at + 1 - from);
                return unit;
            }
        }

        return null;
    }

    [GeneratedRegex(@"[(\[{<]([^()\[\]{}<>]{1,24})[)\]}>]")]
    private static partial Regex Bracketed();

    [GeneratedRegex($@"[{Unit.Letters}\p{{M}}\p{{N}}]+")]
    private static partial Regex Words();

    [GeneratedRegex(
        "timestamp|elapsed|time|power|energy|current|voltage",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex RunTogether();

    [GeneratedRegex(
        "^(?:limits?|cap|tdp|(?:psys)?pl[1-4]|min|max|minimum|maximum|peak|std|stdev|stddev"
            + "|factor|state|apparent|reactive|capacity|remaining|range|setpoint|delta|interval|duration|period|fractional)$"
    )]
    private static partial Regex SecondaryWord();
}
