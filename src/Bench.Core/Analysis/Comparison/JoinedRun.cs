using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Comparison;

/// <summary>The parts of one plan from identical devices, as one run. A run that was never split is its own only part.</summary>
internal sealed class JoinedRun
{
    /// <summary>The condition that marks a run as made from others, and lists them.</summary>
    public const string PartsCondition = "joined parts";
    public const string MissingParts = "missing-parts";

    private const double SecondsBetweenParts = 10;

    private JoinedRun(IEnumerable<LocatedRun> parts)
    {
        Parts = [.. parts.OrderBy(part => part.Run.Plan.Shard?.Index)];
        Run = IsJoined ? Join() : Parts[0].Run;
    }

    public IReadOnlyList<LocatedRun> Parts { get; }

    public SavedRun Run { get; }

    public bool IsJoined => Parts.Count > 1;

    /// <summary>The parts' timelines are laid end to end; this is where each starts.</summary>
    public IEnumerable<(LocatedRun Part, double Start, double Length)> Timeline()
    {
        var start = 0.0;
        foreach (var part in Parts)
        {
            var length = part.Run.Windows.Select(window => window.EndSeconds).DefaultIfEmpty().Max();
            yield return (part, start, length);
            start += length + SecondsBetweenParts;
        }
    }

    /// <summary>A part that comes twice starts another run, as when a plan was repeated.</summary>
    public static IReadOnlyList<JoinedRun> Of(IEnumerable<LocatedRun> found)
    {
        var groups = new List<List<LocatedRun>>();
        foreach (var one in found)
        {
            if (groups.Find(group => group.TrueForAll(other => BelongTogether(one.Run, other.Run))) is { } home)
            {
                home.Add(one);
            }
            else
            {
                groups.Add([one]);
            }
        }

        return [.. groups.Select(group => new JoinedRun(group))];
    }

    /// <summary>Null where none is missing.</summary>
    public static string? DescribeMissing(IEnumerable<int> present, int count) =>
        Enumerable.Range(1, count).Except(present).ToList() is { Count: > 0 } missing
            ? $"Of the plan's {count} parts, {(missing.Count == 1 ? "part" : "parts")} {string.Join(", ", missing)} {(missing.Count == 1 ? "is" : "are")} missing. "
                + "`cryptobench report` joins parts whose plan, options, device, runtime, libraries and energy source are the same."
            : null;

    private static bool BelongTogether(SavedRun one, SavedRun other) =>
        one.Plan.Shard is { } mine
        && other.Plan.Shard is { } theirs
        && mine.Index != theirs.Index
        && mine with { Index = theirs.Index } == theirs
        && one.Plan with { Cases = other.Plan.Cases, Shard = theirs, Energy = other.Plan.Energy } == other.Plan
        && one.Device with { Os = other.Device.Os } == other.Device
        && one.Runtime == other.Runtime
        && one.Libraries.All(library => other.Libraries.GetValueOrDefault(library.Key, library.Value) == library.Value)
        && (
            one.EnergySource is not { } a
            || other.EnergySource is not { } b
            || (a.Channel, a.Boundary) == (b.Channel, b.Boundary)
        );

    private SavedRun Join()
    {
        var runs = Parts.Select(part => part.Run).ToList();
        var (first, indices) = (runs[0], runs.ConvertAll(run => run.Plan.Shard!.Index));
        var cases = runs.SelectMany(run => run.Plan.Cases.Union(run.Results.Select(result => result.Case)))
            .Distinct()
            .OrderBy(PlaceInCatalogue)
            .ToList();
        var results = runs.SelectMany(run => run.Results).ToLookup(result => result.Case);
        var conditions = new Dictionary<string, string>(first.Conditions)
        {
            [PartsCondition] = $"{string.Join(", ", indices)} of {first.Plan.Shard!.Count}",
        };
        var warnings = runs.SelectMany(run => run.Warnings).Distinct().ToList();
        if (DescribeMissing(indices, first.Plan.Shard.Count) is { } missing)
        {
            warnings.Insert(0, new Note(MissingParts, missing));
        }

        if (
            Differences
                .Between(runs)
                .Where(difference => difference.Name is not (Differences.EnergySource or Differences.EnergyBoundary))
                .ToList() is
            { Count: > 0 } unlike
        )
        {
            warnings.Add(
                new Note(
                    "unlike-parts",
                    $"The parts differ in {string.Join("; ", unlike.Select(one => $"{one.Name} ({string.Join(", ", one.Values.Distinct())})"))}."
                )
            );
        }

        return first with
        {
            Started = runs.Min(run => run.Started),
            Libraries = runs.SelectMany(run => run.Libraries).DistinctBy(library => library.Key).ToDictionary(),
            Conditions = conditions,
            Plan = first.Plan with { Cases = cases, Shard = null },
            EnergySource = runs.Select(run => run.EnergySource).FirstOrDefault(source => source is not null),
            Results = [.. cases.SelectMany(one => results[one].Take(1))],
            Windows =
            [
                .. Timeline()
                    .SelectMany(part =>
                        part.Part.Run.Windows.Select(window =>
                            window with
                            {
                                StartSeconds = window.StartSeconds + part.Start,
                                EndSeconds = window.EndSeconds + part.Start,
                            }
                        )
                    ),
            ],
            Warnings = warnings,
            Steps = runs.Exists(run => run.Steps is not null)
                ? [.. runs.SelectMany(run => run.Steps ?? []).GroupBy(step => step.Id).Select(JoinSteps)]
                : null,
        };
    }

    // Each part takes a study's steps for its own cases.
    private static StepRecord JoinSteps(IEnumerable<StepRecord> same) =>
        same.MaxBy(step => step.IsDone)! with
        {
            Results = same.Any(step => step.Results is not null)
                ? [.. same.SelectMany(step => step.Results ?? []).DistinctBy(result => result.Case)]
                : null,
        };

    // What this version's catalogue lacks goes last, in the order of the parts.
    private static (int, int, int) PlaceInCatalogue(BenchCase one)
    {
        var algorithm = Catalogue.Builtin.All.TakeWhile(known => known.Id != one.Algorithm).Count();
        var implementations = Catalogue.Builtin.All.ElementAtOrDefault(algorithm)?.Implementations ?? [];
        var implementation = implementations
            .TakeWhile(known => (known.Variant, known.Provider) != (one.Variant, one.Provider))
            .Count();
        return (
            algorithm,
            implementation,
            implementations
                .ElementAtOrDefault(implementation)
                ?.Operations.TakeWhile(known => known.Name != one.Operation)
                .Count()
                ?? 0
        );
    }
}
