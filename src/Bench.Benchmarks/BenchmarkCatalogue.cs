using System.Text.Json;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.OwnCode;

namespace Bench.Benchmarks;

/// <summary>What the benchmarks share with the program. BenchmarkDotNet creates them without arguments.</summary>
internal static class BenchmarkCatalogue
{
    // The processes that BenchmarkDotNet starts inherit it. A job's own variables would put the paths into reports.
    private const string OwnCodeVariable = "CRYPTOBENCH_BDN_OWN_CODE";

    private static readonly Lazy<Catalogue> Loaded = new(Load);

    public static Type[] Classes { get; } =
    [
        .. typeof(CatalogueBenchmark)
            .Assembly.GetExportedTypes()
            .Where(type => type.BaseType == typeof(CatalogueBenchmark)),
    ];

    /// <summary>The cases by family. Only the host needs them, since a benchmark's process is given its id.</summary>
    public static ILookup<string, BenchCase> Offered { get; private set; } = Array.Empty<BenchCase>().ToLookup(_ => "");

    /// <summary>With the user's code, which then runs in this process.</summary>
    public static Catalogue Catalogue => Loaded.Value;

    /// <summary>Cases whose last result was wrong. In process, BenchmarkDotNet only logs a failed clean-up.</summary>
    public static List<string> EndedWrong { get; } = [];

    public static void Offer(Catalogue catalogue, IEnumerable<BenchCase> cases)
    {
        var families = catalogue.All.ToDictionary(algorithm => algorithm.Id, algorithm => algorithm.Family);
        Offered = cases.ToLookup(one => families[one.Algorithm]);
    }

    public static void Include(IReadOnlyList<CodeSource> ownCode) =>
        Environment.SetEnvironmentVariable(OwnCodeVariable, JsonSerializer.Serialize(ownCode));

    private static Catalogue Load()
    {
        var sources = JsonSerializer.Deserialize<CodeSource[]>(
            Environment.GetEnvironmentVariable(OwnCodeVariable) ?? "[]"
        );
        return OwnCodeCatalogue.Read(sources!, host: null).Catalogue;
    }
}
