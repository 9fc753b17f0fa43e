using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;

namespace Bench.Core.Tests.Providers.Mcl;

/// <summary>
/// Tests that run on both providers. The native one needs <c>CRYPTOBENCH_MCL</c>, or a library on the loader's path.
/// </summary>
public abstract class MclTests
{
    public static TheoryData<string> Providers => [Provider.Mcl, Provider.MclWasm];

    internal static MclBackend Backend(string provider)
    {
        var backend = MclBackend.All.Single(candidate => candidate.Provider == provider);
        var unavailableReason = backend.GetUnavailableReason();

        // A library that was asked for must work, or CI would pass without running it.
        Assert.False(
            provider == Provider.Mcl
                && unavailableReason is not null
                && !string.IsNullOrEmpty(Environment.GetEnvironmentVariable(MclLibraryLocator.Variable)),
            unavailableReason
        );
        Assert.SkipWhen(unavailableReason is not null, $"{provider}: {unavailableReason}");
        return backend;
    }

    private protected static MclPairing Open(string provider, MclParameters? curve = null) =>
        new(Backend(provider), curve ?? MclParameters.Bls12381);
}
