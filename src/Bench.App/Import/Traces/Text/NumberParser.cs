using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Energy.Sources.Units;
using csFastFloat;

namespace Bench.App.Import.Traces.Text;

internal enum DecimalMark
{
    Point = '.',
    Comma = ',',
}

/// <summary>Reads numbers: plain ones quickly, and the rest by a pattern.</summary>
internal static partial class NumberParser
{
    /// <summary>Reads a sign, digits, the one decimal mark and an exponent, with spaces around.</summary>
    public static bool TryParsePlain(ReadOnlySpan<char> cell, DecimalMark mark, out double value)
    {
        // double.TryParse is too slow for millions of rows a second.
        var text = cell.Trim(' ');
        return FastDoubleParser.TryParseDouble(text, out var consumed, out value, NumberStyles.Float, (char)mark)
            && consumed == text.Length
            && double.IsFinite(value);
    }

    /// <summary>
    /// Reads also thousands marks, either decimal mark, accountants' negatives and a unit after the number.
    /// </summary>
    public static FormattedNumber? Parse(string cell)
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
            : new FormattedNumber(
                match.Groups["digits"].Value,
                (match.Groups["minus"].Success ? -1 : 1) * Math.Pow(10, power),
                unit
            )
            {
                MayHaveSpace = Unit.MayStartWithSpace(suffix) && cell[match.Groups["unit"].Index - 1] != ' ',
            };
    }

    /// <summary>For a setting in a file's preamble, where no one groups thousands.</summary>
    public static double? ParseSetting(string text) =>
        double.TryParse(text.Replace(',', '.'), NumberStyles.Float, CultureInfo.InvariantCulture, out var value)
        && double.IsFinite(value)
            ? value
            : null;

    // U+FFFD between groups of digits is a no-break space or an apostrophe from an older code page.
    [GeneratedRegex(
        $$"""
            ^(?: (?<minus>(?<open>\()) | (?<minus>-) | \+ )?
            (?<digits> [0-9]+(?:[.,][0-9]*)? | [.,][0-9]+
              | [1-9][0-9]{0,2} (?: (?:,[0-9]{3})+(?:\.[0-9]*)? | (?:\.[0-9]{3})+(?:,[0-9]*)?
                | (?:[\ '’\uFFFD][0-9]{3})+(?:[.,][0-9]*)? ) )
            (?:[eE](?<power>[-+]?[0-9]{1,3}))?
            (?(open)\)|(?<minus>-)?)
            (?:\ *(?<unit>[{{Unit.Letters}}][{{Unit.Letters}}\ ]*))?$
            """,
        RegexOptions.IgnorePatternWhitespace
    )]
    private static partial Regex Written();
}
