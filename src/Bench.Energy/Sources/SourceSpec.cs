using System.Globalization;
using System.Text.RegularExpressions;

namespace Bench.Energy.Sources;

/// <summary>A source as the user names it: <c>NAME[:ADDRESS][,key=value…]</c>.</summary>
internal sealed partial record SourceSpec(string Name, string? Address, IReadOnlyDictionary<string, string> Options)
{
    public static SourceSpec Parse(string text)
    {
        // Only a comma that opens `key=` separates, so paths and passwords may hold commas.
        var parts = OptionStart().Split(text.Trim());
        var head = parts[0].Split(':', 2);
        var options = new Dictionary<string, string>(StringComparer.OrdinalIgnoreCase);
        foreach (var pair in parts.Skip(1).Select(part => part.Split('=', 2)))
        {
            if (!options.TryAdd(pair[0].Trim(), pair[1]))
            {
                throw new EnergyInputException($"The energy source has '{pair[0]}=' twice. Give it once.");
            }
        }

        return new SourceSpec(
            head[0].ToLowerInvariant(),
            head is [_, { Length: > 0 } address] ? address : null,
            options
        );
    }

    /// <summary>A number above zero, or null where the key is absent. A decimal comma is accepted.</summary>
    public double? Positive(string key)
    {
        if (!Options.TryGetValue(key, out var text))
        {
            return null;
        }

        if (ThousandsOrDecimals().IsMatch(text))
        {
            throw new EnergyInputException(
                $"The comma in '{key}={text}' may set off thousands or decimals. "
                    + $"Write {key}={text.Replace(",", "", StringComparison.Ordinal)} "
                    + $"or {key}={text.Replace(',', '.')}."
            );
        }

        return
            double.TryParse(text.Replace(',', '.'), NumberStyles.Float, CultureInfo.InvariantCulture, out var value)
            && double.IsFinite(value)
            && value > 0
            ? value
            : throw new EnergyInputException(
                $"'{key}={text}' is not a number above zero. Write it without a unit, as in {key}=4.5."
            );
    }

    /// <summary>The name alone: an address or an option may hold a password, a host name or a user's folder.</summary>
    public override string ToString() => Name;

    [GeneratedRegex(@",(?=\s*[A-Za-z][\w-]*=)")]
    private static partial Regex OptionStart();

    [GeneratedRegex(@"^\s*[1-9][0-9]{0,2},[0-9]{3}\s*$")]
    private static partial Regex ThousandsOrDecimals();
}
