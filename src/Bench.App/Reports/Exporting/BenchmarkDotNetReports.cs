using System.Globalization;
using System.Reflection.Emit;
using Bench.Benchmarks;
using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Energy.Diagnosing;
using BenchmarkDotNet.Columns;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Engines;
using BenchmarkDotNet.Exporters;
using BenchmarkDotNet.Exporters.Csv;
using BenchmarkDotNet.Exporters.Json;
using BenchmarkDotNet.Loggers;
using BenchmarkDotNet.Parameters;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;
using BenchmarkDotNet.Toolchains;
using BenchmarkDotNet.Toolchains.Results;
using Perfolizer.Mathematics.OutlierDetection;
using Perfolizer.Metrology;

namespace Bench.App.Reports.Exporting;

/// <summary>A saved run's iterations in BenchmarkDotNet's formats, for the tools that read those.</summary>
internal static class BenchmarkDotNetReports
{
    private const string Title = "cryptobench";

    private static readonly BuildResult NoBuild = BuildResult.Success(GenerateResult.Success(ArtifactsPaths.Empty, []));

    /// <summary>Wide enough for any case's id, which would be cut to 20 characters.</summary>
    public static SummaryStyle Style { get; } =
        SummaryStyle.Default.WithMaxParameterColumnWidth(200).WithCultureInfo(CultureInfo.InvariantCulture);

    public static void Write(SavedRun run, string folder)
    {
        var results = new Dictionary<BenchmarkCase, CaseResult>(ReferenceEqualityComparer.Instance);
        var worker = new WorkerJob(run);
        var style = Style.WithSizeUnit(SizeUnit.B);
        var config = ImmutableConfigBuilder.Create(
            ManualConfig
                .CreateEmpty()
                .AddColumnProvider(DefaultColumnProviders.Descriptor)
                .AddColumn([.. worker.Columns(benchmark => results[benchmark])])
                .AddColumnProvider(
                    DefaultColumnProviders.Statistics,
                    DefaultColumnProviders.Params,
                    DefaultColumnProviders.Metrics
                )
                .AddColumn([.. EnergyColumn.All, NotesColumn(benchmark => results[benchmark])])
                .WithSummaryStyle(style)
        );
        foreach (var result in run.Results)
        {
            results[BenchmarkCase.Create(Method(result), worker.Job, Parameters(result), config)] = result;
        }

        var summary = new Summary(
            Title,
            [.. results.Select(pair => Report(pair.Key, pair.Value))],
            new SavedEnvironment(run),
            folder,
            "",
            TimeSpan.Zero,
            CultureInfo.InvariantCulture,
            [],
            []
        );

        Export(MarkdownExporter.GitHub, "report-github.md");
        Export(HtmlExporter.Default, "report.html");
        Export(new CsvExporter(CsvSeparator.Comma, style), "report.csv");
        Export(new JsonWithMemory(results), "report-full-compressed.json");

        void Export(IExporter exporter, string name)
        {
            var text = new AccumulationLogger();
            exporter.ExportToLog(summary, text);
            AtomicFile.WriteText(Path.Combine(folder, $"{Title}-{name}"), text.GetLog());
        }
    }

    private static TextColumn NotesColumn(Func<BenchmarkCase, CaseResult> resultOf) =>
        new("Notes", benchmark => string.Join(' ', resultOf(benchmark).Notes.Select(note => note.Code).Distinct()))
        {
            Legend = "The codes of the case's notes; report.md has their text",
        };

    // The exporters take the name from a method, which is never called.
    private static Descriptor Method(CaseResult result) =>
        new(typeof(Workload), new DynamicMethod(CatalogueConfig.MethodName(result.Case.Operation), null, null));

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
            ("Status", TextColumn.Status(result)),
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
        return new BenchmarkReport(
            launches.Count > 0,
            benchmark,
            NoBuild,
            NoBuild,
            launches,
            [.. SavedMetric.Of(result)]
        );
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

        // An iteration is so short that one with a collection in it would count as an outlier.
        var results = new RunResults([.. actual], OutlierMode.DontRemove, GcStats.Empty, ThreadingStats.Empty, 0);
        var lines = results.GetAllMeasurements().Select(measurement => measurement.ToString());
        return new ExecuteResult(true, 0, null, [.. lines], [], [], index + 1);
    }

    /// <summary>The memory diagnoser's section, with only what the workers counted.</summary>
    private sealed class JsonWithMemory(Dictionary<BenchmarkCase, CaseResult> results) : JsonExporterBase
    {
        protected override IReadOnlyDictionary<string, object> GetDataToSerialize(BenchmarkReport report)
        {
            var fields = base.GetDataToSerialize(report).ToDictionary();
            if (results[report.BenchmarkCase].Time is { } time)
            {
                var memory = new Dictionary<string, long>
                {
                    ["TotalOperations"] = SavedMetric.Operations(time),
                    ["BytesAllocatedPerOperation"] = (long)time.AllocatedBytes,
                };
                if (SavedMetric.Collections(time) is { } collections)
                {
                    memory["Gen0Collections"] = collections;
                }

                fields["Memory"] = memory.ToDictionary(field => field.Key, field => (object)field.Value);
            }

            return fields;
        }
    }
}
