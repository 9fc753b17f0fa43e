using System.CommandLine;
using System.Globalization;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary>Reads a number as people type it: with a decimal point or comma, and perhaps its % sign or its s.</summary>
internal static class NumberOption
{
    /// <summary>Null where the option is absent.</summary>
    public static double? Read(ParseResult arguments, Option<string> option, string unit, double least, double most)
    {
        if (arguments.GetValue(option) is not { } text)
        {
            return null;
        }

        var typed = text.Trim().TrimEnd(unit == "percent" ? '%' : 's').Trim();
        var digits = typed.Replace(',', '.');
        if (DoubtfulCommas.MayBeThousands(typed))
        {
            throw new BadInputException(
                $"{option.Name}: '{text}' may mean {typed.Replace(",", "", StringComparison.Ordinal)} or "
                    + $"{digits.TrimEnd('0').TrimEnd('.')}. Write the one that you mean, without a comma."
            );
        }

        return
            double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out var value)
            && value >= least
            && value <= most
            ? value
            : throw new BadInputException(
                $"{option.Name} takes {unit} from {least} to {most}, and '{text}' is not that."
            );
    }
}
