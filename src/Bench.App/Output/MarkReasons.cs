using Bench.Core.Primitives;

namespace Bench.App.Output;

/// <summary>Says why algorithms are marked, so that no mark stands without its reason.</summary>
internal static class MarkReasons
{
    /// <summary>A sentence for each reason, as <c>md4 and md5 are broken: collisions have been found.</c></summary>
    public static IEnumerable<string> Of(IEnumerable<(string Name, SecurityMark? Mark)> algorithms) =>
        from algorithm in algorithms.Distinct()
        where algorithm.Mark is not null
        group algorithm.Name by algorithm.Mark into names
        let verb = names.Count() == 1 ? "is" : "are"
        select Prose.WithFullStop($"{Prose.List(names, most: 8)} {verb} {names.Key.Word}: {names.Key.Reason}");
}
