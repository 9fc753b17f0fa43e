using Bench.App.Output;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Verification;

namespace Bench.App.Reports.Listing;

/// <summary>
/// The catalogue for reading: a row for each algorithm, or, of a few algorithms, a row for each provider and variant.
/// </summary>
internal static class CatalogueText
{
    private const int MaxInDetail = 8;

    private static readonly string[] SizeOrder =
    [
        "key",
        "public-key",
        "signature",
        "ciphertext",
        "digest",
        "tag",
        "state",
        "tables",
    ];

    public static void Print(CatalogueAvailability survey)
    {
        var page = new TextPage();
        if (survey.Algorithms.Count <= MaxInDetail)
        {
            foreach (var algorithm in survey.Algorithms)
            {
                AddDetail(page, algorithm, survey);
            }
        }
        else
        {
            new CatalogueOverview(page, survey).Add();
        }

        UnavailableText.Add(page, "Unavailable on this device", survey.Obstacles);
        if (survey.Mcl.Count > 0)
        {
            page.Heading("Herumi's mcl");
            foreach (var (provider, finding) in survey.Mcl)
            {
                var isSaid = survey.Obstacles.Any(obstacle => obstacle.Reason == finding);
                page.Sentence($"{provider}: {(isSaid ? "unavailable, as said above" : finding.TrimEnd('.'))}.");
            }
        }

        page.Heading(
            "Bits are classical security against the best known attack, and a category is NIST's post-quantum one. "
                + "Sizes are in bytes."
                + (
                    survey.Algorithms.Count <= MaxInDetail
                        ? ""
                        : $" `cryptobench list NAME` shows the variants and operations of up to {MaxInDetail} "
                            + "algorithms."
                )
        );
        page.Print();
    }

    public static string VariantName(Implementation implementation) =>
        implementation.Variant.Length == 0 ? "default" : implementation.Variant;

    public static string Reason(SecurityMark mark) =>
        Prose.WithFullStop($"{Prose.Capitalise(mark.Word)}: {mark.Reason}");

    private static string? QuantumSafety(Security security) =>
        security switch
        {
            { NistCategory: { } category } => $"Quantum-safe, in NIST's category {category}.",
            { QuantumSafe: true } => "Quantum-safe.",
            { QuantumSafe: false } => "Not quantum-safe.",
            _ => null,
        };

    private static SecurityMark? MarkOf(Implementation variant) =>
        variant.Security is { } security ? SecurityMark.Of(security) : null;

    private static void AddDetail(TextPage page, Algorithm algorithm, CatalogueAvailability survey)
    {
        var security = algorithm.Security.Bits is { } bits ? $", {bits} bits of security" : "";
        page.Heading($"{algorithm.Id} ({algorithm.Family}){security}");
        var answers = CatalogueAvailability.KnownAnswersOf(algorithm).Select(kind => $"{kind.Value} {kind.Key}");
        string?[] sentences =
        [
            SecurityMark.Of(algorithm.Security) is { } mark ? Reason(mark) : null,
            QuantumSafety(algorithm.Security),
            KnownAnswers.AreUnconfirmed(algorithm) ? $"Unverified: {KnownAnswerTest.NoPublishedVector}." : null,
            algorithm.Aliases.Count > 0 ? $"Also called {string.Join(", ", algorithm.Aliases)}." : null,
            $"Known answers: {string.Join(", ", answers.DefaultIfEmpty("none"))}.",
        ];
        foreach (var sentence in sentences.OfType<string>())
        {
            page.Sentence(sentence);
        }

        var implementations = algorithm.Implementations;
        var notes = implementations.SelectMany(NotesOf).Distinct().ToList();
        var sharedOperations = implementations.Select(OperationsOf).Distinct().ToList() is [var only] ? only : null;
        if (sharedOperations is not null)
        {
            page.Sentence($"Operations: {sharedOperations}.");
        }

        page.Table(
            implementations,
            [
                TextPage.Words<Implementation>("Provider", one => one.Provider),
                TextPage.Words<Implementation>("Variant", VariantName),
                TextPage.Words<Implementation>("Operations", one => sharedOperations is null ? OperationsOf(one) : ""),
                .. Sizes(implementations, one => one),
                TextPage.Words<Implementation>("Status", one => Status(one, survey)),
                TextPage.Words<Implementation>("Notes", one =>
                    string.Join(',', NotesOf(one).Select(note => notes.IndexOf(note) + 1))
                ),
            ]
        );
        for (var note = 0; note < notes.Count; note++)
        {
            page.Sentence($"{note + 1} {notes[note]}");
        }

        IEnumerable<string> NotesOf(Implementation one) =>
            new[]
            {
                one.Remark,
                MarkOf(one) is { } own && own != SecurityMark.Of(algorithm.Security) ? Reason(own) : null,
            }.OfType<string>();
    }

    private static string OperationsOf(Implementation implementation) =>
        string.Join(", ", implementation.Operations.Select(operation => operation.Name));

    private static string Status(Implementation implementation, CatalogueAvailability survey) =>
        string.Join(
            ", ",
            new[]
            {
                survey.ObstacleOf(implementation) is null ? null : "unavailable",
                implementation.Security?.Bits is { } bits ? $"{bits} bits" : null,
                MarkOf(implementation)?.Word,
            }.OfType<string>()
        );

    public static IEnumerable<Column<T>> Sizes<T>(IReadOnlyList<T> items, Func<T, Implementation> read) =>
        from name in SizeOrder.Union(items.SelectMany(item => read(item).Footprint.Keys))
        select TextPage.Count<T>(char.ToUpperInvariant(name[0]) + name[1..].Replace('-', ' '), item =>
            read(item).Footprint.TryGetValue(name, out var bytes) ? bytes : null
        );
}
