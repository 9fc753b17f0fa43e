using Bench.Core.Protocols;

namespace Bench.Core.Tests.Protocols;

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
