using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies;

/// <summary>
/// Narrows a study to some of its cases. Nothing can be added to it, since its report would have no place for that.
/// </summary>
internal static class StudySelection
{
    public static IReadOnlyList<BenchCase> Select(Study study, IReadOnlyCollection<string> patterns, CaseFilter filter)
    {
        var name = study.Paper.Key;
        if (filter.Variants.Count > 0 || filter.Threads.Any(count => count != 1))
        {
            throw new BadInputException(
                $"The study {name} fixes its variants and runs on one thread. "
                    + "Leave --variant and --threads out, or run the algorithms without --study."
            );
        }

        var all = filter.Providers.Count > 0 ? study.CasesOnBothLibraries() : study.Cases();
        RefuseOthers("operation", filter.Operations, all.Select(one => one.Operation));
        RefuseOthers("provider", filter.Providers, all.Select(one => one.Provider));
        RefuseOthers(
            "size",
            filter.Sizes.Select(ByteSize.Format),
            all.Select(one => one.SizeBytes).OfType<int>().Order().Select(ByteSize.Format)
        );
        var algorithms = patterns.SelectMany(Algorithms).ToHashSet();
        List<BenchCase> cases =
        [
            .. all.Where(one =>
                (patterns.Count == 0 || algorithms.Contains(one.Algorithm))
                && Allows(filter.Operations, one.Operation)
                && Allows(filter.Providers, one.Provider)
                && (filter.Sizes.Count == 0 || one.SizeBytes is not { } size || filter.Sizes.Contains(size))
            ),
        ];
        return cases.Count > 0
            ? cases
            : throw new BadInputException(
                $"No case of the study {name} matches all the options together. "
                    + $"`cryptobench run --study {name} --dry-run` lists its cases."
            );

        IEnumerable<string> Algorithms(string pattern) =>
            Catalogue
                .Builtin.Match([pattern])
                .Select(algorithm => algorithm.Id)
                .Intersect(all.Select(one => one.Algorithm))
                .ToList()
                is { Count: > 0 } ids
                ? ids
                : throw Lacks("algorithm", pattern, all.Select(one => one.Algorithm));

        void RefuseOthers(string what, IEnumerable<string> wanted, IEnumerable<string> offered)
        {
            if (wanted.FirstOrDefault(one => !Allows([.. offered], one)) is { } other)
            {
                throw Lacks(what, other, offered);
            }
        }

        BadInputException Lacks(string what, string wanted, IEnumerable<string> offered) =>
            new(
                $"The study {name} has no {what} '{wanted}'; it has {string.Join(", ", offered.Distinct())}. "
                    + "Options can only narrow a study: for other cases, leave --study out."
            );
    }

    private static bool Allows(IReadOnlyList<string> wanted, string name) =>
        wanted.Count == 0 || wanted.Any(one => Spelling.Normalise(one) == Spelling.Normalise(name));
}
