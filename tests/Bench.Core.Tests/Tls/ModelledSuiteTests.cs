using Bench.Core.Analysis.Models;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Tests.Tls;

public sealed class ModelledSuiteTests
{
    private const int Size = 1024;

    private static readonly ModelledSuite Suite = ModelledSuite.RsaRc5;

    [Fact]
    public void The_cipher_share_is_replaced_by_the_other_cipher_and_two_key_setups()
    {
        var cost = Suite.Compose(Parts("battery", "battery", "battery"), TlsSide.Client, Size)!;

        // 1000 × (1 − 0.25) + 100 + 2 × 10
        Assert.Equal(new Estimate(870, 435, 1740), cost.Nanoseconds);
        Assert.Equal(870 * 4, cost.Joules!.Value);
        Assert.StartsWith("modelled:", cost.Basis, StringComparison.Ordinal);
    }

    [Theory]
    [InlineData(null, null, null)]
    [InlineData("battery", null, "battery")]
    [InlineData("battery", "battery", "wall")]
    public void Joules_need_one_boundary_in_every_part(string? session, string? bulk, string? keySetup) =>
        Assert.Null(Suite.Compose(Parts(session, bulk, keySetup), TlsSide.Client, Size)!.Joules);

    [Fact]
    public void Nothing_is_made_up_for_a_missing_part()
    {
        var parts = Parts(null, null, null);

        Assert.All(parts, missing =>
            Assert.Null(Suite.Compose([.. parts.Where(part => part != missing)], TlsSide.Client, Size))
        );
        Assert.Null(Suite.Compose(parts, TlsSide.Server, Size));
    }

    [Fact]
    public void A_client_that_authenticates_is_modelled_on_its_own_session()
    {
        var mutual = Suite with { Variant = "auth=mutual" };
        var parts = Parts(null, null, null);
        var session = parts[0] with { Case = parts[0].Case with { Variant = mutual.Variant } };

        Assert.Null(mutual.Compose(parts, TlsSide.Client, Size));
        Assert.Equal(870, mutual.Compose([session, parts[1], parts[2]], TlsSide.Client, Size)!.Nanoseconds.Value);
        Assert.All(mutual.Needs(TlsSide.Client, Size), part => Catalogue.Builtin.Resolve(part));
    }

    [Fact]
    public void The_catalogue_has_every_part() =>
        Assert.All(
            ModelledSuite.All.SelectMany(suite =>
                Enum.GetValues<TlsSide>().SelectMany(side => suite.Needs(side, Size))
            ),
            part => Catalogue.Builtin.Resolve(part)
        );

    [Theory]
    [InlineData(1000, 96, true)]
    [InlineData(1000, 40, false)]
    [InlineData(1060, 100, false)]
    public void Parts_that_miss_the_whole_raise_a_warning(double handshake, double other, bool addsUp) =>
        Assert.Equal(addsUp, new TlsSplit(1000, handshake, 0, 700, 100, 100, other).Warning is null);

    private static List<CaseResult> Parts(params string?[] boundaries)
    {
        var tls = new TlsFacts(TlsSide.Client, [], new TlsSplit(1000, 600, 400, 500, 250, 150, 100));
        return
        [
            .. from part in Suite.Needs(TlsSide.Client, Size).Zip([1000.0, 100, 10], boundaries)
            let time = new Estimate(part.Second, part.Second / 2, part.Second * 2)
            let facts = new CaseFacts("", new Security(80), new Dictionary<string, int>())
            {
                Tls = part.First.Algorithm == Suite.BaseSuite ? tls : null,
            }
            select new CaseResult(part.First, facts, CaseStatus.Ok)
            {
                Time = new Timing(time, 0, []),
                Energy = part.Third is null
                    ? null
                    : new CaseEnergy(EnergyBasis.Measured, part.Third, time.Times(4), null, 4),
            },
        ];
    }
}
