namespace Bench.Energy.Sources.Meters.Lines;

internal enum Quantity
{
    Watts,
    Joules,
    Amps,
    Volts,
}

/// <param name="Scale">Takes a value to the quantity's SI unit.</param>
internal readonly record struct Unit(Quantity Quantity, double Scale)
{
    private static readonly Dictionary<string, Unit> Names = BuildNames();

    /// <summary>Case is ignored: nobody measures a computer in megawatts.</summary>
    public static Unit? Parse(string text) => Names.TryGetValue(text, out var unit) ? unit : null;

    private static Dictionary<string, Unit> BuildNames()
    {
        (string Symbol, string Word, double Scale)[] prefixes =
        [
            ("", "", 1),
            ("k", "kilo", 1e3),
            ("m", "milli", 1e-3),
            ("u", "micro", 1e-6),
            ("µ", "micro", 1e-6),
            ("μ", "micro", 1e-6),
        ];
        (string Symbol, string Word, Quantity Quantity, double Scale)[] units =
        [
            ("W", "watt", Quantity.Watts, 1),
            ("J", "joule", Quantity.Joules, 1),
            ("Wh", "watthour", Quantity.Joules, 3600),
            ("A", "amp", Quantity.Amps, 1),
            ("V", "volt", Quantity.Volts, 1),
        ];
        var names = new Dictionary<string, Unit>(StringComparer.OrdinalIgnoreCase);
        foreach (var (prefix, unit) in prefixes.SelectMany(_ => units, (prefix, unit) => (prefix, unit)))
        {
            names[prefix.Symbol + unit.Symbol] =
                names[prefix.Word + unit.Word] =
                names[prefix.Word + unit.Word + "s"] =
                    new Unit(unit.Quantity, prefix.Scale * unit.Scale);
        }

        return names;
    }
}
