using System.Text;

namespace Bench.Core.Primitives;

/// <summary>Makes a user's text safe to show in a terminal, a page or a plot.</summary>
internal static class PlainText
{
    /// <summary>A short excerpt for a message, with <c>?</c> for each character that cannot be shown.</summary>
    public static string Of(string text, int maxLength = 80) => Printable(Truncate(text, maxLength), '?');

    /// <summary>Replaces control characters, which a terminal would obey, and the others that XML forbids.</summary>
    public static string Printable(string text) => Printable(text, ' ');

    public static string Truncate(string text, int maxLength) =>
        text.Length > maxLength ? text[..maxLength] + "…" : text;

    private static string Printable(string text, char replacement)
    {
        if (!text.AsSpan().ContainsAnyExceptInRange(' ', '~'))
        {
            return text;
        }

        return string.Concat(text.EnumerateRunes().Select(rune => IsPrintable(rune) ? rune : new Rune(replacement)));
    }

    private static bool IsPrintable(Rune rune) => !Rune.IsControl(rune) && rune.Value is not (0xFFFE or 0xFFFF);
}
