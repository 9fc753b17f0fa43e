using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Text;

/// <summary>A number as people write it, before its marks are interpreted.</summary>
/// <param name="Digits">With any decimal mark and thousands marks, but no sign or exponent.</param>
/// <param name="Factor">The sign and the exponent.</param>
/// <param name="Unit">Written beside it in the cell.</param>
internal readonly partial record struct FormattedNumber(string Digits, double Factor, Unit? Unit)
{
    /// <summary>What was read as the unit's µ touches the digits, and may be a no-break space instead.</summary>
    public bool MayHaveSpace { get; init; }

    /// <summary>Whether it has one mark that may be either kind, as 1,234 has.</summary>
    public bool IsAmbiguous => Math.Abs(Factor) == 1 && OneGroup().IsMatch(Digits);

    /// <summary>The decimal mark that its own spelling proves.</summary>
    public DecimalMark? ProvenMark
    {
        get
        {
            var last = Digits.AsSpan().LastIndexOfAny('.', ',');
            if (last < 0 || IsAmbiguous)
            {
                return null;
            }

            // A mark that comes twice sets off thousands, so the decimal mark is the other one.
            var isRepeated = Digits.IndexOf(Digits[last], StringComparison.Ordinal) != last;
            var isPoint = Digits[last] == '.';
            return isPoint != isRepeated ? DecimalMark.Point : DecimalMark.Comma;
        }
    }

    /// <param name="usual">The column's mark, which decides an ambiguous number.</param>
    public double Value(DecimalMark usual)
    {
        var mark = (char)(ProvenMark ?? usual);
        var withoutGroups = string.Concat(Digits.Where(letter => letter == mark || char.IsAsciiDigit(letter)));
        return double.Parse(withoutGroups.Replace(',', '.'), CultureInfo.InvariantCulture) * Factor;
    }

    [GeneratedRegex(@"^[1-9][0-9]{0,2}[.,][0-9]{3}$")]
    private static partial Regex OneGroup();
}
