using Bench.App.Running.Metering;
using Bench.Core.Catalog;
using Bench.Core.Results;

namespace Bench.App.Tests.Running;

public sealed class MeteringPlanTests
{
    [Theory]
    [InlineData(10, new[] { 64, 16384, 1 << 20 })]
    [InlineData(300, new[] { 16384 })]
    public void Named_cases_are_all_metered_unless_a_window_takes_minutes(double secondsPerCase, int[] sizes)
    {
        var cases = Catalogue.Builtin.SelectCases(
            ["sha256"],
            new CaseFilter { Providers = ["bc"], Sizes = [64, 16384, 1 << 20] }
        );

        var choice = MeteringPlan.Choose(
            new RunPlan(cases, "quick", "auto"),
            cases,
            new MeteringPace(secondsPerCase, secondsPerCase, 5, IsSlowGauge: false),
            observingSeconds: 200,
            timingSeconds: 10
        );

        Assert.Equal(sizes, choice.Metered.Select(one => one.SizeBytes!.Value).Order());
    }
}
