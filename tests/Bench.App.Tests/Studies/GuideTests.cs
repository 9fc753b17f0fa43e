using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.StudySteps;
using Bench.App.Tests.Reports;
using Bench.Core.Analysis.Studies;
using Bench.Core.Results;
using Bench.Energy;

namespace Bench.App.Tests.Studies;

public sealed class GuideTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData("external", "\nyes\n", true, true)]
    [InlineData("external", "what?\nS\n\n", false, true)]
    [InlineData("external", "", false, false)]
    [InlineData("external", null, false, false)]
    [InlineData("none", "\n\n", false, false)]
    public void A_step_is_done_only_when_the_user_says_so(string energy, string? typed, bool quiet, bool shunt) =>
        Assert.Equal(
            [("quiet", quiet), ("shunt", shunt)],
            Offer(Planned("hager2005", energy), typed).Select(step => (step.Id, step.IsDone))
        );

    [Fact]
    public void The_state_of_the_device_is_not_asked_again_once_cases_have_run()
    {
        var run = Planned("hager2005", "external") with
        {
            Results = [MadeUp.Result("xtea-ecb", 1)],
            Steps = [new("quiet", false, ""), new("shunt", true, "")],
        };

        Assert.Equal([false, true], Offer(run, "\ns\n").Select(step => step.IsDone));
    }

    [Theory]
    [InlineData(24, false, "It comes after the first run")]
    [InlineData(60, true, "The battery is at 60 %")]
    [InlineData(24, true, "The user chose to skip it")]
    [InlineData(27, true, "The first run began at 28 %, which is not near full", "28 %")]
    public void The_rerun_waits_for_the_first_run_and_a_low_battery(
        int percent,
        bool isFinished,
        string detail,
        string firstCharge = "95 %"
    )
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Reads a battery from a folder.");
        foreach (
            var (name, value) in new (string, object)[]
            {
                ("type", "Battery"),
                ("status", "Discharging"),
                ("energy_full", 50_000_000),
                ("energy_now", percent * 500_000),
                ("power_now", 5_000_000),
            }
        )
        {
            folder.Write($"BAT0/{name}", $"{value}\n");
        }

        var run = Planned("rifa2011", $"battery:{folder["BAT0"]}") with
        {
            Conditions = new Dictionary<string, string> { ["charge"] = firstCharge },
        };
        run = isFinished
            ? run with
            {
                Results = [.. run.Plan.Cases.Select(one => MadeUp.Result("", 1) with { Case = one })],
            }
            : run;

        Assert.StartsWith(detail, Offer(run, typed: "")[^1].Detail, StringComparison.Ordinal);
    }

    private static SavedRun Planned(string study, string energy) =>
        MadeUp.Run() with
        {
            Plan = new RunPlan(StudyList.Get(study).Cases(), "quick", energy) { Study = study },
        };

    private IReadOnlyList<StepRecord> Offer(SavedRun run, string? typed)
    {
        var timeline = new Timeline(TimeProvider.System);
        using var held = RunFolder.Create(folder["run"]);
        using var energy = new RunEnergy(EnergyChoice.Parse(run.Plan.Energy), timeline);
        using var input = typed is null ? null : new StringReader(typed);
        var recorder = new RunRecorder(held, run);
        new GuidedStepRunner(recorder, energy, timeline, input, TestContext.Current.CancellationToken)
        {
            Measure = _ => Assert.Fail("No step may start a run here."),
        }.RunSteps();
        return recorder.Run.Steps!;
    }
}
