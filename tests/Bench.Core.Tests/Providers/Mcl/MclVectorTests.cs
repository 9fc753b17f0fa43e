using Bench.Core.Providers.Mcl;
using Bench.Core.Tests.Schemes.Pairings;

namespace Bench.Core.Tests.Providers.Mcl;

/// <summary>The shared vectors for mcl's own encodings and hashing.</summary>
public sealed class MclVectorTests : MclTests
{
    [Theory]
    [MemberData(nameof(Providers))]
    public void Mcls_own_mode_gives_its_own_values(string provider)
    {
        var file = PairingVectors.Read("mcl_default_mode.json");
        var plainBls12 = new MclParameters("", new MclMode(5, IsStandard: false), MclParameters.Bls12381.Sizes);
        foreach (
            var (name, curve) in new[]
            {
                ("BN254", MclParameters.Bn254),
                ("BN_SNARK1", MclParameters.AltBn128),
                ("BLS12_381", plainBls12),
            }
        )
        {
            using var pairing = Open(provider, curve);
            Assert.All(file.Cases(name, "cases"), entry =>
            {
                var (p, q, k) = (pairing.G1.Hash(entry.Hex("msg")), pairing.G2.Hash(entry.Hex("msg")), entry.Hex("k"));
                Array.Reverse(k);
                Assert.Equal(entry.Hex("P"), pairing.G1.Compress(p));
                Assert.Equal(entry.Hex("Q"), pairing.G2.Compress(q));
                Assert.Equal(entry.Hex("kP"), pairing.G1.Compress(pairing.G1.Multiply(p, k)));
                Assert.Equal(entry.Hex("kQ"), pairing.G2.Compress(pairing.G2.Multiply(q, k)));
                Assert.Equal(entry.Hex("e"), pairing.Encode(pairing.Pair(p, q)));
            });
        }
    }
}
