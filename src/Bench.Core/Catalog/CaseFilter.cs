using System.IO.Enumeration;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Catalog;

/// <summary>What a user asks of the chosen algorithms. An empty list leaves the choice to the catalogue.</summary>
internal sealed record CaseFilter
{
    public IReadOnlyList<string> Operations { get; init; } = [];

    public IReadOnlyList<string> Providers { get; init; } = [];

    /// <summary>Each is <c>all</c>, <c>default</c>, or settings that a variant must have, as <c>tables=1;unroll=*</c>.</summary>
    public IReadOnlyList<string> Variants { get; init; } = [];

    public IReadOnlyList<int> Sizes { get; init; } = [];

    public IReadOnlyList<int> Threads { get; init; } = [];

    public IReadOnlyList<CallPattern> Calls { get; init; } = [];

    /// <summary>In running order: the cases that one worker can take stand together, small sizes first.</summary>
    public IEnumerable<BenchCase> Cases(Algorithm algorithm) =>
        from implementation in algorithm
            .Implementations.Where(one => AllowsVariant(algorithm, one))
            .Concat(SetByUser(algorithm))
        where Allows(Providers, implementation.Provider)
        from calls in Calls.DefaultIfEmpty(CallPattern.Hot).Distinct().Order()
        from operation in implementation.Operations
        where Allows(Operations, operation.Name)
        from threads in Threads.DefaultIfEmpty(1).Distinct().Order()
        where threads == 1 || calls == CallPattern.Hot
        from size in operation.TakesSize
            ? (Sizes.Count > 0 ? Sizes : operation.DefaultSizes).Distinct().Order().Cast<int?>()
            : [null]
        select new BenchCase(
            algorithm.Id,
            CallPatterns.Apply(implementation.Variant, calls),
            operation.Name,
            implementation.Provider,
            size,
            threads
        );

    public static bool VariantMatches(string wanted, string variant) =>
        wanted.Trim().ToLowerInvariant() switch
        {
            "all" or "*" => true,
            "default" or "" => variant.Length == 0,
            var settings => settings
                .Split(';', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)
                .All(setting => variant.Split(';').Any(has => FileSystemName.MatchesSimpleExpression(setting, has))),
        };

    private static bool Allows(IReadOnlyList<string> wanted, string name) =>
        wanted.Count == 0 || wanted.Any(one => Spelling.Normalise(one) == Spelling.Normalise(name));

    private IEnumerable<Implementation> SetByUser(Algorithm algorithm)
    {
        var settings = Variants.Where(wanted => algorithm.SettableVariants?.Takes(wanted) == true).ToList();
        var names = settings.SelectMany(VariantSettings.Parse).Select(setting => setting.Name).ToList();

        // Stored hashes write "m=65536,t=3", which here is a list of two variants.
        if (settings.Count > 1 && names.Distinct().Count() == names.Count)
        {
            throw new BadInputException(
                $"A comma separates variants, so this would time {settings.Count} variants of {algorithm.Id}. For one, "
                    + $"write --variant '{PlainText.Of(string.Join(';', settings))}'. For several, name the same "
                    + "settings in each."
            );
        }

        return settings.SelectMany(algorithm.WithSettings).DistinctBy(one => (one.Provider, one.Variant));
    }

    // Unasked, a provider runs its default variant; one that has none runs what it has.
    private bool AllowsVariant(Algorithm algorithm, Implementation implementation) =>
        Variants.Count > 0
            ? Variants.Any(wanted => VariantMatches(wanted, implementation.Variant))
            : implementation.Variant.Length == 0
                || !algorithm.Implementations.Any(other =>
                    other.Provider == implementation.Provider && other.Variant.Length == 0
                );
}
