using System.Globalization;
using System.Text.RegularExpressions;
using Bench.App.Import.Traces;
using Bench.App.Running.Attaching;
using Bench.App.Running.Metering;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Tests.Attaching;

public sealed class AttachmentTests
{
    [Theory]
    [InlineData(10_000, 1.0, 3.217, 80e-6, 0.5)]
    [InlineData(1000, 0.5, 41.3, -300e-6, 0.2)]
    [InlineData(50, 2.0, 0.77, 2000e-6, 0.1)]
    [InlineData(10, 4.0, 600.4, 100e-6, 0.1)]
    [InlineData(2, null, 12.9, -50e-6, 0.05)]
    [InlineData(1, null, 33.4, 100e-6, 0.05)]
    public void Joules_are_within_three_percent_with_an_unknown_offset_and_drift(
        double hertz,
        double? window,
        double offset,
        double drift,
        double noise
    )
    {
        for (var seed = 0; seed < (hertz > 100 ? 1 : 6); seed++)
        {
            using var run = new SimulatedRun(window, seed).Sit(..);

            var attached = Attach(run.Run, run.Record(new SimulatedMeter(hertz, offset, drift, noise)));

            AssertNearTruth(attached.Run.Results);
            Assert.Equal(offset, Stated(attached, "offset"), 0.003 + (0.5 / hertz));
            Assert.All(attached.Loads, load =>
                Assert.Equal(load.ClockSeconds, load.MeterSeconds!.Value, 0.02 + (1.2 / hertz))
            );
            Assert.DoesNotContain(
                attached.Run.Warnings.Concat(attached.Run.Results.SelectMany(result => result.Notes)),
                note => note.Code == Note.NoEnergy
            );
        }
    }

    [Theory]
    [InlineData(10, 0.5, 0, false)]
    [InlineData(10, 0, 1, false)]
    [InlineData(1, 0, 0, true)]
    [InlineData(100, 0, 0, true)]
    public void A_meter_that_smooths_repeats_or_counts_is_as_good(
        double hertz,
        double smoothing,
        double hold,
        bool counts
    )
    {
        for (var seed = 0; seed < 3; seed++)
        {
            using var run = new SimulatedRun(null, seed).Sit(..);

            AssertNearTruth(
                Attach(
                    run.Run,
                    run.Record(
                        new SimulatedMeter(hertz, 7.3)
                        {
                            SmoothingSeconds = smoothing,
                            HoldSeconds = hold,
                            CountsJoules = counts,
                        }
                    )
                ).Run.Results
            );
        }
    }

    [Fact]
    public void Loads_that_boost_at_first_are_still_found()
    {
        using var run = new SimulatedRun(3, seed: 1).Sit(..);
        foreach (var window in run.Run.Windows.Where(window => window.Kind != WindowKind.Idle))
        {
            run.Disturb(window.StartSeconds, window.StartSeconds + 0.4, watts: 5);
        }

        var attached = Attach(run.Run, run.Record(new SimulatedMeter(200, 3.217)));

        Assert.Equal(3.217, Stated(attached, "offset"), 0.03);
        Assert.All(attached.Run.Results, result =>
            Assert.Equal(
                1,
                result.Energy!.JoulesPerOp.Value / (SimulatedRun.TrueJoulesPerOp(result.Case) + (5 * 0.4 / 3e6)),
                0.03
            )
        );
    }

    [Fact]
    public void Drift_is_followed_through_a_run_in_which_it_outgrows_the_windows()
    {
        using var run = new SimulatedRun(1, seed: 1, cases: 12).Sit(.., timingSeconds: 40);

        var attached = Attach(run.Run, run.Record(new SimulatedMeter(100, 5, Drift: 3000e-6)));

        AssertNearTruth(attached.Run.Results);
        Assert.Equal(3000, Stated(attached, "drift"), 20.0);
    }

