using System.Collections.Concurrent;
using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>Studies are declared on BouncyCastle. This finds the same work on the operating system's library.</summary>
internal static class SystemCounterpart
{
    // The system alone decides whether it uses AES instructions.
    private const string SoftwareEngine = "engine=software";

    private static readonly ConcurrentDictionary<BenchCase, BenchCase?> Found = [];

    /// <summary>Null where the catalogue has none.</summary>
    public static BenchCase? Of(BenchCase declared) => Found.GetOrAdd(declared, Find);

    private static BenchCase? Find(BenchCase declared)
    {
        var algorithm = Catalogue.Builtin.All.Single(one => one.Id == declared.Algorithm);

        // The system's TLS has neither the papers' protocols nor parts that can be timed.
        if (declared.Provider != Provider.BouncyCastle || algorithm.Family == Family.Tls)
        {
            return null;
        }

        var variant = string.Join(';', declared.Variant.Split(';').Where(setting => setting != SoftwareEngine));
        var isOffered = algorithm
            .Implementations.Where(one => one.Provider == Provider.System && one.Variant == variant)
            .SelectMany(one => one.Operations)
            .Any(operation => operation.Name == declared.Operation);
        return isOffered ? declared with { Variant = variant, Provider = Provider.System } : null;
    }
}
