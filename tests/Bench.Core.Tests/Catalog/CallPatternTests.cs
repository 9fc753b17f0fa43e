using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Tests.Catalog;

public class CallPatternTests
{
    [Fact]
    public void The_way_of_calling_follows_the_implementation_s_own_variant()
    {
        var filter = new CaseFilter
        {
            Operations = ["encrypt"],
            Providers = ["bc"],
            Variants = ["setup=included"],
            Sizes = [64],
            Calls = [CallPattern.First, CallPattern.Hot, CallPattern.AfterIdle],
        };

        var cases = Catalogue.Builtin.SelectCases(["aes-128-gcm"], filter);

        Assert.Equal(
            ["setup=included", "setup=included;calls=after-idle", "setup=included;calls=first"],
            cases.Select(one => one.Variant)
        );
        Assert.Single(cases.Select(one => Catalogue.Builtin.Resolve(one).Implementation).Distinct());
    }

    [Fact]
    public void The_default_run_calls_each_of_its_AEADs_in_every_way()
    {
        var cases = Catalogue.Builtin.SelectCases([], new CaseFilter());

        var aeads = cases.Where(one => Catalogue.Builtin.Resolve(one).Algorithm.Family == Family.Aead);
        Assert.All(aeads.GroupBy(one => one.Algorithm), same =>
            Assert.Equal(3, same.DistinctBy(one => one.Calls).Count())
        );
        Assert.All(cases, one => Assert.Contains(one.Called(CallPattern.Hot), cases));
    }

    [Theory]
    [InlineData("aes-128-gcm")]
    [InlineData("chacha20")]
    [InlineData("sha256")]
    [InlineData("hmac-sha256")]
    public void A_first_call_gives_the_right_result(string id)
    {
        foreach (var one in new CaseFilter { Providers = ["bc"], Sizes = [200] }.Cases(Catalogue.Builtin.Find(id)!))
        {
            var (_, implementation, operation) = Catalogue.Builtin.Resolve(one);
            var (first, size) = (Assert.IsAssignableFrom<IHasFirstCall>(implementation), one.SizeBytes ?? 0);
            using var workload = first.PrepareFirstCall(operation, size, first.MakeFirstCallInput(operation, size))();
            workload.Run();
            workload.VerifyLastResult();
        }
    }

    [Fact]
    public void The_interval_widens_as_launches_disagree_and_promises_nothing_from_two()
    {
        var (close, apart) = (Time(100, 101, 102), Time(50, 101, 200));

        Assert.Equal((101, 101), (close.NsPerOp.Value, apart.NsPerOp.Value));
        Assert.InRange(apart.NsPerOp.High, 1.2 * close.NsPerOp.High, 300);
        Assert.Equal((true, false), (close.CoversNextRun, Time(100, 101).CoversNextRun));

        static Timing Time(params double[] lengths) =>
            new OccasionalTime([.. lengths.Select(length => new Launch(1, [length], 0))], CallPattern.First).ToTiming();
    }
}
