using System.Text.RegularExpressions;

namespace Bench.Energy.Sources.Units;

/// <summary>What a unit measures. A meter that gives several is read by the earliest here.</summary>
internal enum Quantity
{
    Time,
    Power,
    Energy,
    Current,
    Voltage,
}

/// <summary>A unit as meters and their programs write it, in live output and in recordings.</summary>
/// <param name="Scale">One of it in seconds, watts, joules, amperes or volts.</param>
internal sealed partial record Unit(Quantity Quantity, double Scale)
{
    /// <summary>
    /// The letters of a unit, for use in a pattern's character class. U+FFFD stands for a byte that could not be
    /// decoded. A pattern that left it out would cut a Windows-1252 <c>µA</c> down to <c>A</c>.
    /// </summary>
    public const string Letters = @"\p{L}\uFFFD";

    public static readonly Unit Second = new(Quantity.Time, 1);
    public static readonly Unit Watt = new(Quantity.Power, 1);
    public static readonly Unit Joule = new(Quantity.Energy, 1);
    public static readonly Unit WattHour = new(Quantity.Energy, 3600);
    public static readonly Unit Ampere = new(Quantity.Current, 1);
    public static readonly Unit Volt = new(Quantity.Voltage, 1);

    private static readonly Dictionary<string, Unit> Spellings = ListSpellings();

    /// <summary>The prefix could not be decoded, and was read as µ, the only SI prefix outside ASCII.</summary>
    public bool IsMicroAssumed { get; private init; }

    /// <summary>The unit if the byte that was read as µ is a no-break space instead.</summary>
    public Unit WithoutPrefix => new(Quantity, Math.Round(Scale * 1e6, 6));

    /// <summary>
    /// Whether a unit that directly follows its number starts with one byte that could not be decoded. In Windows-1252
    /// that is a no-break space as often as it is µ.
    /// </summary>
    public static bool MayStartWithSpace(string text) =>
        text is ['\uFFFD', not '\uFFFD', ..] && Parse(text) is { IsMicroAssumed: true };

    /// <summary>For such a unit: whether <paramref name="known"/> is one of its two readings.</summary>
    public bool MayBe(Unit? known) =>
        known?.Quantity == Quantity && (known.Scale == Scale || known.Scale == WithoutPrefix.Scale);

    /// <summary>
    /// Reads <c>mW</c>, <c>µA</c>, <c>Amp DC</c>, <c>kWh</c>. Case is ignored, since no computer draws megawatts.
    /// </summary>
    public static Unit? Parse(string text)
    {
        if (text.Length is 0 or > 24)
        {
            return null;
        }

        var letters = string.Concat(text.ToLowerInvariant().Where(letter => !" _-.·*".Contains(letter)));
        var unit = Spellings.GetValueOrDefault(MicroPrefix().Replace(letters, "u"));
        if (letters is not ['\uFFFD', ..])
        {
            return unit;
        }

        // Before a unit that has its own prefix, the byte can only be a no-break space.
        return unit is null ? Spellings.GetValueOrDefault(letters[1..]) : unit with { IsMicroAssumed = true };
    }

    private static Dictionary<string, Unit> ListSpellings()
    {
        (string Names, double Scale)[] prefixes =
        [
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
            ("wmin wattmin wattminute wattminutes", new Unit(Quantity.Energy, 60)),
            ("a amp amps ampere amperes adc aac arms ampdc ampac ampsdc а", Ampere),
            ("v volt volts vdc vac vrms voltdc voltac voltsdc в", Volt),
            ("s sec secs second seconds sek sekunden с сек", Second),
        ];
        (string Names, double Seconds)[] otherTimes =
        [
            ("millis", 1e-3),
            ("micros", 1e-6),
            ("nanos", 1e-9),
            ("秒", 1),
            ("min mins minute minutes", 60),
            ("h hr hrs hour hours", 3600),
            ("d day days", 86400),
        ];

        var spellings = new Dictionary<string, Unit>();
        foreach (var (names, unit) in units)
        {
            Add("", names, unit);

            // No logger counts in kiloseconds or picoseconds.
            var usualPrefixes = prefixes.Where(prefix => unit != Second || prefix.Scale is < 1 and >= 1e-9);
            foreach (var (prefixNames, scale) in usualPrefixes)
            {
                Add(prefixNames, names, unit with { Scale = unit.Scale * scale });
            }
        }

        foreach (var (names, seconds) in otherTimes)
        {
            Add("", names, new Unit(Quantity.Time, seconds));
        }

        // These are the pascal, and a level of a signal, far more often than picoamperes or picovolts.
        spellings.Remove("pa");
        spellings.Remove("pv");
        return spellings;

        void Add(string prefixNames, string names, Unit unit)
        {
            foreach (var prefix in prefixNames.Split(' '))
            {
                foreach (var name in names.Split(' '))
                {
                    spellings[prefix + name] = unit;
                }
            }
        }
    }

    // The micro sign, the Greek mu, the sign's UTF-8 read as Windows-1252, or the one or two bytes that it has in an
    // older code page, read as UTF-8.
    [GeneratedRegex(@"^(?:\u00B5|\u03BC|\u00E2\u00B5|\uFFFD{1,2}(?=[a-z]))")]
    private static partial Regex MicroPrefix();
}
