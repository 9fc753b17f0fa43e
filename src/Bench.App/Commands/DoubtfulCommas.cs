using System.Text.RegularExpressions;
using Bench.App.Output;

namespace Bench.App.Commands;

/// <summary>A comma may part a list, set off thousands, or stand before decimals.</summary>
internal static partial class DoubtfulCommas
{
    public static bool MayBeThousands(string number) => ThousandsOrDecimals().IsMatch(number);

    /// <summary>Says how a list of numbers was read, if a part of it could be one number; otherwise null.</summary>
    /// <param name="show">Writes an item as it was understood.</param>
    public static string? Echo(string option, string list, Func<string, string> show)
    {
        var items = list.Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries);
        return ThousandsInList().IsMatch(list) || DecimalsInList().IsMatch(list)
            ? $"note: {option} {list} is read as {items.Length} values: {Prose.List(items.Select(show))}. "
                + "Within one number, write no comma."
            : null;
    }

    [GeneratedRegex("^[1-9][0-9]{0,2},[0-9]{3}$")]
    private static partial Regex ThousandsOrDecimals();

    [GeneratedRegex("(?<![0-9.])[1-9][0-9]{0,2},[0-9]{3}(?![0-9])")]
    private static partial Regex ThousandsInList();

    // As 1,5KiB or 0,25 MiB.
    [GeneratedRegex(@"(?<![0-9.])[0-9]+,[0-9]+\s*[KMG]", RegexOptions.IgnoreCase)]
    private static partial Regex DecimalsInList();
}
