using Bench.Core.Tls;

namespace Bench.Core.Tests.Tls;

internal static class Suites
{
    public static IEnumerable<TlsConfiguration> Setups =>
        TlsSuites
            .Algorithms()
            .SelectMany(algorithm => algorithm.Implementations)
            .OfType<TlsImplementation>()
            .Select(one => one.Configuration);

    public static TlsConfiguration Setup(string id, string variant = "") =>
        Setups.Single(setup => setup.Suite.Id == id && setup.Variant == variant);
}
