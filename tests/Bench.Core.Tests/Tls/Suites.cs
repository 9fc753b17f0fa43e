using Bench.Core.Tls;

namespace Bench.Core.Tests.Tls;

internal static class Suites
{
    public static IEnumerable<TlsSetup> Setups =>
        TlsSuites
            .Algorithms()
            .SelectMany(algorithm => algorithm.Implementations)
            .Cast<TlsImplementation>()
            .Select(one => one.Setup);

    public static TlsSetup Setup(string id, string variant = "") =>
        Setups.Single(setup => setup.Suite.Id == id && setup.Variant == variant);
}
