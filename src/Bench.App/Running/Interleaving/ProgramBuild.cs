using System.ComponentModel;
using System.Diagnostics;
using System.Text.Json;
using Bench.App.Output;
using Bench.App.Running.OwnCode;
using Bench.App.Running.Workers;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running.Interleaving;

/// <summary>What a build says of itself.</summary>
internal sealed record BuildIdentity(
    DeviceRecord Device,
    string Runtime,
    IReadOnlyDictionary<string, string> Libraries,
    string? Commit = null
);

/// <summary>A copy of this program, perhaps of another version, whose workers can be started.</summary>
/// <param name="Command">The program with any arguments that come before ours; null for this one.</param>
internal sealed record ProgramBuild(IReadOnlyList<string>? Command, BuildIdentity Identity)
{
    public const string DescribeVerb = "internal-describe";

    private static readonly TimeSpan Timeout = TimeSpan.FromSeconds(60);

    private static readonly string[] Names =
    [
        OperatingSystem.IsWindows() ? "cryptobench.exe" : "cryptobench",
        "cryptobench.dll",
    ];

    /// <summary>Set where the builds differ in the user's code, not in the program.</summary>
    public UserCode? Code { get; private init; }

    public Catalogue Catalogue => Code?.Catalogue ?? Catalogue.Builtin;

    /// <summary>This program with one build of a plug-in or a library.</summary>
    public static ProgramBuild With(UserCode code) => new(Command: null, ThisOne()) { Code = code };

    public static bool IsProgram(string path) =>
        Names.Contains(Path.GetFileName(path), StringComparer.OrdinalIgnoreCase);

    /// <param name="path">The folder that holds the program, or the program.</param>
    public static ProgramBuild At(string path)
    {
        var program = (Directory.Exists(path) ? Names.Select(name => Path.Combine(path, name)) : [path]).FirstOrDefault(
            File.Exists
        );
        if (program is null || !IsProgram(program))
        {
            throw new BadInputException(
                $"There is no build at '{path}'. --interleave takes folders that hold {Names[0]} or {Names[1]}, two "
                    + "plug-ins, or two libraries as ID=LIBRARY; for saved runs, leave it out."
            );
        }

        string[] command = program.EndsWith(".dll", StringComparison.OrdinalIgnoreCase)
            ? [DotnetHost(), Path.GetFullPath(program)]
            : [Path.GetFullPath(program)];
        try
        {
            return new ProgramBuild(command, Describe(command));
        }
        catch (Exception error) when (error is Win32Exception or JsonException or TimeoutException)
        {
            throw new BadInputException(
                $"The build at '{path}' cannot be interleaved: {error.Message.TrimEnd('.')}. Check that it starts on this machine and that its `compare` has --interleave.",
                error
            );
        }
    }

    /// <summary>Answers another build's <see cref="At"/>.</summary>
    public static int DescribeThisOne()
    {
        Console.Out.WriteLine(JsonSerializer.Serialize(ThisOne()));
        return ExitCode.Done;
    }

    private static BuildIdentity ThisOne() =>
        new(RunEnvironment.Describe(), RunEnvironment.Runtime, RunEnvironment.Libraries([]), RunEnvironment.Commit);

    private static string DotnetHost() =>
        Path.GetFileNameWithoutExtension(Environment.ProcessPath) == "dotnet" ? Environment.ProcessPath! : "dotnet";

    private static BuildIdentity Describe(string[] command)
    {
        using var process = Process.Start(
            new ProcessStartInfo(command[0], [.. command[1..], DescribeVerb])
            {
                RedirectStandardOutput = true,
                RedirectStandardError = true,
            }
        )!;
        var (output, complaint) = (process.StandardOutput.ReadToEndAsync(), process.StandardError.ReadToEndAsync());
        if (!process.WaitForExit(Timeout))
        {
            process.End(entireProcessTree: true);
            throw new TimeoutException("it did not answer");
        }

        return
            process.ExitCode == 0
            && JsonSerializer.Deserialize<BuildIdentity>(output.Result)
                is { Device: not null, Runtime: not null, Libraries: not null } identity
            ? identity
            : throw new JsonException(
                $"it ended with code {process.ExitCode} and said '{complaint.Result.Trim().Split('\n')[0].Trim()}'"
            );
    }
}
