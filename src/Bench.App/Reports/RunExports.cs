using Bench.App.Output;
using Bench.App.Reports.Exporting;
using Bench.Core.Results;

namespace Bench.App.Reports;

/// <summary>A run's files for other programs: <c>results.csv</c> and <c>bdn/</c>. Neither can fail a command.</summary>
internal static class RunExports
{
    // BenchmarkDotNet's exporters cannot be cancelled.
    private static readonly TimeSpan Timeout = TimeSpan.FromMinutes(2);

    /// <returns>False, after a warning, if one could not be written.</returns>
    public static bool TryWrite(SavedRun run, RunFolder folder, CancellationToken interrupted)
    {
        var hasTable = DerivedOutput.TryWrite(() => folder.SaveTable(run));
        return TryExport(() => BenchmarkDotNetReports.Write(run, folder["bdn"]), Timeout, interrupted) && hasTable;
    }

    public static bool TryExport(Action export, TimeSpan timeout, CancellationToken interrupted)
    {
        try
        {
            Task.Run(export, interrupted).WaitAsync(timeout, interrupted).GetAwaiter().GetResult();
            return true;
        }
        catch (Exception error) when (error is not OperationCanceledException)
        {
            Console.Error.WriteLine($"warning: BenchmarkDotNet's reports were not written. {error.Message}");
            return false;
        }
    }
}
