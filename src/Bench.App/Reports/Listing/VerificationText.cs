using Bench.App.Output;
using Bench.Core.Catalog;
using Bench.Core.Verification;

namespace Bench.App.Reports.Listing;

/// <summary>What <c>verify</c> found, for reading. The totals come last, so that they stay on the screen.</summary>
internal static class VerificationText
{
    private const int MostListed = 40;

    public static void Print(IReadOnlyList<EntryResult> results, IReadOnlyList<Obstacle> obstacles, string totals)
    {
        var page = new TextPage();
        var byId = results.ToLookup(result => result.Algorithm?.Id);
        if (Fold.Of(Catalogue.Builtin.All.Where(algorithm => byId.Contains(algorithm.Id))) is { Count: > 0 } folds)
        {
            page.Table(
                folds,
                TextPage.Words<Fold>("Algorithm", fold => fold.Name),
                Count("Passed", EntryStatus.Passed, EntryStatus.Unverified),
                Count("Failed", EntryStatus.Failed),
                Count("Unsupported", EntryStatus.Unsupported),
                TextPage.Words<Fold>("Providers", fold =>
                    string.Join(", ", ResultsOf(fold).SelectMany(result => result.Providers).Distinct())
                ),
                TextPage.Words<Fold>("Status", fold => fold.Marks)
            );
        }

        ObstacleText.Add(page, "Not checked, since this device cannot run them", obstacles);
        AddList(page, "Reproduced, but unverified", ByReason(EntryStatus.Unverified));
        AddList(page, "Unsupported", ByReason(EntryStatus.Unsupported));
        AddList(
            page,
            "Failed",
            [
                .. results
                    .Where(result => result.Status == EntryStatus.Failed)
                    .Select(result => $"{result.Name}, {result.Origin}: {result.Reason}."),
            ]
        );
        page.Heading(totals);
        page.Print();

        IEnumerable<EntryResult> ResultsOf(Fold fold) => fold.Algorithms.SelectMany(algorithm => byId[algorithm.Id]);

        Column<Fold> Count(string title, params EntryStatus[] statuses) =>
            TextPage.Count<Fold>(title, fold =>
                ResultsOf(fold).Count(result => statuses.Contains(result.Status)) is > 0 and var count ? count : null
            );

        List<string> ByReason(EntryStatus status) =>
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

        foreach (var sentence in sentences.Take(MostListed))
        {
            page.Sentence(sentence);
        }

        if (sentences.Count > MostListed)
        {
            page.Sentence($"{sentences.Count - MostListed} more are left out; --json lists them all.");
        }
    }
}
