using System.Globalization;
using System.Numerics;
using System.Text.RegularExpressions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.KeyDerivation;

/// <summary>One number that sets how much work a password hash does.</summary>
/// <param name="Name">As in a variant and in a vector.</param>
internal sealed partial record CostParameter(string Name, string Meaning, int Min, int Max)
{
    /// <summary>It counts KiB, so it can also be written in MiB or GiB.</summary>
    public bool IsKibibytes { get; init; }

    public bool IsPowerOfTwo { get; init; }

    public bool Allows(long value) => value >= Min && value <= Max && (!IsPowerOfTwo || BitOperations.IsPow2(value));

    public int Parse(string text)
    {
        if (ReadNumber(text) is { } value && Allows(value))
        {
            return (int)value;
        }

        var kind = IsPowerOfTwo ? "a power of two" : "a whole number";
        throw new BadInputException(
            FormattableString.Invariant($"{Name} ({Meaning}) takes {kind} from {Min} to {Max}, ")
                + $"and '{PlainText.Of(text)}' is not that."
        );
    }

    private long? ReadNumber(string text)
    {
        var match = Number().Match(text);
        if (!match.Success)
        {
            return null;
        }

        var digits = long.Parse(match.Groups["digits"].Value, CultureInfo.InvariantCulture);
        var number = match.Groups["power"].Success ? 1L << (int)Math.Min(digits, 40) : digits;
        return match.Groups["unit"].Value.ToLowerInvariant() switch
        {
            "" => number,
            "kib" when IsKibibytes => number,
            "mib" when IsKibibytes => number << 10,
            "gib" when IsKibibytes => number << 20,
            _ => null,
        };
    }

    [GeneratedRegex(@"^(?<power>2\^)?(?<digits>[0-9]{1,12}) ?(?<unit>[A-Za-z]*)$")]
    private static partial Regex Number();
}
