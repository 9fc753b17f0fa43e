using Bench.App.Output;
using Bench.Core.Catalog;
using Bench.Core.Verification;

namespace Bench.App.Reports.Listing;

/// <summary>What <c>verify</c> found, for reading. The totals come last, so that they stay on the screen.</summary>
internal static class VerificationText
{
    private const int MaxListed = 40;

    public static void Print(
        Catalogue catalogue,
        IReadOnlyList<VectorResult> results,
        IReadOnlyList<UnavailableImplementation> obstacles,
        string totals
    )
    {
        var page = new TextPage();
        var byId = results.ToLookup(result => result.Algorithm?.Id);
        if (
            AlgorithmGroup.Of(catalogue.All.Where(algorithm => byId.Contains(algorithm.Id))) is
            { Count: > 0 } algorithmGroups
        )
        {
            page.Table(
                algorithmGroups,
                TextPage.Words<AlgorithmGroup>("Algorithm", fold => fold.Name),
                Count("Passed", VectorStatus.Passed, VectorStatus.Unverified),
                Count("Failed", VectorStatus.Failed),
                Count("Unsupported", VectorStatus.Unsupported),
                TextPage.Words<AlgorithmGroup>("Providers", fold =>
                    string.Join(", ", ResultsOf(fold).SelectMany(result => result.Providers).Distinct())
                ),
                TextPage.Words<AlgorithmGroup>("Status", fold => fold.Marks)
            );
        }

        UnavailableText.Add(page, "Not checked, since this device cannot run them", obstacles);
        AddList(page, "Reproduced, but unverified", ByReason(VectorStatus.Unverified));
        AddList(page, "Unsupported", ByReason(VectorStatus.Unsupported));
        AddList(
            page,
            "Failed",
            [
                .. results
                    .Where(result => result.Status == VectorStatus.Failed)
                    .Select(result => $"{result.Name}, {result.Origin}: {result.Reason}."),
            ]
        );
        page.Heading(totals);
        page.Print();

        IEnumerable<VectorResult> ResultsOf(AlgorithmGroup fold) =>
            fold.Algorithms.SelectMany(algorithm => byId[algorithm.Id]);

        Column<AlgorithmGroup> Count(string title, params VectorStatus[] statuses) =>
            TextPage.Count<AlgorithmGroup>(title, fold =>
                ResultsOf(fold).Count(result => statuses.Contains(result.Status)) is > 0 and var count ? count : null
            );

        List<string> ByReason(VectorStatus status) =>
            [
                .. from result in results
                where result.Status == status
                group result by (result.Name, result.Reason) into alike
                let more = alike.Count() > 1 ? $" and {alike.Count() - 1} more" : ""
                select $"{alike.Key.Name}, {alike.First().Origin}{more}: {alike.Key.Reason}.",
            ];
    }

    private static void AddList(TextPage page, string heading, List<string> sentences)
    {
        if (sentences.Count > 0)
        {
            page.Heading(heading);
        }

        foreach (var sentence in sentences.Take(MaxListed))
        {
            page.Sentence(sentence);
        }

        if (sentences.Count > MaxListed)
        {
            page.Sentence($"{sentences.Count - MaxListed} more are left out; --json lists them all.");
        }
    }
}
