using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Listing;

/// <summary>Many algorithms, a row for each: first what is fit for new use, then what is only measured.</summary>
internal sealed class CatalogueOverview(TextPage page, CatalogueAvailability survey)
{
    private enum Part
    {
        Current,
        Historical,
        Arithmetic,
    }

    public void Add()
    {
        foreach (var part in AlgorithmGroup.Of(survey.Algorithms).GroupBy(PartOf).OrderBy(part => part.Key))
        {
            page.Heading(Title(part.Key));
            var families = part.GroupBy(fold => fold.Algorithms[0].Family)
                .OrderBy(family => Family.All.ToList().IndexOf(family.Key));
            foreach (var family in families)
            {
                AddFamily(family.Key, [.. family]);
            }
        }
    }

    private static Part PartOf(AlgorithmGroup fold) =>
        fold.Algorithms[0].Family == Family.Arithmetic ? Part.Arithmetic
        : fold.Algorithms.Any(algorithm => SecurityMark.Of(algorithm.Security) is null) ? Part.Current
        : Part.Historical;

    private static string Title(Part part) =>
        part switch
        {
            Part.Current => "== Current algorithms ==",
            Part.Historical => "== Deprecated or broken: for comparison, not for new data ==",
            _ => "== Building blocks ==",
        };

    private static string QuantumSafety(Security security) =>
        security switch
        {
            { NistCategory: { } category } => $"category {category}",
            { QuantumSafe: true } => "yes",
            _ => "",
        };

    private void AddFamily(string family, List<AlgorithmGroup> folds)
    {
        var marks = folds.SelectMany(fold => fold.SecurityMarks).Distinct().ToList();
        page.Heading($"{Family.Title(family)} ({family})");
        page.Table(
            folds,
            [
                TextPage.Words<AlgorithmGroup>("Algorithm", fold => fold.Name),
                TextPage.Count<AlgorithmGroup>("Bits", fold => fold.Algorithms[0].Security.Bits),
                TextPage.Words<AlgorithmGroup>("Status", fold => fold.Marks),
                TextPage.Words<AlgorithmGroup>("Why", fold =>
                    string.Join(',', fold.SecurityMarks.Select(mark => marks.IndexOf(mark) + 1))
                ),
                .. CatalogueText.Sizes(folds, fold => fold.Algorithms[0].Implementations[0]),
                TextPage.Words<AlgorithmGroup>("Quantum-safe", fold => QuantumSafety(fold.Algorithms[0].Security)),
                TextPage.Words<AlgorithmGroup>("Providers here", Providers),
            ]
        );
        AddModes(folds);
        for (var index = 0; index < marks.Count; index++)
        {
            page.Sentence($"{index + 1} {CatalogueText.Reason(marks[index])}");
        }
    }

    private void AddModes(List<AlgorithmGroup> folds)
    {
        if (folds.Exists(fold => fold.Algorithms.Count > 1))
        {
            var modes = folds.SelectMany(fold => fold.Algorithms).Select(AlgorithmGroup.ModeOf).OfType<string>();
            page.Sentence($"MODE is one of: {string.Join(", ", modes.Distinct())}.");
        }
    }

    private string Providers(AlgorithmGroup fold)
    {
        var candidates =
            from algorithm in fold.Algorithms
            from provider in ProvidersHere(algorithm)
            group algorithm by provider into offered
            select offered.Count() == fold.Algorithms.Count ? offered.Key : $"{offered.Key} ({offered.Count()} modes)";
        return string.Join(", ", candidates.DefaultIfEmpty("none"));
    }

    private IEnumerable<string> ProvidersHere(Algorithm algorithm) =>
        algorithm
            .Implementations.Where(implementation => survey.ObstacleOf(implementation) is null)
            .Select(implementation => implementation.Provider)
            .Distinct();
}
