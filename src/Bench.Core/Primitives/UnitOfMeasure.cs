namespace Bench.Core.Primitives;

/// <summary>A unit that a user types or a paper prints. Micro is written <c>u</c>.</summary>
/// <param name="Factor">Turns a number in this unit into one in <paramref name="BaseUnit"/>.</param>
/// <param name="BaseUnit">Such as s, J, W or B; empty for a ratio or a count.</param>
internal sealed record UnitOfMeasure(string Name, double Factor, string BaseUnit)
{
    private const double KiB = 1 << 10;
    private const double MiB = 1 << 20;
    private const double GiB = 1 << 30;

    private static readonly Dictionary<string, UnitOfMeasure> ByName = new[]
    {
        Multiples("", ("", 1), ("x", 1), ("%", 0.01)),
        Multiples("B", ("B", 1), ("byte", 1), ("bytes", 1), ("bit", 1.0 / 8), ("32-bit words", 4)),
        Multiples("B", ("KB", 1e3), ("MB", 1e6), ("GB", 1e9), ("KiB", KiB), ("MiB", MiB), ("GiB", GiB)),
        Multiples("s", ("s", 1), ("ms", 1e-3), ("us", 1e-6), ("ns", 1e-9), ("min", 60)),
        Multiples("s", ("10 ms ticks per 32 calls", 0.01 / 32), ("10 ms ticks per 1024 calls", 0.01 / 1024)),
        Multiples("J", ("J", 1), ("kJ", 1e3), ("mJ", 1e-3), ("uJ", 1e-6), ("nJ", 1e-9), ("mWh", 3.6), ("Wh", 3600)),
        Multiples("W", ("W", 1), ("mW", 1e-3), ("uW", 1e-6)),
        Multiples("V", ("V", 1)),
        Multiples("mAh", ("mAh", 1)),
        Multiples("1/s", ("1/s", 1)),
        Multiples("bit/s", ("bit/s", 1), ("kbit/s", 1e3), ("Mbit/s", 1e6), ("Gbit/s", 1e9)),
        Multiples("bit/s", ("bps", 1), ("kbps", 1e3), ("Mbps", 1e6), ("Gbps", 1e9)),
        Multiples("s/B", ("us/B", 1e-6), ("ms/KiB", 1e-3 / KiB)),
        Multiples("J/B", ("J/B", 1), ("mJ/B", 1e-3), ("uJ/B", 1e-6), ("nJ/B", 1e-9)),
        Multiples("J/B", ("uJ/bit", 8e-6), ("mJ/KiB", 1e-3 / KiB)),
        Multiples("B/s", ("B/s", 1), ("KiB/s", KiB), ("MiB/s", MiB)),
        Multiples("B/J", ("MiB/J", MiB)),
        Multiples("B/s per B", ("MiB/s per KiB", MiB / KiB)),
        Multiples("B/J per B", ("MiB/J per KiB", MiB / KiB)),
    }
        .SelectMany(units => units)
        .ToDictionary(unit => unit.Name);

    /// <summary>By its exact name. <see cref="QuantityParser"/> reads the spellings of users.</summary>
    public static UnitOfMeasure Of(string name) =>
        ByName.GetValueOrDefault(name) ?? throw new InvalidDataException($"The unit '{name}' has no conversion.");

    public static UnitOfMeasure[] AllOf(params string[] names) => Array.ConvertAll(names, Of);

    private static IEnumerable<UnitOfMeasure> Multiples(string baseUnit, params (string Name, double Factor)[] units) =>
        units.Select(unit => new UnitOfMeasure(unit.Name, unit.Factor, baseUnit));
}
