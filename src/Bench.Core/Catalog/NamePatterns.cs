using System.IO.Enumeration;
using System.Text.RegularExpressions;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Catalog;

/// <summary>
/// Turns what a user types into algorithms: an id, a family, a wildcard, or part of an id (<c>aes-128</c>,
/// <c>aes-gcm</c>).
/// </summary>
internal static partial class NamePatterns
{
    private const int MaxPatternLength = 200;

    // These are no aliases: the standards differ from the submissions, so a vector for one must not reach the other.
    private static readonly (string Former, string Current)[] FormerNames =
    [
        ("crystalskyber", "kyber"),
        ("crystalsdilithium", "dilithium"),
        ("kyber", "mlkem"),
        ("dilithium2", "mldsa44"),
        ("dilithium3", "mldsa65"),
        ("dilithium5", "mldsa87"),
        ("dilithium", "mldsa"),
        ("sphincs+", "slhdsa"),
        ("sphincsplus", "slhdsa"),
        ("sphincs", "slhdsa"),
        ("rijndael", "aes"),
    ];

    // From the strictest to the loosest. The first rule that matches anything decides.
    private static readonly Func<string, Algorithm, bool>[] Rules =
    [
        (wanted, algorithm) =>
            IsFamily(wanted, algorithm) || IsWildcardFor(wanted, algorithm.Id) || Leads(wanted, algorithm.Id),
        (wanted, algorithm) => algorithm.Aliases.Prepend(algorithm.Id).Any(name => LeavesOutNumbers(wanted, name)),
        (wanted, algorithm) => algorithm.Aliases.Prepend(algorithm.Id).Any(name => StartsName(wanted, name)),
        (wanted, algorithm) => Ends(wanted, algorithm.Id),
    ];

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

        var wanted = Spelling.Normalise(pattern);
        if ((Find(catalogue, wanted) ?? Find(catalogue, WithCurrentName(wanted))) is { } matches)
        {
            return matches;
        }

        var ids = catalogue.All.Select(algorithm => algorithm.Id).ToList();
        var firstWords = ids.Select(id => id.Split('-')[0]);
        var suggestion = Spelling.Suggestion(pattern, [.. ids, .. Family.All, .. firstWords]);
        throw new BadInputException(
            $"No algorithm or family matches '{pattern}'.{suggestion} `cryptobench list` shows them all."
        );
    }

    private static List<Algorithm>? Find(Catalogue catalogue, string wanted) =>
        catalogue.Find(wanted) is { } exact
            ? [exact]
            : Rules
                .Select(rule => catalogue.All.Where(algorithm => rule(wanted, algorithm)).ToList())
                .FirstOrDefault(matches => matches.Count > 0);

    private static string WithCurrentName(string wanted) =>
        FormerNames.Aggregate(wanted, (name, change) =>
            name.StartsWith(change.Former, StringComparison.Ordinal)
                ? change.Current + name[change.Former.Length..]
                : name
        );

    private static bool IsFamily(string wanted, Algorithm algorithm)
    {
        var family = Spelling.Normalise(algorithm.Family);
        return wanted == "all" || wanted == family || wanted == family + "s" || wanted == family + "es";
    }

    private static bool IsWildcardFor(string wanted, string id) =>
        wanted.AsSpan().ContainsAny('*', '?') && FileSystemName.MatchesSimpleExpression(wanted, Spelling.Normalise(id));

    // As aes-128 for aes-128-cbc.
    private static bool Leads(string wanted, string id) => JoinsFirst(wanted, id.Split('-'));

    // As shake for shake128, and blake2 for blake2b-512.
    private static bool StartsName(string wanted, string name) =>
        JoinsFirst(wanted, [.. LettersOrDigits().Matches(name).Select(run => run.Value)]);

    // As gcm for aes-128-gcm.
    private static bool Ends(string wanted, string id)
    {
        var words = id.Split('-');
        return Enumerable.Range(1, words.Length).Any(count => string.Concat(words.TakeLast(count)) == wanted);
    }

    // As aes-gcm for aes-128-gcm. A word without a digit says what the algorithm is, so aes-siv is not aes-128-gcm-siv.
    private static bool LeavesOutNumbers(string wanted, string name)
    {
        var words = name.Split('-');
        return wanted.StartsWith(words[0], StringComparison.Ordinal) && Spells(wanted[words[0].Length..], next: 1);

        bool Spells(string rest, int next)
        {
            if (next == words.Length)
            {
                return rest.Length == 0;
            }

            var word = words[next];
            return (rest.StartsWith(word, StringComparison.Ordinal) && Spells(rest[word.Length..], next + 1))
                || (word.Any(char.IsAsciiDigit) && Spells(rest, next + 1));
        }
    }

    private static bool JoinsFirst(string wanted, string[] parts) =>
        Enumerable.Range(1, parts.Length).Any(count => string.Concat(parts.Take(count)) == wanted);

    [GeneratedRegex("[a-z]+|[0-9]+")]
    private static partial Regex LettersOrDigits();
}
