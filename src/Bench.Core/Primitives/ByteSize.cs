using System.Globalization;
using System.Text.RegularExpressions;

namespace Bench.Core.Primitives;

/// <summary>Message sizes as people type and read them. KB is 1000 bytes and KiB is 1024.</summary>
internal static partial class ByteSize
{
    public const int Limit = 1 << 30;

    private static readonly (string Name, int Bytes)[] Units =
    [
        ("GB", 1_000_000_000),
        ("MB", 1_000_000),
        ("GiB", 1 << 30),
        ("MiB", 1 << 20),
        ("KiB", 1 << 10),
        ("KB", 1000),
        ("B", 1),
    ];

    public static int Parse(string text)
    {
        var match = NumberAndUnit().Match(text);
        var unitName = match.Groups["unit"].Value is { Length: > 0 } name ? name : "B";
        var unit = Array.Find(Units, unit => unit.Name.Equals(unitName, StringComparison.OrdinalIgnoreCase));
        if (!match.Success || unit.Name is null)
        {
            throw new BadInputException(
                $"'{text}' is not a size. Write bytes, or add KB, KiB, MB, MiB or GiB, as in 20, 1KiB or 50KB."
            );
        }

        var bytes = double.Parse(match.Groups["number"].Value, CultureInfo.InvariantCulture) * unit.Bytes;
        if (bytes > Limit)
        {
            throw new BadInputException(
                $"The size '{text}' is over the limit of 1 GiB. Use a smaller one: throughput levels off near 1 MiB."
            );
        }

        if (bytes < 1 || Math.Abs(bytes - Math.Round(bytes)) > 1e-6)
        {
            throw new BadInputException(
                $"The size '{text}' is not a whole number of bytes from 1 up. Write it in bytes, as in 1536."
            );
        }

        return (int)Math.Round(bytes);
    }

    /// <summary>Exact, in the largest unit that divides it.</summary>
    public static string Format(int bytes)
    {
        var (name, unitBytes) = Units
            .Where(unit => bytes % unit.Bytes == 0 && (bytes >= unit.Bytes || unit.Bytes == 1))
            .MaxBy(unit => unit.Bytes);
        return string.Create(CultureInfo.InvariantCulture, $"{bytes / unitBytes} {name}");
    }

    [GeneratedRegex(@"^\s*(?<number>[0-9]+(\.[0-9]+)?)\s*(?<unit>[A-Za-z]*)\s*$")]
    private static partial Regex NumberAndUnit();
}
