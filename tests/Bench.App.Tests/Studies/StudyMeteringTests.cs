using Bench.App.Running.Metering;
using Bench.App.Tests.Reports;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Results;

namespace Bench.App.Tests.Studies;

public class StudyMeteringTests
{
    private const double FiftyWattHours = 50 * 3600;

    private static readonly MeteringPace Gauge = new(400, 250, 140, IsSlowGauge: true);

    [Theory]
    [InlineData("hager2005")]
    [InlineData("rifa2011")]
    [InlineData("rifa-letter")]
    [InlineData("potlapally2006")]
    public void One_charge_on_a_gauge_gives_every_energy_claim_its_figures(string name)
    {
        var study = StudyList.Get(name);
        var plan = Choose(name);
        var results =
            from one in study.Cases()
            let timed = MadeUp.Result("", 1000, launches: 5) with
            {
                Case = one,
            }
            select plan.Metered.Contains(one) ? timed.Metered() : timed;
        var inputs = new MeasuredInputs(MadeUp.Run([.. results]), study.Statistic);

        // At 8 W, from full down to 15 %.
        Assert.InRange(plan.Metered.Count * Gauge.CaseSeconds * 8, 1, 0.85 * FiftyWattHours);
        Assert.Contains("--meter all", plan.Explanation);
        Assert.Empty(study.Rerun.Except(plan.Metered));
        var needed = new CaseCollector(study.Claims.SelectMany(claim => claim.Checks).Select(check => check.Ratio));
        Assert.All(Study.WithCounterparts(needed.NeedingEnergy).Intersect(study.Cases()), one =>
            Assert.NotNull(inputs.Joules(one) ?? inputs.GroupWatts(one))
        );
    }

    [Fact]
    public void A_paper_without_energy_meters_nothing_unless_asked()
    {
        Assert.Empty(Choose("wong2001").Metered);
        Assert.Equal(StudyList.Get("wong2001").Cases(), Choose("wong2001", metersAll: true).Metered);
    }

    [Fact]
    public void Hager_meters_what_is_encrypted() =>
        Assert.Equal(Enumerable.Repeat("encrypt", 20), Choose("hager2005").Metered.Select(one => one.Operation));

    private static MeteringPlan Choose(string name, bool metersAll = false)
    {
        var plan = new RunPlan(StudyList.Get(name).Cases(), "quick", "auto") { Study = name, MetersAll = metersAll };
        return MeteringPlan.Choose(plan, plan.Cases, Gauge, observingSeconds: 330, timingSeconds: 300, FiftyWattHours);
    }
}
