using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Bench.Core.Primitives;
using BenchmarkDotNet.ConsoleArguments;
using BenchmarkDotNet.Jobs;
using BenchmarkDotNet.Toolchains.InProcess.Emit;

namespace Bench.App.Running.Switching;

/// <summary>Where the benchmarks run. A process of their own needs their project, which only a clone has.</summary>
internal sealed partial class ToolchainChoice(CommandLineOptions options, string folder)
{
    // The usual five minutes are too few for the windows of a battery gauge.
    private static readonly TimeSpan InProcessTimeout = TimeSpan.FromDays(1);

    private readonly string? clone = FindClone(folder);

    public string Explanation =>
        IsInProcess
            ? "The benchmarks run in this process, so one can affect how the next is compiled."
                + (clone is null ? " In a clone's folder, each gets its own process." : "")
            : $"Each benchmark gets its own process, built from the source in {clone}. --inProcess skips the build.";

    private bool IsInProcess => options.RunInProcess || clone is null;

    /// <summary>Changes every job that the arguments make.</summary>
    public Job Mutator()
    {
        var job = Job.Default.DontEnforcePowerPlan();
        var placed = IsInProcess
            ? job.WithToolchain(new InProcessEmitToolchain(InProcessTimeout, logOutput: true))
            : job;
        return placed.AsMutator();
    }

    public void ThrowIfImpossible()
    {
        if (options.Runtimes.FirstOrDefault(runtime => !CoreRuntime().IsMatch(runtime)) is { } other)
        {
            throw new BadInputException(
                $"--runtimes takes net8.0 or later, not '{PlainText.Of(other)}'. The catalogue needs .NET 8, "
                    + "and the jobs for NativeAOT, Mono and WebAssembly restore packages from feeds of their own."
            );
        }

        if (IsInProcess && OptionNeedingBuild() is { } option)
        {
            throw new BadInputException(
                $"{option} needs a process that BenchmarkDotNet builds from the source, with the .NET SDK. "
                    + (
                        clone is null
                            ? "There is no source here: run it in a clone of Crypto.Bench."
                            : "Leave out --inProcess."
                    )
            );
        }

        if (options.UseDisassemblyDiagnoser && !HasDisassembler())
        {
            throw new BadInputException(
                "On ARM64 --disasm needs Capstone, which the packaged program leaves out. "
                    + "Use the clone's own: dotnet run --project src/Bench.App -- bdn …"
            );
        }
    }

    // BenchmarkDotNet searches from the current folder too.
    private static string? FindClone(string? folder) =>
        folder is null || File.Exists(Path.Combine(folder, "src", "Bench.Benchmarks", "Bench.Benchmarks.csproj"))
            ? folder
            : FindClone(Path.GetDirectoryName(folder));

    private static bool HasDisassembler() =>
        RuntimeInformation.ProcessArchitecture != Architecture.Arm64
        || NativeLibrary.TryLoad("capstone", typeof(Job).Assembly, null, out _);

    [GeneratedRegex(@"^net([89]|[1-9][0-9])\.0", RegexOptions.IgnoreCase | RegexOptions.CultureInvariant)]
    private static partial Regex CoreRuntime();

    // In process these would fail, or be ignored without a word.
    private string? OptionNeedingBuild() =>
        options switch
        {
            _ when options.Runtimes.Any() => "--runtimes",
            _ when options.EnvironmentVariables.Any() => "--envVars",
            _ when options.CoreRunPaths.Any() => "--coreRun",
            { UseDisassemblyDiagnoser: true } => "--disasm",
            { Profiler.Length: > 0 } => "--profiler",
            { CliPath: not null } => "--cli",
            { Platform: not null } => "--platform",
            _ => null,
        };
}
