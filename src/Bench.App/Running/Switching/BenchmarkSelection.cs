using Bench.App.Output;
using Bench.App.Running.OwnCode;
using Bench.Benchmarks;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Running;

namespace Bench.App.Running.Switching;

/// <summary>Narrows the catalogue to the cases that BenchmarkDotNet's filters select, and that it can time.</summary>
internal static class BenchmarkSelection
{
    private static readonly VerificationResult HasLivePeer = new(
        CaseStatus.Unavailable,
        "its calls include a live peer's work, which only `run` can take off"
    );

    /// <summary>Gives the cases to the benchmark classes.</summary>
    /// <param name="filters">The configuration that the arguments make.</param>
    public static List<BenchCase> Match(Catalogue catalogue, CaseFilter wanted, IConfig filters)
    {
        var all = catalogue.SelectCases(["all"], wanted);
        BenchmarkCatalogue.Offer(catalogue, all);
        var matched = TypeFilter
            .Filter(filters, BenchmarkCatalogue.Classes)
            .SelectMany(type => type.BenchmarksCases.Select(CatalogueConfig.CaseOf))
            .ToHashSet();
        return matched.Count > 0
            ? [.. all.Where(matched.Contains)]
            : throw new BadInputException(
                "No case matches the filter. A case's id reads xtea-ecb/encrypt/bc/1024, so write --filter "
                    + "'*xtea-ecb*', in quotes. `cryptobench list` names algorithms; --variant and --size add cases."
            );
    }

    /// <summary>Takes back the cases that cannot be timed, and says why.</summary>
    /// <returns>How many are left, and whether any implementation failed its known answers.</returns>
    public static (int Count, bool HasFailed) KeepRunnable(UserCode code, List<BenchCase> cases)
    {
        code.IsVerifying = true;
        var verdicts = cases
            .DistinctBy(one => one.ImplementationId)
            .ToDictionary(one => one.ImplementationId, one => Check(code, one));
        foreach (var same in verdicts.Where(one => !one.Value.AllowsTiming).GroupBy(one => one.Value, one => one.Key))
        {
            var names = Prose.List(same.Select(id => $"{id.Algorithm} from {id.Provider}").Distinct(), most: 3);
            var level = same.Key.Status == CaseStatus.Failed ? "error" : "warning";
            Progress.Say($"{level}: left out {names}: {same.Key.Reason}");
        }

        var runnable = cases.FindAll(one => verdicts[one.ImplementationId].AllowsTiming);
        BenchmarkCatalogue.Offer(code.Catalogue, runnable);
        return (runnable.Count, verdicts.Values.Any(verdict => verdict.Status == CaseStatus.Failed));
    }

    private static VerificationResult Check(UserCode code, BenchCase benchCase)
    {
        var (algorithm, implementation, _) = code.Catalogue.Resolve(benchCase);

        // A worker tries the user's code first, since a crash in process would end every benchmark.
        if (code.Offers(benchCase))
        {
            return KnownAnswerTest.Check(algorithm, implementation);
        }

        if ((algorithm.Family, benchCase.Provider) is (Family.Tls, Provider.System))
        {
            return HasLivePeer;
        }

        return implementation.GetUnavailableReason() is { } reason
            ? new VerificationResult(CaseStatus.Unavailable, reason)
            : new VerificationResult(CaseStatus.Ok);
    }
}
