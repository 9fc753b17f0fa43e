using Bench.App.Running.Metering;
using Bench.Core.Catalog;
using Bench.Core.Results;

namespace Bench.App.Tests.Running;

public sealed class MeteringPlanTests
{
    [Theory]
    [InlineData(20, 15)]
    [InlineData(600, 60)]
    public void The_default_run_keeps_to_its_time_and_says_how_to_ask_for_more(
        double secondsPerCase,
        double mostMinutes
    )
    {
        var cases = Catalogue.Builtin.SelectCases([], new CaseFilter());

        var choice = MeteringPlan.Choose(
            new RunPlan(cases, "quick", "auto") { IsDefaultSelection = true },
            cases,
            secondsPerCase,
            otherSeconds: 180
        );

        Assert.InRange(180 + (choice.Metered.Count * secondsPerCase), mostMinutes * 30, mostMinutes * 60);
        Assert.Contains(choice.Metered, one => one is { Algorithm: "aes-128-gcm", Operation: "encrypt" });
        Assert.Contains("name algorithms", choice.Explanation);
    }

    [Theory]
    [InlineData(10, new[] { 64, 16384, 1 << 20 })]
    [InlineData(300, new[] { 16384 })]
    public void Named_cases_are_all_metered_unless_a_window_takes_minutes(double secondsPerCase, int[] sizes)
    {
        var cases = Catalogue.Builtin.SelectCases(
            ["sha256"],
            new CaseFilter { Providers = ["bc"], Sizes = [64, 16384, 1 << 20] }
        );

        var choice = MeteringPlan.Choose(new RunPlan(cases, "quick", "auto"), cases, secondsPerCase, otherSeconds: 10);

        Assert.Equal(sizes, choice.Metered.Select(one => one.SizeBytes!.Value).Order());
    }
}
