using Bench.Core.Providers.SystemLibrary;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Tests.Providers.SystemLibrary;

/// <summary>The package's classes serve Windows under .NET 8, where no other test here reaches them.</summary>
public sealed class PostQuantumClassTests
{
    [Fact]
    public void Every_method_and_parameter_set_is_found_in_the_package()
    {
        var kem = new KemApi(PostQuantumClass.FromPackage(SystemMLKem.ClassName));
        var lattice = new SignatureApi(PostQuantumClass.FromPackage(SignatureApi.MLDsa), SignatureApi.MLDsa);
        var hashBased = new SignatureApi(PostQuantumClass.FromPackage(SignatureApi.SlhDsa), SignatureApi.SlhDsa);

        AssertNamed(kem, ParameterSet.MLKem);
        AssertNamed(lattice, ParameterSet.MLDsa);
        AssertNamed(hashBased, ParameterSet.SlhDsa);
    }

    private static void AssertNamed(PostQuantumKeyApi api, IReadOnlyList<ParameterSet> sets) =>
        Assert.All(sets, set => Assert.Equal(set.Id, api.Algorithm(set).ToString(), ignoreCase: true));
}
