using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies.Papers;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies;

/// <summary>The studies that <c>run --study</c> repeats.</summary>
internal static class StudyList
{
    private static readonly Dictionary<string, Lazy<Study>> ByName = new()
    {
        [Paper.Hager2005.Key] = new(Hager2005.Declare),
        [Paper.Rifa2011.Key] = new(Rifa2011.Declare),
        [Paper.RifaLetter.Key] = new(RifaLetter.Declare),
        [Paper.Wong2001.Key] = new(Wong2001.Declare),
        [Paper.Potlapally2006.Key] = new(Potlapally2006.Declare),
    };

    public static IEnumerable<string> Names => ByName.Keys;

    /// <summary>Finds a name in any usual spelling.</summary>
    public static Study? Find(string? name) =>
        name is null
            ? null
            : ByName.FirstOrDefault(entry => Spelling.Normalise(entry.Key) == Spelling.Normalise(name)).Value?.Value;

    public static Study Get(string name) =>
        Find(name)
        ?? throw new BadInputException($"There is no study '{name}'. The studies are {string.Join(", ", Names)}.");
}
