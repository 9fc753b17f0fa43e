using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Catalog;

/// <summary>Turns a user's patterns and filters into the cases of a run, or says why there are none.</summary>
internal static class CaseSelection
{
    public const int MaxCases = 50_000;

    /// <summary>No pattern selects the default list.</summary>
    public static IReadOnlyList<BenchCase> SelectCases(
        this Catalogue catalogue,
        IReadOnlyCollection<string> patterns,
        CaseFilter filter
    )
    {
        ThrowIfCallsAreMisused(filter);
        var everything = catalogue.All.SelectMany(algorithm => algorithm.Implementations).ToList();
        ThrowIfUnknown("provider", filter.Providers, [.. Provider.All.Union(everything.Select(one => one.Provider))]);
        ThrowIfUnknown(
            "operation",
            filter.Operations,
            [.. everything.SelectMany(one => one.Operations).Select(operation => operation.Name).Distinct()]
        );
        if (
            filter.Variants.FirstOrDefault(wanted =>
                !everything.Any(one => CaseFilter.VariantMatches(wanted, one.Variant))
                && !catalogue.All.Any(algorithm => algorithm.SettableVariants?.Takes(wanted) == true)
            ) is
            { } variant
        )
        {
            var suggestion = Spelling.Suggestion(
                variant,
                everything.Select(one => one.Variant).Where(known => known.Length > 0).Append("all")
            );
            throw new BadInputException(
                $"No variant matches '{variant}'.{suggestion} `cryptobench list NAME` shows an algorithm's variants."
            );
        }

        var algorithms = patterns.Count == 0 ? DefaultSelection.Algorithms(catalogue) : catalogue.Match(patterns);
        var cases = (
            patterns.Count == 0 ? DefaultSelection.Cases(catalogue, filter) : algorithms.SelectMany(filter.Cases)
        )
            .Take(MaxCases + 1)
            .ToList();
        return cases.Count switch
        {
            0 => throw new BadInputException(
                $"Nothing matches all the options together. {DescribeChoices(algorithms)}"
            ),
            > MaxCases => throw new BadInputException(
                $"That is over the limit of {MaxCases} cases. Name fewer algorithms, sizes or thread counts."
            ),
            _ => cases,
        };
    }

    private static void ThrowIfCallsAreMisused(CaseFilter filter)
    {
        if (filter.Variants.Any(CallPatterns.IsNamedIn))
        {
            throw new BadInputException("--calls, not --variant, says how to call, as in --calls after-idle,first.");
        }

        if (
            filter.Calls.Any(calls => calls != CallPattern.Hot)
            && filter.Threads.Count > 0
            && !filter.Threads.Contains(1)
        )
        {
            throw new BadInputException(
                "A call after a rest and a first call are made on one thread. Add 1 to --threads, or leave it out."
            );
        }
    }

    private static void ThrowIfUnknown(string what, IReadOnlyList<string> wanted, IReadOnlyList<string> known)
    {
        if (
            wanted.FirstOrDefault(name => !known.Any(one => Spelling.Normalise(one) == Spelling.Normalise(name))) is
            { } unknown
        )
        {
            var advice = Spelling.Suggestion(unknown, known) is { Length: > 0 } suggestion
                ? suggestion
                : $" Use one of: {string.Join(", ", known)}.";
            throw new BadInputException($"There is no {what} '{unknown}'.{advice}");
        }
    }

    private static string DescribeChoices(IReadOnlyList<Algorithm> algorithms)
    {
        var implementations = algorithms.SelectMany(algorithm => algorithm.Implementations).ToList();
        return $"The chosen algorithms offer the operations {Join(implementations.SelectMany(one => one.Operations).Select(operation => operation.Name))}"
            + $" and the providers {Join(implementations.Select(one => one.Provider))}. `cryptobench list NAME` shows which go together.";

        static string Join(IEnumerable<string> names) => string.Join(", ", names.Distinct());
    }
}
