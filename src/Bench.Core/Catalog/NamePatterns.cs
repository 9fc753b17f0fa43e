using System.IO.Enumeration;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Catalog;

/// <summary>Turns what a user types into algorithms: an id, a family, a wildcard, or the leading words of ids (<c>aes-128</c>).</summary>
internal static class NamePatterns
{
    private const int MaxPatternLength = 200;

    /// <summary>No pattern selects the whole catalogue.</summary>
    public static IReadOnlyList<Algorithm> Match(this Catalogue catalogue, IReadOnlyCollection<string> patterns)
    {
        if (patterns.Count == 0)
        {
            return catalogue.All;
        }

        var matches = patterns.SelectMany(list => list.Split(',')).SelectMany(pattern => Match(catalogue, pattern));
        return [.. matches.DistinctBy(algorithm => algorithm.Id)];
    }

    private static List<Algorithm> Match(Catalogue catalogue, string pattern)
    {
        if (pattern.Length > MaxPatternLength)
        {
            throw new BadInputException(
                $"A pattern is longer than {MaxPatternLength} characters. `cryptobench list` shows the names."
            );
        }

        if (catalogue.Find(pattern) is { } exact)
        {
            return [exact];
        }

        var wanted = Spelling.Normalise(pattern);
        var matches = catalogue.All.Where(algorithm => Matches(wanted, algorithm)).ToList();
        if (matches.Count > 0)
        {
            return matches;
        }

        var nearest = Spelling.Nearest(pattern, catalogue.All.Select(algorithm => algorithm.Id).Concat(Family.All));
        throw new BadInputException(
            $"No algorithm or family matches '{pattern}'. Nearest: {string.Join(", ", nearest)}. `cryptobench list` shows them all."
        );
    }

    private static bool Matches(string wanted, Algorithm algorithm)
    {
        var family = Spelling.Normalise(algorithm.Family);
        if (wanted == "all" || wanted == family || wanted == family + "s" || wanted == family + "es")
        {
            return true;
        }

        if (wanted.AsSpan().ContainsAny('*', '?'))
        {
            return FileSystemName.MatchesSimpleExpression(wanted, Spelling.Normalise(algorithm.Id));
        }

        var words = algorithm.Id.Split('-');
        return Enumerable.Range(1, words.Length).Any(count => string.Concat(words.Take(count)) == wanted);
    }
}
