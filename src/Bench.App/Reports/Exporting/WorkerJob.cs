using System.Globalization;
using Bench.Core.Results;
using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Jobs;
using BenchmarkDotNet.Running;
using Perfolizer.Mathematics.OutlierDetection;

namespace Bench.App.Reports.Exporting;

/// <summary>How a run's workers timed, in the terms of a BenchmarkDotNet job.</summary>
internal sealed class WorkerJob(SavedRun run)
{
    public Job Job { get; } =
        Job
            .Default.WithEvaluateOverhead(false)
            .WithGcForce(false)
            .WithOutlierMode(OutlierMode.DontRemove)
            .WithId(run.Plan.Effort);

    /// <summary>All of a job's columns. BenchmarkDotNet would fill those that do not apply with its defaults.</summary>
    public IEnumerable<IColumn> Columns(Func<BenchmarkCase, CaseResult> resultOf) =>
        JobCharacteristicColumn.AllColumns.Select(column => new TextColumn(column.ColumnName, benchmark =>
            Setting(column.ColumnName, resultOf(benchmark))
        )
        {
            Category = ColumnCategory.Job,
        });

    private string? Setting(string characteristic, CaseResult result) =>
        characteristic switch
        {
            nameof(Job) => run.Plan.Effort,
            nameof(InfrastructureMode.Toolchain) => "cryptobench worker",
            nameof(EnvironmentMode.Runtime) => run.Runtime,
            nameof(EnvironmentMode.Platform) => SavedEnvironment.ArchitectureOf(run),
            nameof(EnvironmentMode.Jit) => nameof(BenchmarkDotNet.Environments.Jit.RyuJit),
            nameof(EnvironmentMode.Affinity) => run.Plan.Cores,
            nameof(EnvironmentMode.PowerPlanMode) => "unchanged",
            nameof(EnvironmentMode.EnvironmentVariables) => Variables(),
            nameof(GcMode.Concurrent) => Switch("DOTNET_gcConcurrent"),
            nameof(GcMode.Server) => Switch("DOTNET_gcServer"),
            nameof(GcMode.Force) or nameof(AccuracyMode.EvaluateOverhead) => bool.FalseString,
            nameof(AccuracyMode.OutlierMode) => nameof(OutlierMode.DontRemove),
            nameof(RunMode.UnrollFactor) => "1",
            nameof(RunMode.WarmupCount) => "until compiled",
            nameof(RunMode.LaunchCount) => result.Time?.Launches.Count.ToString(CultureInfo.InvariantCulture),
            _ => null,
        };

    private string? Variables() =>
        run.Invocation is { RuntimeSettings: var settings }
            ? string.Join(',', settings.Select(setting => $"{setting.Key}={setting.Value}"))
            : null;

    private string? Switch(string variable) =>
        run.Invocation?.RuntimeSettings.GetValueOrDefault(variable) switch
        {
            "0" => bool.FalseString,
            "1" => bool.TrueString,
            _ => null,
        };
}
