using System.Globalization;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Results;
using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Diagnosers;
using BenchmarkDotNet.Engines;
using BenchmarkDotNet.Environments;
using BenchmarkDotNet.Exporters;
using BenchmarkDotNet.Exporters.Csv;
using BenchmarkDotNet.Exporters.Json;
using BenchmarkDotNet.Jobs;
using BenchmarkDotNet.Loggers;
using BenchmarkDotNet.Parameters;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;
using BenchmarkDotNet.Toolchains;
using BenchmarkDotNet.Toolchains.InProcess.NoEmit;
using BenchmarkDotNet.Toolchains.Results;
using Perfolizer.Mathematics.OutlierDetection;

namespace Bench.App.Reports;

/// <summary>BenchmarkDotNet's own reports, made from the saved iterations so that one set covers every worker and every resumption.</summary>
internal static class BenchmarkDotNetReports
{
    private const string Title = "cryptobench";

    private static readonly SummaryStyle Style = SummaryStyle
        .Default.WithMaxParameterColumnWidth(200)
        .WithCultureInfo(CultureInfo.InvariantCulture);
    private static readonly MemoryDiagnoser Memory = new(new MemoryDiagnoserConfig(displayGenColumns: false));
    private static readonly BuildResult NoBuild = BuildResult.Success(GenerateResult.Success(ArtifactsPaths.Empty, []));

    public static void Write(SavedRun run, string folder)
    {
        var config = ImmutableConfigBuilder.Create(
            ManualConfig
                .CreateEmpty()
                .AddColumnProvider(DefaultColumnProviders.Instance)
                .AddDiagnoser(Memory)
                .WithSummaryStyle(Style)
        );
        var job = BenchmarkDotNet
            .Jobs.Job.Default.WithStrategy(RunStrategy.Monitoring)
            .WithUnrollFactor(1)
            .WithEvaluateOverhead(false)
            .WithGcForce(false)
            .WithToolchain(InProcessNoEmitToolchain.Instance)
            .WithId(run.Plan.Effort);
        var descriptor = new Descriptor(typeof(Workload), typeof(Workload).GetMethod(nameof(Workload.Run))!);
        var reports = run.Results.Select(result =>
            Report(BenchmarkCase.Create(descriptor, job, Parameters(result), config), result)
        );
        var summary = new Summary(
            Title,
            [.. reports],
            HostEnvironmentInfo.GetCurrent(),
            folder,
            "",
            TimeSpan.Zero,
            CultureInfo.InvariantCulture,
            [],
            []
        );

        Export(MarkdownExporter.GitHub, "report-github.md");
        Export(HtmlExporter.Default, "report.html");
        Export(new CsvExporter(CsvSeparator.Comma, Style), "report.csv");
        Export(JsonExporter.FullCompressed, "report-full-compressed.json");

        void Export(IExporter exporter, string name)
        {
            var text = new AccumulationLogger();
            exporter.ExportToLog(summary, text);
            AtomicFile.WriteText(Path.Combine(folder, $"{Title}-{name}"), text.GetLog());
        }
    }

    private static ParameterInstances Parameters(CaseResult result)
    {
        (string Name, object Value)[] columns =
        [
            ("Algorithm", result.Case.Algorithm),
            ("Variant", result.Case.Variant is "" ? "default" : result.Case.Variant),
            ("Operation", result.Case.Operation),
            ("Provider", result.Case.Provider),
            ("Bytes", result.Case.SizeBytes ?? 0),
            ("Threads", result.Case.Threads),
            (
                "Status",
                result.Status.ToString().ToLowerInvariant()
                    + (SecurityMark.Of(result.Facts.Security) is { } mark ? $" ({mark.Word})" : "")
            ),
        ];
        return new ParameterInstances([
            .. columns.Select(
                (column, order) =>
                    new ParameterInstance(
                        new ParameterDefinition(column.Name, false, [], false, column.Value.GetType(), order),
                        column.Value,
                        Style
                    )
            ),
        ]);
    }

    private static BenchmarkReport Report(BenchmarkCase benchmark, CaseResult result)
    {
        var launches = (result.Time?.Launches ?? []).Select(Execution).ToList();
        var metrics = launches
            .TakeLast(1)
            .SelectMany(last => Memory.ProcessResults(new DiagnoserResults(benchmark, last, NoBuild)));
        return new BenchmarkReport(launches.Count > 0, benchmark, NoBuild, NoBuild, launches, [.. metrics]);
    }

    // BenchmarkDotNet takes results only as the lines that its own workers print.
    private static ExecuteResult Execution(Launch launch, int index)
    {
        var actual = launch.Nanoseconds.Select(
            (length, at) =>
                new Measurement(
                    index + 1,
                    IterationMode.Workload,
                    IterationStage.Actual,
                    at + 1,
                    launch.OperationsPerIteration,
                    length
                )
        );
        var measurements = new RunResults(
            [.. actual],
            OutlierMode.RemoveUpper,
            GcStats.Empty,
            ThreadingStats.Empty,
            0
        ).GetAllMeasurements();
        var allocation = string.Create(CultureInfo.InvariantCulture, $"// GC:  0 0 0 {launch.AllocatedBytes:0} 1");
        return new ExecuteResult(
            true,
            0,
            null,
            [.. measurements.Select(measurement => measurement.ToString())],
            [allocation],
            [],
            index + 1
        );
    }
}
