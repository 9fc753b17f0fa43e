using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;

namespace Bench.App.Reports.SideBySide;

/// <summary>Short names that tell runs apart: the device's, and where that is shared, what else differs.</summary>
internal static class RunLabels
{
    private const int LongestPart = 40;

    public static IReadOnlyList<string> Of(IReadOnlyList<JoinedRun> runs)
    {
        var labels = runs.Select(run => Short(RunFacts.DeviceName(run.Run))).ToArray();
        foreach (var namesakes in Clashes(labels))
        {
            var details = DistinguishingDetails([.. namesakes.Select(index => runs[index])]);
            foreach (var (index, detail) in namesakes.Zip(details))
            {
                labels[index] += $", {detail}";
            }
        }

        foreach (var index in Clashes(labels).SelectMany(same => same))
        {
            labels[index] += $" #{index + 1}";
        }

        return labels;
    }

    // The first trait in which all the runs differ, or else their folders' names.
    private static IEnumerable<string> DistinguishingDetails(List<JoinedRun> runs)
    {
        var trait = Differences
            .Between([.. runs.Select(run => run.Run)])
            .FirstOrDefault(trait => trait.Values.Select(Short).Distinct().Count() == runs.Count);
        if (trait is null)
        {
            return runs.Select(run => Short(FolderName(run)));
        }

        return trait.Values.Select(value => trait.IsSelfExplanatory ? Short(value) : $"{trait.Name} {Short(value)}");
    }

    private static string FolderName(JoinedRun run) => Path.GetFileName(run.Parts[0].Folder);

    private static string Short(string text) => PlainText.Truncate(text, LongestPart);

    private static List<List<int>> Clashes(string[] labels) =>
        [
            .. Enumerable
                .Range(0, labels.Length)
                .GroupBy(index => labels[index])
                .Select(same => same.ToList())
                .Where(same => same.Count > 1),
        ];
}
