using System.Text.Json;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Importing;

/// <summary>What is read of BenchmarkDotNet's full JSON export, under its own names.</summary>
internal sealed record BenchmarkDotNetExport(
    string? Title,
    ExportedHost? HostEnvironmentInfo,
    IReadOnlyList<ExportedBenchmark?>? Benchmarks
)
{
    public const string Cure = "Export it again with --exporters fulljson.";

    private const long MaxBytes = 512L << 20;
    private const int HeadLength = 4096;

    private static readonly JsonSerializerOptions Options = new()
    {
        AllowTrailingCommas = true,
        ReadCommentHandling = JsonCommentHandling.Skip,
    };

    public static bool IsOne(string file)
    {
        using var reader = new StreamReader(file);
        var head = new char[HeadLength];
        var text = new string(head, 0, reader.ReadBlock(head));
        return text.Contains($"\"{nameof(HostEnvironmentInfo)}\"", StringComparison.Ordinal)
            || text.Contains($"\"{nameof(Benchmarks)}\":", StringComparison.Ordinal);
    }

    public static BenchmarkDotNetExport Read(string file)
    {
        if (new FileInfo(file).Length > MaxBytes)
        {
            throw new BadInputException($"'{file}' is over the limit of 512 MiB. Export fewer benchmarks.");
        }

        try
        {
            var export = JsonSerializer.Deserialize<BenchmarkDotNetExport>(File.ReadAllText(file), Options);
            return (export is null ? "it is empty" : export.FindFault()) is { } fault
                ? throw new BadInputException($"'{file}' is not BenchmarkDotNet's full JSON: {fault}. {Cure}")
                : export!;
        }
        catch (JsonException error)
        {
            throw new BadInputException(
                $"'{file}' is damaged at {error.Path}, line {error.LineNumber + 1}. {Cure}",
                error
            );
        }
    }

    private string? FindFault() =>
        this switch
        {
            { HostEnvironmentInfo: null } => "it names no host",
            { Benchmarks: null or [] } => "it has no benchmarks",
            _ => Benchmarks.Select(FindFault).FirstOrDefault(fault => fault is not null),
        };

    private static string? FindFault(ExportedBenchmark? benchmark) =>
        benchmark switch
        {
            not { Type.Length: > 0, Method.Length: > 0 } => "a benchmark has no name",
            { Measurements: null } => "it has no measurements, as in a brief export",
            _ when !benchmark.Measurements.All(row => row is { Operations: > 0, Nanoseconds: >= 0 and < 1e18 }) =>
                $"a measurement of {PlainText.Of(benchmark.Method)} has no operations or no time",
            _ => null,
        };
}

internal sealed record ExportedHost(
    string? BenchmarkDotNetVersion,
    string? OsVersion,
    string? ProcessorName,
    int? LogicalCoreCount,
    string? RuntimeVersion,
    string? Architecture
);

/// <param name="Parameters">As <c>a=1&amp;b=2</c>, with long values cut short.</param>
/// <param name="FullName">Ends with the parameters in full, as <c>(a: 1, b: 2)</c>.</param>
internal sealed record ExportedBenchmark(
    string? DisplayInfo,
    string? Namespace,
    string Type,
    string Method,
    string? MethodTitle,
    string? Parameters,
    string? FullName,
    ExportedMemory? Memory,
    IReadOnlyList<ExportedMeasurement> Measurements,
    IReadOnlyList<ExportedMetric?>? Metrics
)
{
    /// <summary>The job's id and settings, from the display text: <c>Type.Method: JOB [parameters]</c>.</summary>
    public string Job()
    {
        var afterMethod = (DisplayInfo ?? "").Split($".{MethodTitle ?? Method}: ", 2).ElementAtOrDefault(1) ?? "";
        return afterMethod.Split(" [", 2)[0];
    }

    public ExportedMetric? Metric(string id) =>
        Metrics?.FirstOrDefault(metric =>
            metric?.Descriptor?.Id == id && metric.Value is { } value && double.IsFinite(value)
        );
}

internal sealed record ExportedMemory(long? BytesAllocatedPerOperation);

internal sealed record ExportedMeasurement(
    string? IterationMode,
    string? IterationStage,
    int LaunchIndex,
    long Operations,
    double? Nanoseconds
);

internal sealed record ExportedMetric(double? Value, ExportedDescriptor? Descriptor);

/// <summary>The last two are the energy diagnoser's own.</summary>
internal sealed record ExportedDescriptor(string? Id, string? Boundary, string? Warnings);
