using BenchmarkDotNet.Attributes;
using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Jobs;
using BenchmarkDotNet.Loggers;
using BenchmarkDotNet.Running;
using BenchmarkDotNet.Toolchains.InProcess.Emit;

namespace Bench.Energy.Tests.Diagnosing;

public sealed class NoSourceTests
{
    [Fact]
    public void The_summary_keeps_its_times_and_gives_the_reason()
    {
        using var folder = new TempFolder();
        var log = new AccumulationLogger();
        var config = ManualConfig
            .CreateEmpty()
            .AddLogger(log)
            .AddColumnProvider(DefaultColumnProviders.Instance)
            .WithArtifactsPath(folder.Path)
            .AddJob(Job.Dry.WithToolchain(InProcessEmitToolchain.DontLogOutput).DontEnforcePowerPlan());

        BenchmarkRunner.Run<Misnamed>(config);

        Assert.Matches(@"\| Next +\| +[\d.,]+ \S+ +\|.*\| There is no energy source 'batery' +\|", log.GetLog());
        Assert.Contains(
            "No joules. There is no energy source 'batery'. Use one of: auto,",
            log.GetLog(),
            StringComparison.Ordinal
        );
    }

    [Fact]
    public void Metering_an_action_throws_the_reason_without_naming_a_command_line_option()
    {
        using var folder = new TempFolder();
        folder.Write("type", "Battery\n");
        folder.Write("status", "Discharging\n");

        var error = Assert.Throws<EnergySourceException>(() =>
            Joulemeter.Measure(() => { }, $"battery:{folder.Path}", TestContext.Current.CancellationToken)
        );

        Assert.Contains("BENCH_ENERGY_SOURCE", error.Message, StringComparison.Ordinal);
        Assert.DoesNotContain("--energy", error.Message, StringComparison.Ordinal);
    }

    [EnergyDiagnoser("batery")]
    public class Misnamed
    {
        private int count;

        [Benchmark]
        public int Next() => ++count;
    }
}
