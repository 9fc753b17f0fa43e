using Bench.App.Reports.Content;
using Bench.Core.Analysis.Comparison;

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
            var traits = Differences.Between([.. namesakes.Select(index => runs[index].Run)]);
            var details = traits.FirstOrDefault(trait =>
                trait.Values.Select(Short).Distinct().Count() == namesakes.Count
            )
                is { } telling
                ? telling.Values.Select(value =>
                    telling.Name is "processor" or "architecture" or "runtime" or "operating system"
                        ? Short(value)
                        : $"{telling.Name} {Short(value)}"
                )
                : namesakes.Select(index => Short(FolderName(runs[index])));
            namesakes.Zip(details).ToList().ForEach(entry => labels[entry.First] += $", {entry.Second}");
        }

        Clashes(labels).SelectMany(same => same).ToList().ForEach(index => labels[index] += $" #{index + 1}");
        return labels;
    }

    private static string FolderName(JoinedRun run) => Path.GetFileName(run.Parts[0].Folder);

    private static string Short(string text) => text.Length > LongestPart ? text[..LongestPart] + "…" : text;

    private static List<List<int>> Clashes(string[] labels) =>
        [
            .. Enumerable
                .Range(0, labels.Length)
                .GroupBy(index => labels[index])
                .Select(same => same.ToList())
                .Where(same => same.Count > 1),
        ];
}
