using System.ComponentModel;
using System.Diagnostics;
using System.Globalization;
using Bench.App.Running.Benchmarking;
using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.App.Running.Workers;

/// <summary>Starts this program again as a worker, and knows how long one may stay silent.</summary>
internal static class WorkerLauncher
{
    public const string TimeoutVariable = "CRYPTOBENCH_WORKER_TIMEOUT";

    /// <summary>A command to put in front of the worker's, such as an emulator or a profiler.</summary>
    private const string PrefixVariable = "CRYPTOBENCH_WORKER_PREFIX";

    public static bool HasPrefix => Prefix().Any();

    /// <summary>What starts this program again.</summary>
    public static string[] Command => [.. Prefix(), .. OwnCommand()];

    /// <param name="otherBuild">What starts another build of this program instead.</param>
    public static Process Start(bool noIntrinsics, IReadOnlyList<string>? otherBuild = null, bool isTuned = true)
    {
        string[] command = [.. otherBuild is null ? Command : Prefix().Concat(otherBuild), Worker.Argument];
        var start = new ProcessStartInfo(command[0], command[1..])
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
        };

        WorkerSettings.ApplyTo(start.Environment, noIntrinsics, isTuned);

        // A killed process would leave its diagnostics socket in the temporary folder; a profiler in the prefix needs that socket.
        start.Environment.TryAdd("DOTNET_EnableDiagnostics", HasPrefix ? "1" : "0");

        try
        {
            return Process.Start(start)!;
        }
        catch (Win32Exception error)
        {
            throw new BadInputException(
                $"Cannot start a worker: {error.Message.TrimEnd('.')}. Check {PrefixVariable}, which an emulator needs and nothing else does.",
                error
            );
        }
    }

    /// <summary>Generous: one call of the slowest cipher takes a microsecond a byte, and a prime search has a long tail.</summary>
    public static TimeSpan Timeout(Catalogue catalogue, BenchCase benchCase)
    {
        if (Environment.GetEnvironmentVariable(TimeoutVariable) is not { Length: > 0 } text)
        {
            return TimeSpan.FromSeconds(
                (catalogue.Resolve(benchCase).Operation.HasVariableCost ? 600 : 30)
                    + (4e-6 * (benchCase.SizeBytes ?? 0) * benchCase.Threads)
            );
        }

        return double.TryParse(text, CultureInfo.InvariantCulture, out var seconds) && seconds is >= 2 and <= 1e6
            ? TimeSpan.FromSeconds(seconds)
            : throw new BadInputException(
                $"{TimeoutVariable} is '{text}'. Set it to a number of seconds from 2 up, or unset it."
            );
    }

    private static IEnumerable<string> Prefix() =>
        System.CommandLine.Parsing.CommandLineParser.SplitCommandLine(
            Environment.GetEnvironmentVariable(PrefixVariable) ?? ""
        );

    private static string[] OwnCommand()
    {
        // An installed tool has no executable beside its assemblies: its launcher lies elsewhere.
        var host = Environment.ProcessPath!;
        var beside = Path.Combine(
            AppContext.BaseDirectory,
            OperatingSystem.IsWindows() ? "cryptobench.exe" : "cryptobench"
        );
        return Path.GetFileNameWithoutExtension(host).Equals("dotnet", StringComparison.OrdinalIgnoreCase)
            ? [host, Path.Combine(AppContext.BaseDirectory, "cryptobench.dll")]
            : [File.Exists(beside) ? beside : host];
    }
}
