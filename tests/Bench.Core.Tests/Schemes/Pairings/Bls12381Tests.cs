using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.Builtin.Bls12381;
using Bench.Core.Providers.Mcl;
using Bench.Core.Schemes.Pairings;
using Bench.Core.Tests.Providers.Mcl;

namespace Bench.Core.Tests.Schemes.Pairings;

/// <summary>Tests that run on every provider of BLS12-381.</summary>
public abstract class Bls12381Tests
{
    public static TheoryData<string> Providers => [Provider.Mcl, Provider.Builtin, Provider.MclWasm];

    /// <param name="tag">For hashing to both groups, in place of the usual two.</param>
    private protected static IPairing<object, object> Open(
        string provider,
        string? tag = null,
        bool messagesAreScalars = false
    )
    {
        var (g1Tag, g2Tag) = (tag ?? HashTags.G1, tag ?? HashTags.G2);
        if (provider == Provider.Builtin)
        {
            return new PairingProxy<Point<Fp2>, Fp12>(new Bls12381Pairing(g1Tag, g2Tag))
            {
                MessagesAreScalars = messagesAreScalars,
            };
        }

        var curve = MclParameters.Bls12381;
        curve = curve with { G1 = curve.G1 with { HashTag = g1Tag }, G2 = curve.G2 with { HashTag = g2Tag } };
        return new PairingProxy<MclPoint, MclGtElement>(new MclPairing(MclTests.Backend(provider), curve))
        {
            MessagesAreScalars = messagesAreScalars,
        };
    }
}
