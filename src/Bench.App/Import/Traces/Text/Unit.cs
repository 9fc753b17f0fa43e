namespace Bench.App.Import.Traces.Text;

internal enum Quantity
{
    Time,
    Power,
    Energy,
    Current,
    Voltage,
}

/// <param name="Scale">One of it in seconds, watts, joules, amperes or volts.</param>
internal sealed record Unit(Quantity Quantity, double Scale)
{
    public static readonly Unit Second = new(Quantity.Time, 1);
    public static readonly Unit Watt = new(Quantity.Power, 1);
    public static readonly Unit Joule = new(Quantity.Energy, 1);
    public static readonly Unit WattHour = new(Quantity.Energy, 3600);
    public static readonly Unit Ampere = new(Quantity.Current, 1);
    public static readonly Unit Volt = new(Quantity.Voltage, 1);

    private static readonly Dictionary<string, Unit> Spellings = Spell();

    /// <summary>Reads <c>mW</c>, <c>µA</c>, <c>Amp DC</c>, <c>kWh</c>. Case is ignored, since no computer draws megawatts.</summary>
    public static Unit? Parse(string text)
    {
        if (text.Length is 0 or > 24)
        {
            return null;
        }

        var key = string.Concat(
                TextDecoding
                    .Fold(text.ToLowerInvariant())
                    .Where(letter => letter is not (' ' or '_' or '-' or '.' or '·' or '*'))
            )
            .Replace("âµ", "u", StringComparison.Ordinal) // UTF-8 that a spreadsheet took for Windows-1252
            .Replace('µ', 'u');
        return Spellings.GetValueOrDefault(key);
    }

    private static Dictionary<string, Unit> Spell()
    {
        (string Names, double Scale)[] prefixes =
        [
            ("", 1),
            ("k kilo к", 1e3),
            ("m milli м", 1e-3),
            ("u micro мк", 1e-6),
            ("n nano", 1e-9),
            ("p pico", 1e-12),
        ];
        (string Names, Unit Unit)[] units =
        [
            ("w watt watts вт", Watt),
            ("j joule joules ws дж", Joule),
            ("wh whr watthour watthours втч", WattHour),
            ("a amp amps ampere amperes adc aac arms ampdc ampac ampsdc а", Ampere),
            ("v volt volts vdc vac vrms voltdc voltac voltsdc в", Volt),
        ];
        var spellings = new Dictionary<string, Unit>();
        foreach (var (prefixNames, scale) in prefixes)
        {
            foreach (
                var (names, unit) in scale is <= 1 and >= 1e-9
                    ? [.. units, ("s sec secs second seconds sek sekunden с сек", Second)]
                    : units
            )
            {
                foreach (
                    var spelling in prefixNames
                        .Split(' ')
                        .SelectMany(prefix => names.Split(' ').Select(name => prefix + name))
                )
                {
                    spellings[spelling] = unit with { Scale = unit.Scale * scale };
                }
            }
        }

        foreach (
            var (names, seconds) in new[]
            {
                ("millis", 1e-3),
                ("micros", 1e-6),
                ("nanos", 1e-9),
                ("秒", 1),
                ("min mins minute minutes", 60),
                ("h hr hrs hour hours", 3600),
                ("d day days", 86400),
            }
        )
        {
            foreach (var name in names.Split(' '))
            {
                spellings[name] = new Unit(Quantity.Time, seconds);
            }
        }

        // These are the pascal, and a level of a signal, far more often than picoamperes or picovolts.
        spellings.Remove("pa");
        spellings.Remove("pv");
        return spellings;
    }
}
