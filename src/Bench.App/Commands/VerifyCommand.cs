using System.CommandLine;
using System.ComponentModel;
using System.Diagnostics;
using System.Runtime.InteropServices;
using Bench.App.Output;
using Bench.App.Reports.Listing;
using Bench.App.Running.Workers;
using Bench.Core.Primitives;
using Bench.Core.Verification;

namespace Bench.App.Commands;

/// <summary><c>verify</c>: the gate alone, on the built-in known answers or on the user's.</summary>
internal sealed class VerifyCommand : ICommand
{
    private const string IntrinsicsVariable = "DOTNET_EnableHWIntrinsic";

    private readonly Argument<string[]> patterns = PatternArgument.Create();
    private readonly Option<string[]> vectors = new("--vectors")
    {
        HelpName = "FILE",
        Description =
            "Vectors in place of the built-in ones: our JSON, NIST's ACVP JSON or CAVP .rsp, Wycheproof's JSON, "
            + "or a folder of them. May be repeated.",
    };
    private readonly Option<string?> mcl = MclOption.Create();
    private readonly OwnCodeOptions ownCode = new();
    private readonly Option<bool> noIntrinsics = new("--no-intrinsics")
    {
        Description = "Check the code that runs with the runtime's hardware paths off.",
    };
    private readonly Option<bool> json = JsonOutput.CreateOption();

    public Command Describe() =>
        new("verify", "Check every provider against known answers, and time nothing.")
        {
            patterns,
            vectors,
            mcl,
            ownCode.Plugins,
            ownCode.Libraries,
            noIntrinsics,
            json,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        if (arguments.GetValue(noIntrinsics) && Environment.GetEnvironmentVariable(IntrinsicsVariable) != "0")
        {
            return StartAgainWithoutIntrinsics(arguments, interrupted);
        }

        MclOption.Apply(arguments.GetValue(mcl));

        // A shell turns `--vectors *.json` into one value and many arguments.
        var words = (arguments.GetValue(patterns) ?? []).ToLookup(VectorPaths.LooksLikeFile);
        var files = VectorPaths.Expand([.. arguments.GetValue(vectors) ?? [], .. words[true]]);
        using var code = ownCode.Open(arguments, interrupted);
        code.IsVerifying = true;
        var catalogue = code.Catalogue;
        var chosen = PatternArgument.Select(catalogue, arguments, [.. words[false]]);
        var verifier = new Verifier(chosen, catalogue.Find, interrupted)
        {
            ReportsUnknown = chosen.Count == catalogue.All.Count,
        };
        List<(string Name, IReadOnlyList<VectorResult> Results)> sources =
            files.Count == 0
                ? [("the built-in vectors", verifier.CheckBuiltIn())]
                : [.. files.Select(file => (PlainText.Printable(file), verifier.Check(VectorFile.Read(file))))];
        var results = sources.SelectMany(source => source.Results).ToList();
        if (results.Count == 0)
        {
            throw new BadInputException(
                "No entry of the vector files belongs to the algorithms named. Name others, or none."
            );
        }

        var totals = new Totals(results, verifier.Skipped);
        if (arguments.GetValue(json))
        {
            JsonOutput.Print(ToJson(totals, verifier.Obstacles));
        }
        else
        {
            VerificationText.Print(catalogue, results, [.. verifier.Obstacles], totals.Sentence);
        }

        if (totals.Unsupported > 0)
        {
            Console.Error.WriteLine(
                $"warning: {totals.Unsupported} of {results.Count} entries are unsupported, and were not checked."
            );
        }

        var uncheckedSources = sources.FindAll(source => AreAllUnsupported(source.Results));
        foreach (var (name, unsupported) in uncheckedSources)
        {
            Console.Error.WriteLine($"error: Nothing in {name} was checked: {unsupported[0].Reason}.");
        }

        if (totals.Failed > 0)
        {
            return ExitCode.Failed;
        }

        return uncheckedSources.Count > 0 ? ExitCode.BadInput : ExitCode.Done;
    }

    // A file that the patterns left out has no results, and was not meant to be checked.
    private static bool AreAllUnsupported(IReadOnlyList<VectorResult> results) =>
        results.Count > 0 && results.All(result => result.Status == VectorStatus.Unsupported);

    private static object ToJson(Totals totals, IEnumerable<UnavailableImplementation> obstacles) =>
        new
        {
            totals.Passed,
            totals.Failed,
            totals.Unsupported,
            totals.Unverified,
            totals.Skipped,
            Architecture = RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant(),
            Intrinsics = System.Runtime.Intrinsics.Vector128.IsHardwareAccelerated,
            Entries = totals.Results.Select(result => new
            {
                Algorithm = result.Name,
                Entry = result.Origin,
                result.Status,
                result.Providers,
                result.Reason,
                result.Algorithm?.Security.BrokenBecause,
                result.Algorithm?.Security.DeprecatedBecause,
            }),
            Unavailable = obstacles.Select(obstacle => new
            {
                Algorithm = obstacle.Algorithm.Id,
                obstacle.Implementation.Provider,
                obstacle.Implementation.Variant,
                obstacle.Reason,
            }),
        };

    // The runtime reads the switch once, as it starts.
    private static int StartAgainWithoutIntrinsics(ParseResult arguments, CancellationToken interrupted)
    {
        string[] command = [.. WorkerLauncher.Command, .. arguments.Tokens.Select(token => token.Value)];
        try
        {
            using var child = Process.Start(
                new ProcessStartInfo(command[0], command[1..]) { Environment = { [IntrinsicsVariable] = "0" } }
            )!;
            using var stop = interrupted.Register(child.Kill);
            child.WaitForExit();
            interrupted.ThrowIfCancellationRequested();
            return child.ExitCode;
        }
        catch (Win32Exception error)
        {
            throw new BadInputException(
                $"Cannot start the program again: {error.Message.TrimEnd('.')}. "
                    + $"Set {IntrinsicsVariable}=0 in place of --no-intrinsics.",
                error
            );
        }
    }

    /// <param name="Skipped">Entries that the patterns left out.</param>
    private sealed record Totals(IReadOnlyList<VectorResult> Results, int Skipped)
    {
        public int Passed => Count(VectorStatus.Passed) + Unverified;

        public int Unverified => Count(VectorStatus.Unverified);

        public int Failed => Count(VectorStatus.Failed);

        public int Unsupported => Count(VectorStatus.Unsupported);

        public string Sentence =>
            $"{Passed} passed{(Unverified > 0 ? $" ({Unverified} of them unverified)" : "")}, "
            + $"{Failed} failed, {Unsupported} unsupported"
            + (Skipped > 0 ? $"; the patterns left out {Skipped}." : ".");

        private int Count(VectorStatus status) => Results.Count(result => result.Status == status);
    }
}
