using System.Globalization;

namespace Bench.Energy.Diagnosing;

/// <summary>A joule with a prefix.</summary>
internal sealed record EnergyUnit(string Name, double Joules)
{
    private const int MaxDecimals = 6;

    // BenchmarkDotNet writes micro with the Greek letter, which its console logger turns into a u where it must.
    private static readonly EnergyUnit[] All = [new("nJ", 1e-9), new("\u03BCJ", 1e-6), new("mJ", 1e-3), new("J", 1)];

    /// <summary>The largest in which a figure is at least 1.</summary>
    public static EnergyUnit For(double joules) => All.LastOrDefault(unit => unit.Joules <= joules) ?? All[0];

    /// <summary>The decimals that give a figure so many significant digits.</summary>
    public int Decimals(double joules, int digits) =>
        (int)Math.Clamp(digits - 1 - Math.Floor(Math.Log10(joules / Joules)), 0, MaxDecimals);

    public string Format(double joules, int decimals, CultureInfo culture) =>
        $"{(joules / Joules).ToString($"N{decimals}", culture)} {Name}";
}
