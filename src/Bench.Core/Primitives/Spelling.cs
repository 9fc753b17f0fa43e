namespace Bench.Core.Primitives;

/// <summary>Compares names the way people misspell them.</summary>
internal static class Spelling
{
    private const int MaxSlips = 2;

    public static string Normalise(string name) =>
        string.Concat(name.Where(letter => letter is not ('-' or '_' or ' ' or '/'))).ToLowerInvariant();

    public static IReadOnlyList<string> Nearest(string name, IEnumerable<string> known, int count = 3)
    {
        var wanted = Normalise(name);
        return [.. known.Distinct().OrderBy(candidate => EditDistance(wanted, Normalise(candidate))).Take(count)];
    }

    /// <summary>A sentence, after a space, with the names that a slip or two would explain; empty if none.</summary>
    public static string Suggestion(string name, IEnumerable<string> known)
    {
        var wanted = Normalise(name);
        var slips = Math.Min(MaxSlips, wanted.Length / 3);
        var near = Nearest(name, known.Where(candidate => IsNear(Normalise(candidate))));
        return near.Count == 0 ? "" : $" Nearest: {string.Join(", ", near)}.";

        bool IsNear(string candidate) =>
            Math.Abs(candidate.Length - wanted.Length) <= slips && EditDistance(wanted, candidate) <= slips;
    }

    // Counts a swap of two neighbours as one edit, since it is the commonest slip.
    private static int EditDistance(string from, string to)
    {
        var distance = new int[from.Length + 1, to.Length + 1];
        for (var i = 0; i <= from.Length; i++)
        {
            for (var j = 0; j <= to.Length; j++)
            {
                if (i == 0 || j == 0)
                {
                    distance[i, j] = i + j;
                    continue;
                }

                var replace = distance[i - 1, j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
                distance[i, j] = Math.Min(replace, Math.Min(distance[i - 1, j], distance[i, j - 1]) + 1);
                if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                {
                    distance[i, j] = Math.Min(distance[i, j], distance[i - 2, j - 2] + 1);
                }
            }
        }

        return distance[from.Length, to.Length];
    }
}
