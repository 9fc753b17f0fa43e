using System.Globalization;

namespace Bench.App.Output;

/// <summary>Counts and lists as they stand in a sentence.</summary>
internal static class Prose
{
    public static string Count(int count, string noun, string? plural = null) =>
        string.Create(CultureInfo.InvariantCulture, $"{count:N0} {(count == 1 ? noun : plural ?? noun + "s")}");

    /// <summary>As <c>a, b and c</c>, or <c>a, b, c and 4 more</c>.</summary>
    public static string List(IEnumerable<string> items, int most = 6)
    {
        var all = items.Distinct().ToList();
        all = all.Count > most + 1 ? [.. all.Take(most), $"{all.Count - most} more"] : all;
        return all.Count < 2 ? string.Concat(all) : $"{string.Join(", ", all.SkipLast(1))} and {all[^1]}";
    }

    /// <summary>As <c>2 to 5</c>, or <c>2</c> where both ends read alike.</summary>
    public static string Range(IEnumerable<double> values, Func<double, string> format)
    {
        var ordered = values.Order().ToList();
        return string.Join(" to ", new[] { ordered[0], ordered[^1] }.Select(format).Distinct());
    }

    public static string Capitalise(string text) =>
        text.Length == 0 ? text : char.ToUpperInvariant(text[0]) + text[1..];

    public static string WithFullStop(string text) =>
        text.Length == 0 || text[^1] is '.' or '!' or '?' ? text : text + ".";
}
