using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace Bench.App.Import.Traces.Text;

internal enum DecimalMark
{
    Point = '.',
    Comma = ',',
}

/// <summary>Reads numbers: plain ones quickly from bytes, the rest from text.</summary>
internal static partial class Numbers
{
    private static readonly double[] PowersOfTen = [.. Enumerable.Range(0, 60).Select(power => Math.Pow(10, power))];

    /// <summary>Reads a sign, digits, the one decimal mark and an exponent, with spaces around. Good to a unit in the last place or two.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryPlain(ReadOnlySpan<byte> cell, DecimalMark mark, out double value)
    {
        // Most cells are only digits and a mark, and too short to overflow.
        if (cell.Length is < 2 or > 18)
        {
            return TrySigned(cell, mark, out value);
        }

        var (mantissa, markAt) = (0L, -1);
        for (var at = 0; at < cell.Length; at++)
        {
            var digit = (uint)(cell[at] - '0');
            if (digit <= 9)
            {
                mantissa = (mantissa * 10) + digit;
            }
            else if (cell[at] == (byte)mark && markAt < 0)
            {
                markAt = at;
            }
            else
            {
                return TrySigned(cell, mark, out value);
            }
        }

        value = markAt < 0 ? mantissa : mantissa / PowersOfTen[cell.Length - 1 - markAt];
        return true;
    }

    /// <summary>Reads also thousands marks, either decimal mark, accountants' negatives and a unit after the number.</summary>
    public static WrittenNumber? Parse(string cell)
    {
        if (cell.Length is 0 or > 80 || Written().Match(cell) is not { Success: true } match)
        {
            return null;
        }

        var suffix = match.Groups["unit"].Value;
        var unit = Unit.Parse(suffix);
        var power = match.Groups["power"].Success
            ? int.Parse(match.Groups["power"].ValueSpan, CultureInfo.InvariantCulture)
            : 0;
        return unit is null && suffix.Length > 0
            ? null
            : new WrittenNumber(
                match.Groups["digits"].Value,
                (match.Groups["minus"].Success ? -1 : 1) * Math.Pow(10, power),
                unit
            );
    }

    /// <summary>For a setting in a file's preamble, where no one groups thousands.</summary>
    public static double? ParseSetting(string text) =>
        double.TryParse(text.Replace(',', '.'), NumberStyles.Float, CultureInfo.InvariantCulture, out var value)
        && double.IsFinite(value)
            ? value
            : null;

    private static bool TrySigned(ReadOnlySpan<byte> cell, DecimalMark mark, out double value)
    {
        value = 0;
        var at = 0;
        while (at < cell.Length && cell[at] == ' ')
        {
            at++;
        }

        var isNegative = Sign(cell, ref at);
        var (mantissa, exponent, start) = (0L, 0, at);
        for (; at < cell.Length && (uint)(cell[at] - '0') is <= 9 and var digit; at++)
        {
            (mantissa, exponent) =
                mantissa < long.MaxValue / 11 ? ((mantissa * 10) + digit, exponent) : (mantissa, exponent + 1);
        }

        if (at < cell.Length && cell[at] == (byte)mark)
        {
            for (at++, start++; at < cell.Length && (uint)(cell[at] - '0') is <= 9 and var digit; at++)
            {
                (mantissa, exponent) =
                    mantissa < long.MaxValue / 11 ? ((mantissa * 10) + digit, exponent - 1) : (mantissa, exponent);
            }
        }

        if (
            at == start
            || (at < cell.Length && !TryTail(cell[at..], ref exponent))
            || Math.Abs(exponent) >= PowersOfTen.Length
        )
        {
            return false;
        }

        value = exponent < 0 ? mantissa / PowersOfTen[-exponent] : mantissa * PowersOfTen[exponent];
        value = isNegative ? -value : value;
        return true;
    }

    private static bool Sign(ReadOnlySpan<byte> cell, ref int at) =>
        at < cell.Length && cell[at] is (byte)'-' or (byte)'+' && cell[at++] == '-';

    private static bool TryTail(ReadOnlySpan<byte> tail, ref int exponent)
    {
        var at = 0;
        if ((tail[0] | 0x20) == 'e')
        {
            at++;
            var isNegative = Sign(tail, ref at);
            var (power, start) = (0, at);
            for (; at < tail.Length && at < start + 3 && char.IsAsciiDigit((char)tail[at]); at++)
            {
                power = (power * 10) + tail[at] - '0';
            }

            if (at == start)
            {
                return false;
            }

            exponent += isNegative ? -power : power;
        }

        return !tail[at..].ContainsAnyExcept((byte)' ');
    }

    [GeneratedRegex(
        """
            ^(?: (?<minus>(?<open>\()) | (?<minus>-) | \+ )?
            (?<digits> [0-9]+(?:[.,][0-9]*)? | [.,][0-9]+
              | [1-9][0-9]{0,2} (?: (?:,[0-9]{3})+(?:\.[0-9]*)? | (?:\.[0-9]{3})+(?:,[0-9]*)? | (?:[\ '’][0-9]{3})+(?:[.,][0-9]*)? ) )
            (?:[eE](?<power>[-+]?[0-9]{1,3}))?
            (?(open)\)|(?<minus>-)?)
            (?:\ *(?<unit>\p{L}[\p{L}\ ]*))?$
            """,
        RegexOptions.IgnorePatternWhitespace
    )]
    private static partial Regex Written();
}