    [Fact]
    public void A_resumed_run_takes_one_recording_or_one_for_each_segment()
    {
        using var run = new SimulatedRun(2, seed: 2, cases: 4).Sit(..2, isInterrupted: true);
        run.Pause(100);
        run.Sit(2..);
        AssertNearTruth(Attach(run.Run, run.Record(new SimulatedMeter(50, 3))).Run.Results);

        var first = Attach(
            run.Run,
            run.Record(new SimulatedMeter(50, 3) { Sees = seconds => seconds < 60 }),
            partial: true
        );
        AttachmentFiles.Save(first, run.Folder);
        Assert.Equal([true, true, false, false], first.Run.Results.Select(result => result.Energy is not null));
        Assert.Contains(ExternalMetering.NotYetAttached, first.Run.Results[3].Notes);

        var second = Attach(
            first.Run,
            run.Record(new SimulatedMeter(50, 3) { Sees = seconds => seconds > 60 }),
            partial: true
        );
        AttachmentFiles.Save(second, run.Folder);
        AssertNearTruth(RunFile.Load(run.Folder.Path).Results);
        var log = PowerLog.Read(run.Folder[RunFolder.PowerLogName]).ToList();
        Assert.True(log[0].Seconds < 1 && log[^1].Seconds > 120);
    }

    [Theory]
    [InlineData(100, 1.0)]
    [InlineData(1, null)]
    public void A_recording_of_another_run_is_refused(double hertz, double? window)
    {
        using var run = new SimulatedRun(window, seed: 0).Sit(..);
        for (var seed = 1; seed <= 8; seed++)
        {
            using var other = new SimulatedRun(window, seed).Sit(..);

            Assert.Contains("something else", Refusal(run.Run, other.Record(new SimulatedMeter(hertz, 4))));
        }
    }

    [Theory]
    [InlineData(100, 2.0, 1.8)]
    [InlineData(1, null, 4)]
    public void So_is_one_with_the_same_markers(double hertz, double? window, double timingSeconds)
    {
        using var run = new SimulatedRun(window, seed: 3).Sit(..);
        using var other = new SimulatedRun(window, seed: 3).Sit(.., timingSeconds: timingSeconds);

        Assert.Contains("another run", Refusal(run.Run, other.Record(new SimulatedMeter(hertz, 4))));
    }

    [Theory]
    [InlineData(0)]
    [InlineData(2)]
    public void So_are_a_level_line_and_noise(double noise)
    {
        using var run = new SimulatedRun(1, seed: 4).Sit(..);
        using var idle = new SimulatedRun(1, seed: 4);
        idle.Pause(1000);

        Assert.Contains("something else", Refusal(run.Run, idle.Record(new SimulatedMeter(20, 0, Noise: noise))));
    }

    [Fact]
    public void So_is_a_square_wave_whose_period_some_runs_markers_happen_to_have()
    {
        using var blinking = new SimulatedRun(1, seed: 0);
        blinking.Pause(18);
        for (var second = -4; second < 20; second++)
        {
            blinking.Disturb(second, second + 0.5, watts: 6);
        }

        var recording = blinking.Record(new SimulatedMeter(100, 3, Noise: 0));

        Assert.All(Enumerable.Range(100, 40), seed =>
        {
            using var run = new SimulatedRun(1, seed, cases: 1).Sit(..);
            Assert.Contains("something else", Refusal(run.Run, recording));
        });
    }

    [Fact]
    public void A_recording_that_starts_late_or_stops_early_is_said_to_cover_a_part()
    {
        using var run = new SimulatedRun(2, seed: 5).Sit(..);
        var middle = run.Run.Windows.Single(window => window.Case == run.Cases[1]).StartSeconds + 1;

        Assert.Contains(
            "covers only part of the run: 1 of its 3 cases",
            Refusal(run.Run, run.Record(new SimulatedMeter(50, 3) { Sees = seconds => seconds < middle }))
        );
        Assert.Contains(
            "covers only part of the run: 1 of its 3 cases",
            Refusal(run.Run, run.Record(new SimulatedMeter(50, 3) { Sees = seconds => seconds > middle }))
        );
        Assert.Contains(
            "covers only part of the run",
            Refusal(run.Run, run.Record(new SimulatedMeter(50, 3) { Sees = seconds => Math.Abs(seconds - middle) < 3 }))
        );
    }

    [Fact]
    public void A_meter_too_slow_for_the_markers_is_told_what_window_it_needs()
    {
        using var run = new SimulatedRun(1, seed: 6).Sit(..);

        Assert.Contains("--window 24", Refusal(run.Run, run.Record(new SimulatedMeter(0.5, 3))));
    }

