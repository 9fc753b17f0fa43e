using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Importing;

/// <summary>Reads BenchmarkDotNet's full JSON as runs, one for each job.</summary>
internal static partial class BenchmarkDotNetImport
{
    public const string ImportedNote = "imported";

    private const string Unknown = "unknown";

    /// <summary>The full exports in a folder of BenchmarkDotNet's, the latest first.</summary>
    public static IReadOnlyList<string> FilesIn(string folder) =>
        [
            .. new[] { folder, Path.Combine(folder, "results") }
                .Where(Directory.Exists)
                .SelectMany(place => Directory.EnumerateFiles(place, "*-report-full*.json"))
                .OrderByDescending(File.GetLastWriteTimeUtc)
                .ThenBy(file => file, StringComparer.Ordinal),
        ];

    /// <summary>Each class has its own file, so files from one host are joined. The first with a case wins.</summary>
    public static IReadOnlyList<SavedRun> Read(IEnumerable<string> files) =>
        [.. files.SelectMany(Jobs).GroupBy(job => (job.Host, job.Name)).Select(parts => Join([.. parts]))];

    private static IEnumerable<ImportedJob> Jobs(string file)
    {
        var export = BenchmarkDotNetExport.Read(file);
        foreach (var benchmarks in export.Benchmarks!.GroupBy(benchmark => benchmark!.Job()))
        {
            var results = benchmarks.Select(benchmark => ImportedCase.Of(benchmark!)).ToList();
            if (results.GroupBy(result => result.Case).FirstOrDefault(same => same.Count() > 1) is { } twins)
            {
                throw new BadInputException(
                    $"'{file}' has two benchmarks called '{PlainText.Of(twins.Key.Label)}' in one job. "
                        + "Give their parameters different texts, and run them again."
                );
            }

            yield return new ImportedJob(
                file,
                export.HostEnvironmentInfo!,
                benchmarks.Key,
                Started(export, file),
                results
            );
        }
    }

    private static SavedRun Join(List<ImportedJob> parts)
    {
        var (file, host, job, _, _) = parts[0];
        var results = parts.SelectMany(part => part.Results).DistinctBy(result => result.Case).ToList();
        var boundary = results.Select(result => result.Energy?.Boundary).FirstOrDefault(name => name is not null);
        var architecture = host.Architecture?.ToLowerInvariant() ?? Unknown;
        var runtime = JobRuntime().Match(job) is { Success: true } named ? named.Groups[1].Value : host.RuntimeVersion;
        var run = new SavedRun
        {
            FormatVersion = SavedRun.CurrentFormat,
            Started = parts.Min(part => part.Started),
            Device = new DeviceRecord(
                Model: null,
                host.ProcessorName ?? Unknown,
                host.LogicalCoreCount ?? 0,
                host.OsVersion ?? Unknown,
                architecture,
                architecture
            ),
            Runtime = runtime?.Split(" (")[0] ?? Unknown,
            Libraries = new Dictionary<string, string> { ["BenchmarkDotNet"] = host.BenchmarkDotNetVersion ?? Unknown },
            Conditions = new Dictionary<string, string> { ["job"] = job },
            Plan = new RunPlan([.. results.Select(result => result.Case)], $"job {job.Split('(')[0]}", Unknown),
            EnergySource = boundary is null ? null : new SourceRecord("BenchmarkDotNet's export", Unknown, boundary),
            Results = results,
            Windows = [],
            Warnings =
            [
                new Note(
                    ImportedNote,
                    "Read from BenchmarkDotNet's JSON. Each time is its Mean, which can be higher than the "
                        + "undisturbed time that `run` reports. The device's conditions were not recorded."
                ),
            ],
        };
        return RunConsistency.FindFault(run) is { } fault
            ? throw new BadInputException(
                $"'{file}' is damaged: {PlainText.Printable(fault)}. {BenchmarkDotNetExport.Cure}"
            )
            : run;
    }

    // The title ends with the local time, without its zone.
    private static DateTimeOffset Started(BenchmarkDotNetExport export, string file) =>
        DateTimeOffset.TryParseExact(
            string.Join('-', (export.Title ?? "").Split('-').TakeLast(2)),
            "yyyyMMdd-HHmmss",
            CultureInfo.InvariantCulture,
            DateTimeStyles.AssumeLocal,
            out var started
        )
            ? started
            : File.GetLastWriteTimeUtc(file);

    [GeneratedRegex(@"[( ]Runtime=([^,)]+)")]
    private static partial Regex JobRuntime();

    private sealed record ImportedJob(
        string File,
        ExportedHost Host,
        string Name,
        DateTimeOffset Started,
        List<CaseResult> Results
    );
}
