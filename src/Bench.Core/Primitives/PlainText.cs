namespace Bench.Core.Primitives;

/// <summary>Makes a piece of a user's file fit to show in a terminal.</summary>
internal static class PlainText
{
    private const int Longest = 80;

    public static string Of(string text) =>
        string.Concat(
            text.Take(Longest).Select(letter => char.IsControl(letter) || char.IsSurrogate(letter) ? '?' : letter)
        ) + (text.Length > Longest ? "…" : "");
}
