using System.Security.Cryptography;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;
using Bench.Core.Schemes.Pairings;
using Bench.Core.Tests.Schemes.Pairings;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Providers.Mcl;

public sealed class MclBindingTests : MclTests
{
    [Theory]
    [MemberData(nameof(Providers))]
    public void Every_curve_obeys_the_laws(string provider) =>
        Assert.All([MclParameters.Bls12381, MclParameters.Bn254, MclParameters.AltBn128], Laws(Backend(provider)));

    [Theory]
    [MemberData(nameof(Providers))]
    public void Threads_use_different_curves_at_once(string provider)
    {
        Backend(provider);
        string[] ids =
        [
            "pairing-bls12-381",
            "pairing-bn254",
            "pairing-alt-bn128",
            "pairing-bn254",
            "pairing-bls12-381",
        ];
        var faults = new string?[ids.Length];
        var threads = ids.Select(
                (id, index) =>
                    new Thread(() =>
                    {
                        var algorithm = Catalogue.Builtin.Find(id)!;
                        faults[index] = KnownAnswerTest
                            .Check(
                                algorithm,
                                algorithm.Implementations.Single(implementation => implementation.Provider == provider)
                            )
                            .Reason;
                    })
            )
            .ToList();
        threads.ForEach(thread => thread.Start());
        threads.ForEach(thread => thread.Join());
        Assert.All(faults, Assert.Null);
    }

    [Theory]
    [MemberData(nameof(Providers))]
    public void A_message_larger_than_the_first_memory_is_read_to_its_end(string provider)
    {
        using var pairing = Open(provider);
        var (group, message) = (pairing.G1, new byte[3 << 20]);
        var small = group.Compress(group.Hash([1]));
        var large = group.Compress(group.Hash(message));
        message[^1] = 1;
        Assert.NotEqual(large, group.Compress(group.Hash(message)));
        Assert.Equal(small, group.Compress(group.Hash([1])));
    }

    [Theory]
    [MemberData(nameof(Providers))]
    public void Keys_that_cancel_out_verify_nothing(string provider)
    {
        using var pairing = Open(provider);
        var bls = new Bls<MclPoint, MclGtElement>(pairing, BlsForm.ShortKey, Scalars.Random(pairing.Order));
        var key = pairing.G1.Generator;
        Assert.False(bls.FastAggregateVerify([key, pairing.G1.Negate(key)], [1], [0xc0, .. new byte[95]]));
    }

    [Theory]
    [MemberData(nameof(Providers))]
    public void What_was_found_is_told_without_a_folder(string provider)
    {
        var version = Backend(provider).Version!;
        Assert.Equal($"found {version}", MclBackend.DescribeAvailability()[provider]);
        Assert.Matches(@"^mcl(-wasm)? \d[^/\\]+$", version);
    }

    [Fact]
    public void The_embedded_module_is_the_pinned_one()
    {
        Backend(Provider.MclWasm);
        using var module = MclWasmBackend.OpenModule()!;
        Assert.Equal(
            "99E25601F2EED784D994AA5C8C1733989350255F78BBBD18571E8DF8B65B8F60",
            Convert.ToHexString(SHA256.HashData(module))
        );
        var lockFile = File.ReadAllText(
            Path.Combine(Repository.Root, "src/Bench.Core/Providers/Mcl/Module/package-lock.json")
        );
        Assert.Contains($"\"version\": \"{MclWasmBackend.PackageVersion}\"", lockFile, StringComparison.Ordinal);
    }

    private static Action<MclParameters> Laws(MclBackend backend) =>
        curve =>
        {
            using var pairing = new MclPairing(backend, curve);
            PairingLaws.AssertBilinear(pairing);
            PairingLaws.AssertEncodingsAreStrict(pairing);
            PairingLaws.AssertScalarsAgreeWithBigInteger(pairing);
            PairingLaws.AssertBonehBoyenRefusesAnotherSpellingOfT(pairing);
        };
}
