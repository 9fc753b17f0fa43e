using Bench.App.Reports;
using Bench.App.Tests.Reports;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Tests.Comparing;

public sealed class ShardTests
{
    private static readonly ShardPlanner Planner = new(Catalogue.Builtin);
    private static readonly RunPlan Whole = new(Catalogue.Builtin.SelectCases([], new CaseFilter()), "quick", "none");

    [Theory]
    [InlineData(1)]
    [InlineData(3)]
    [InlineData(8)]
    public void Parts_cover_the_plan_once_evenly_and_keep_sizes_together(int count)
    {
        var parts = Enumerable
            .Range(1, count)
            .Select(index => Planner.Apply(Whole, $"{index}/{count}", isWhole: true).Cases)
            .ToList();

        Assert.Equal(
            Whole.Cases.Select(one => one.Label).Order(),
            parts.SelectMany(part => part).Select(one => one.Label).Order()
        );
        Assert.Distinct(parts.SelectMany(part => part.Select(one => one with { SizeBytes = null }).Distinct()));
        Assert.All(parts, part =>
            Assert.InRange(part.Count, 0.7 * Whole.Cases.Count / count, 1.3 * Whole.Cases.Count / count)
        );
    }

    [Fact]
    public void The_split_ignores_the_order_of_names_and_a_resumed_part_is_not_split_again()
    {
        var part = Planner.Apply(Whole, "2/3", isWhole: true);
        var reversed = Planner.Apply(Whole with { Cases = [.. Whole.Cases.Reverse()] }, "2/3", isWhole: true);

        Assert.Equal(part.Cases, reversed.Cases.Reverse());
        Assert.Equal(part.Shard, reversed.Shard);
        Assert.Equal(part, Planner.Apply(part, "2/3", isWhole: false));
        Assert.Equal(part.Cases, Planner.Apply(part with { Cases = Whole.Cases }, null, isWhole: true).Cases);
    }

    [Theory]
    [InlineData("0/2", "I from 1 to N")]
    [InlineData("3/2", "I from 1 to N")]
    [InlineData("2", "as in 2/4")]
    [InlineData("1/999", "Use fewer parts")]
    public void An_impossible_part_is_refused(string typed, string expected) =>
        Assert.Contains(
            expected,
            Assert.Throws<BadInputException>(() => Planner.Apply(Whole, typed, isWhole: true)).Message
        );

    [Fact]
    public void Parts_join_only_on_identical_devices_and_say_which_are_missing()
    {
        var stranger = Part(2, "sha512") with { Runtime = ".NET 10.0.0" };

        var runs = JoinedRun.Of(
            new[] { Part(3, "sha256"), stranger, Part(1, "sha1"), MadeUp.Timed(), Part(1, "md5") }.Select(
                run => new LocatedRun(run, "")
            )
        );

        Assert.Equal([2, 1, 1, 1], runs.Select(run => run.Parts.Count));
        Assert.Equal(["sha1", "sha256"], runs[0].Run.Results.Select(result => result.Case.Algorithm));
        Assert.Contains("part 2 is missing", runs[0].Run.Warnings[0].Text);
    }

    [Fact]
    public void A_joined_run_is_saved_with_its_windows_and_readings_on_one_timeline()
    {
        using var folder = new TempFolder();
        foreach (var index in new[] { 1, 2, 3 })
        {
            var part = Part(index, $"hash-{index}");
            MadeUp.Save(
                part with
                {
                    Windows = [new Window(WindowKind.Load, 0, 20, part.Plan.Cases[0]) { Watts = 10 * index }],
                },
                folder[$"parts/{index}"]
            );
        }

        using (var target = RunFolder.Open(folder["joined"]))
        {
            JoinedRunFiles.Save(Assert.Single(JoinedRun.Of(LocatedRun.At([folder["parts"]]))), target);
        }

        var (run, readings) = (RunFile.Load(folder["joined"]), PowerLog.Read(folder["joined/power.csv"]).ToList());
        Assert.Empty(run.Warnings);
        Assert.Equal(3, run.Windows.Count);
        Assert.All(run.Windows, window =>
            Assert.InRange(
                readings.Last(reading => reading.Seconds < window.EndSeconds).Joules!.Value / 20,
                0.9 * window.Watts!.Value,
                window.Watts.Value
            )
        );
    }

    internal static SavedRun Part(int index, string algorithm)
    {
        var run = MadeUp.Run(MadeUp.Result(algorithm, 1000).Metered());
        return run with
        {
            Plan = run.Plan with { Shard = new Shard(index, 3, "plan") },
            Started = run.Started.AddSeconds(index),
        };
    }
}
