using System.Globalization;

namespace Bench.Core.Primitives;

/// <summary>Message sizes as people type and read them. KB is 1000 bytes and KiB is 1024.</summary>
internal static class ByteSize
{
    public const int MaxBytes = 1 << 30;

    private static readonly UnitOfMeasure[] Units = UnitOfMeasure.AllOf("GB", "MB", "GiB", "MiB", "KiB", "KB", "B", "");

    public static int Parse(string text)
    {
        if (QuantityParser.Split(text, Units) is not var (digits, unit) || PlainDecimal(digits) is not { } number)
        {
            throw new BadInputException(
                $"'{text}' is not a size. Write bytes, or add KB, KiB, MB, MiB or GiB, as in 20, 1KiB or 50KB."
            );
        }

        var bytes = number * unit.Factor;
        if (bytes > MaxBytes)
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
        var largest = Units
            .Where(unit => bytes % unit.Factor == 0 && (bytes >= unit.Factor || unit.Factor == 1))
            .MaxBy(unit => unit.Factor)!;
        return string.Create(CultureInfo.InvariantCulture, $"{bytes / (int)largest.Factor} {largest.Name}");
    }

    // Sizes come in lists with commas between them, so a size itself takes no separator, sign or exponent.
    private static double? PlainDecimal(string digits) =>
        char.IsAsciiDigit(digits[0])
        && char.IsAsciiDigit(digits[^1])
        && double.TryParse(digits, NumberStyles.AllowDecimalPoint, CultureInfo.InvariantCulture, out var number)
            ? number
            : null;
}
