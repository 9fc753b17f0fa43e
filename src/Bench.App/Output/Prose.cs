using System.Globalization;

namespace Bench.App.Output;

/// <summary>Counts and lists as they stand in a sentence.</summary>
internal static class Prose
{
    public static string Count(int count, string noun) =>
        string.Create(CultureInfo.InvariantCulture, $"{count:N0} {noun}{(count == 1 ? "" : "s")}");

    /// <summary>As <c>a, b and c</c>, or <c>a, b, c and 4 more</c>.</summary>
    public static string List(IEnumerable<string> items, int most = 6)
    {
        var all = items.Distinct().ToList();
        all = all.Count > most + 1 ? [.. all.Take(most), $"{all.Count - most} more"] : all;
        return all.Count < 2 ? string.Concat(all) : $"{string.Join(", ", all.SkipLast(1))} and {all[^1]}";
    }

    public static string Capitalise(string text) =>
        text.Length == 0 ? text : char.ToUpperInvariant(text[0]) + text[1..];

    public static string WithFullStop(string text) =>
        text.Length == 0 || text[^1] is '.' or '!' or '?' ? text : text + ".";
}