    [Fact]
    public void A_given_offset_is_used_and_a_wrong_one_is_corrected()
    {
        using var run = new SimulatedRun(2, seed: 7).Sit(..);
        var path = run.Record(new SimulatedMeter(100, 6.5));

        AssertNearTruth(Attach(run.Run, path, offset: 6.55).Run.Results);
        Assert.Equal(6.55, Stated(Attach(run.Run, path, offset: 6.55), "offset"));
        Assert.Matches(@"run's start 6\.(5|49)", Refusal(run.Run, path, offset: -6.5));
    }

    [Fact]
    public void A_gap_or_a_window_that_is_longer_by_the_meter_costs_only_its_own_case()
    {
        using var run = new SimulatedRun(4, seed: 8, cases: 5).Sit(..);
        var loads = run.Run.Windows.Where(window => window.Kind == WindowKind.Load).ToList();
        run.Disturb(loads[3].EndSeconds, loads[3].EndSeconds + 0.4, watts: 3);

        var results = Attach(
            run.Run,
            run.Record(
                new SimulatedMeter(100, 2) { Sees = seconds => Math.Abs(seconds - loads[1].StartSeconds - 2) > 0.4 }
            )
        ).Run.Results;

        AssertNearTruth([results[0], results[2], results[4]]);
        Assert.All([results[1], results[3]], result => Assert.Null(result.Energy));
        Assert.Contains("no readings for 0.8", Assert.Single(results[1].Notes).Text);
        Assert.Matches(@"4\.[34]\d* s by the meter and 4 s by the clock", Assert.Single(results[3].Notes).Text);
    }

    [Fact]
    public void A_blip_beside_one_of_two_cases_does_not_make_it_another_recording()
    {
        using var run = new SimulatedRun(4, seed: 8, cases: 2).Sit(..);
        var start = run.Run.Windows.First(window => window.Kind == WindowKind.Load).StartSeconds;
        run.Disturb(start - 0.8, start - 0.55, watts: 12);

        var results = Attach(run.Run, run.Record(new SimulatedMeter(8, 2))).Run.Results;

        Assert.Null(results[0].Energy);
        AssertNearTruth([results[1]]);
    }

    [Fact]
    public void Attaching_again_keeps_the_replaced_figures_and_readings()
    {
        using var run = new SimulatedRun(2, seed: 9).Sit(..);
        var first = Attach(run.Run, run.Record(new SimulatedMeter(50, 3)));
        AttachmentFiles.Save(first, run.Folder);
        string[] names = [RunFile.Name, ResultsCsv.Name, RunFolder.PowerLogName];
        var before = Array.ConvertAll(names, name => File.ReadAllText(run.Folder[name]));

        var second = Attach(first.Run, run.Record(new SimulatedMeter(20, 8)));
        var backup = AttachmentFiles.Save(second, run.Folder);

        Assert.Equal(before, names.Select(name => File.ReadAllText(Path.Combine(backup, name))));
        Assert.All(names.Zip(before), pair => Assert.NotEqual(pair.Second, File.ReadAllText(run.Folder[pair.First])));
        Assert.Single(second.Run.Warnings, note => note.Code == AttachNotes.Alignment);
    }

    [Fact]
    public void A_run_without_markers_is_told_how_to_get_them()
    {
        using var run = new SimulatedRun(2, seed: 10).Sit(..);

        Assert.Contains(
            "--energy external",
            Refusal(run.Run with { Windows = [] }, run.Record(new SimulatedMeter(10, 1)))
        );
    }

    private static Attachment Attach(SavedRun run, string path, double? offset = null, bool partial = false) =>
        Attachment.Of(
            run,
            TraceFormats.Open(path, new TraceOptions()),
            offset,
            partial,
            TestContext.Current.CancellationToken
        );

    private static string Refusal(SavedRun run, string path, double? offset = null) =>
        Assert.Throws<BadInputException>(() => Attach(run, path, offset)).Message;

    private static double Stated(Attachment attached, string name) =>
        double.Parse(
            Regex
                .Match(attached.Run.Warnings.First(note => note.Code == AttachNotes.Alignment).Text, name + @" (\S+)")
                .Groups[1]
                .Value,
            CultureInfo.InvariantCulture
        );

    private static void AssertNearTruth(IReadOnlyList<CaseResult> results) => Assert.All(results, result =>
        {
            Assert.True(result.Energy is not null, string.Join(' ', result.Notes));
            Assert.InRange(result.Energy.JoulesPerOp.Value / SimulatedRun.TrueJoulesPerOp(result.Case), 0.97, 1.03);
        });
}
