using System.Globalization;

namespace Bench.Energy.Platform;

/// <summary>A logical processor.</summary>
/// <param name="Rank">Higher is faster and hungrier; only the order means anything.</param>
/// <param name="IsAllowed">This process may run on it.</param>
internal sealed record Core(int Index, int Rank, bool IsAllowed = true)
{
    public const string Performance = "performance";
    public const string Efficiency = "efficiency";

    /// <summary>Between the two, on a processor with three kinds.</summary>
    public const string Middle = "middle";

    /// <summary>All the processor's cores are alike.</summary>
    public const string Uniform = "uniform";
}

/// <summary>The device's cores by class, and the choice among them by class or by list.</summary>
internal sealed class CoreLayout(IReadOnlyList<Core> cores)
{
    /// <summary>Far above any device, and low enough that a mistyped range is not expanded.</summary>
    public const int MaxCores = 8192;

    /// <summary>
    /// Reads <c>0,2,4-7</c>, as users and the Linux kernel write it. Null where it is not such a list.
    /// </summary>
    public static int[]? ParseList(string? text)
    {
        var indexes = new SortedSet<int>();
        foreach (var ends in (text ?? "").Split(',').Select(range => range.Split('-', 2)))
        {
            if (Index(ends[0]) is not { } first || Index(ends[^1]) is not { } last || last < first)
            {
                return null;
            }

            indexes.UnionWith(Enumerable.Range(first, last - first + 1));
        }

        return [.. indexes];

        static int? Index(string digits) =>
            int.TryParse(digits.Trim(), NumberStyles.None, CultureInfo.InvariantCulture, out var index)
            && index < MaxCores
                ? index
                : null;
    }

    public bool Allows(int index) => cores.Any(core => core.Index == index && core.IsAllowed);

    public string? ClassOf(int index) =>
        cores.FirstOrDefault(core => core.Index == index) is not { } found
            ? null
            : (cores.Any(core => core.Rank > found.Rank), cores.Any(core => core.Rank < found.Rank)) switch
            {
                (false, false) => Core.Uniform,
                (false, true) => Core.Performance,
                (true, false) => Core.Efficiency,
                (true, true) => Core.Middle,
            };

    /// <summary>The cores that <c>performance</c>, <c>efficiency</c> or a list names.</summary>
    /// <exception cref="EnergyInputException">It names none that this process may use.</exception>
    public IReadOnlyList<int> Select(string text)
    {
        if (cores.Count == 0)
        {
            throw new EnergyInputException(
                new EnergyProblem("This system does not let a program choose its cores.", Remedy.LeaveCoresUnset)
            );
        }

        var word = text.Trim().ToLowerInvariant();
        if (word is Core.Performance or Core.Efficiency)
        {
            // Where all cores are alike, each is as fast as the device gets.
            int[] chosen =
            [
                .. Allowed.Where(index =>
                    ClassOf(index) == word || (word == Core.Performance && ClassOf(index) == Core.Uniform)
                ),
            ];
            return chosen.Length > 0
                ? chosen
                : throw new EnergyInputException(
                    new EnergyProblem($"This device offers no {word} cores; it has {this}.", Remedy.ListCores)
                );
        }

        var listed = ParseList(word)
            ?? throw new EnergyInputException(
                new EnergyProblem($"'{text}' does not name cores.", Remedy.UseCoreSyntax)
            );
        return listed.Where(index => !Allows(index)).ToList() is [var missing, ..]
            ? throw new EnergyInputException(
                new EnergyProblem(
                    $"Core {missing} is not among this device's: it has {this}.",
                    Remedy.ListExistingCores
                )
            )
            : listed;
    }

    /// <summary>As <c>0-3 (efficiency), 4-11 (performance)</c>.</summary>
    public override string ToString() =>
        string.Join(", ", Allowed.GroupBy(ClassOf).Select(group => $"{FormatList([.. group])} ({group.Key})"));

    private IEnumerable<int> Allowed => cores.Where(core => core.IsAllowed).Select(core => core.Index).Order();

    private static string FormatList(int[] indexes) =>
        string.Join(
            ',',
            indexes
                .Select((index, position) => (Index: index, Run: index - position))
                .GroupBy(each => each.Run, each => each.Index)
                .Select(run => run.Count() == 1 ? $"{run.First()}" : $"{run.First()}-{run.Last()}")
        );
}
