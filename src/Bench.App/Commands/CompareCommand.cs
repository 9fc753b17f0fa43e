using System.CommandLine;
using System.Globalization;
using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Reports.Comparison;
using Bench.App.Reports.Content;
using Bench.App.Running;
using Bench.App.Running.Interleaving;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Platform;

namespace Bench.App.Commands;

/// <summary><c>compare</c>: what changed between two runs or two builds, and whether that is beyond the noise.</summary>
internal sealed class CompareCommand : ICommand
{
    private static readonly string[] SelectingOptions =
    [
        "--op",
        "--provider",
        "--variant",
        "--size",
        "--threads",
        "--cores",
        "--no-intrinsics",
        "--seed",
    ];

    private readonly RunOptions planning = new();
    private readonly Command selecting = new("run");
    private readonly Argument<string> old = new("OLD")
    {
        Description =
            "The baseline: a run's folder or run.json, or a folder of its parts. With --interleave, a build's folder, "
            + "a plug-in's FILE.dll, or a library as ID=LIBRARY[,symbol=STEM].",
    };
    private readonly Argument<string> now = new("NEW") { Description = "What is judged against it." };
    private readonly Option<string> failAbove = new("--fail-above")
    {
        HelpName = "PERCENT",
        Description = "Exit with 1 if anything is significantly worse by more than this, or now fails.",
    };
    private readonly Option<string> allowance = new("--allowance")
    {
        HelpName = "PERCENT",
        Description =
            "How much more two runs of the same code can differ here than their launches show; by default 0, and "
            + $"{NoiseModel.SeveralLaunchesPercent} to {NoiseModel.OneLaunchPercent} for cases with too few launches.",
    };
    private readonly Option<bool> strict = new("--strict")
    {
        Description = "With --fail-above, also exit with 1 if an interval cannot rule the threshold out.",
    };

    private readonly Option<bool> json = JsonOutput.CreateOption();
    private readonly Option<bool> markdown = new("--markdown")
    {
        Description = "Print Markdown for a pull request or a job's summary.",
    };
    private readonly Option<bool> interleave = new("--interleave")
    {
        Description =
            "Time two builds in alternating turns, which shows changes of a few percent. PATTERN and the options below choose the cases.",
    };
    private readonly Option<string> pairs = new("--pairs")
    {
        HelpName = "N",
        Description = $"Pairs of workers for each implementation; {InterleavedRuns.DefaultPairs} by default.",
    };
    private readonly Option<string> output = new("--out")
    {
        HelpName = "DIR",
        Description = "Where the interleaved runs go, as DIR/old and DIR/new; under artifacts/runs by default.",
    };

    public CompareCommand() => planning.AddTo(selecting);

    private Argument<string[]> Patterns => (Argument<string[]>)selecting.Arguments[0];

    private IEnumerable<Option> InterleavingOptions =>
        [pairs, output, .. selecting.Options.Where(option => SelectingOptions.Contains(option.Name))];

    public Command Describe()
    {
        var command = new Command("compare", "Show what changed between two runs or two builds, with significance.")
        {
            old,
            now,
            Patterns,
            failAbove,
            strict,
            allowance,
            json,
            markdown,
            interleave,
        };
        InterleavingOptions.ToList().ForEach(command.Options.Add);
        return command;
    }

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        RefuseMisuse(arguments);
        var threshold = NumberOption.Read(arguments, failAbove, "percent", 0, 100_000);
        var allowancePercent = NumberOption.Read(arguments, allowance, "percent", 1, 1000);
        var (oldPath, newPath) = (arguments.GetRequiredValue(old), arguments.GetRequiredValue(now));
        var (before, after) = arguments.GetValue(interleave)
            ? Interleave(arguments, oldPath, newPath, interrupted)
            : (OneRun(oldPath), OneRun(newPath));
        if (arguments.GetValue(interleave) && TotalFailure(after) is { } failure)
        {
            Console.Error.WriteLine($"error: the new build fails every case. {PlainText.Printable(failure)}");
            return ExitCode.Failed;
        }

        var comparison = RunComparison.Of(before, after, allowancePercent);
        if (arguments.GetValue(json))
        {
            JsonOutput.Print(ComparisonJson.Of(comparison, threshold));
        }
        else
        {
            Print(comparison, threshold, arguments.GetValue(markdown));
        }

        if (threshold is { } percent && comparison.Regressions(percent) is { Count: > 0 } offenders)
        {
            Console.Error.WriteLine($"error: {PlainText.Printable(ComparisonFindings.Failure(offenders, percent))}");
            return ExitCode.Failed;
        }

        if (arguments.GetValue(strict) && comparison.Outcome(threshold!.Value) == ThresholdOutcome.Inconclusive)
        {
            var doubt = ComparisonFindings.Doubt(comparison, threshold.Value);
            Console.Error.WriteLine($"error: inconclusive. {PlainText.Printable(doubt)}");
            return ExitCode.Failed;
        }

        return ExitCode.Done;
    }

    private static SavedRun OneRun(string path) =>
        JoinedRun.Of(LocatedRun.At([path])) switch
        {
            [var only] => only.Run,
            var several => throw new BadInputException(
                $"'{path}' holds {several.Count} runs that are not parts of one: {Prose.List(several.Select(run => run.Parts[0].Folder), most: 2)}. Name one, or see them all with `cryptobench report`."
            ),
        };

    private static void Print(RunComparison comparison, double? threshold, bool asMarkdown)
    {
        var sides =
            $"OLD: {RunFacts.DeviceName(comparison.Old)}, {RunFacts.Started(comparison.Old)}. NEW: {RunFacts.DeviceName(comparison.New)}, {RunFacts.Started(comparison.New)}.";
        var (tables, findings) = (ComparisonTables.Of(comparison), ComparisonFindings.Of(comparison, threshold));
        if (asMarkdown)
        {
            Console.Out.Write(
                MarkdownReport.Render(
                    new ReportDocument(
                        "What changed",
                        sides,
                        [.. findings.Reverse()],
                        [],
                        [new Section("cases", "Cases", [], tables, [])]
                    )
                )
            );
        }
        else
        {
            TerminalReport.Print(sides, tables, findings);
        }
    }

    private void RefuseMisuse(ParseResult arguments)
    {
        var names = arguments.GetValue(Patterns) ?? [];
        if (
            names
                .Prepend(arguments.GetValue(now)!)
                .Prepend(arguments.GetValue(old)!)
                .FirstOrDefault(name => name.StartsWith("--", StringComparison.Ordinal)) is
            { } stray
        )
        {
            var known = arguments.CommandResult.Command.Options.Select(option => option.Name);
            throw new BadInputException(
                $"`compare` has no option '{stray}'. Nearest: {string.Join(", ", Spelling.Nearest(stray, known, 2))}. See `cryptobench compare --help`."
            );
        }

        var extra = names.Concat(InterleavingOptions.Where(IsGiven).Select(option => option.Name)).FirstOrDefault();
        var complaint = (arguments.GetValue(interleave), extra) switch
        {
            _ when IsGiven(json) && IsGiven(markdown) =>
                "--json and --markdown both go to standard output. Choose one.",
            _ when IsGiven(strict) && !IsGiven(failAbove) => "--strict needs a threshold. Add --fail-above PERCENT.",
            (false, not null) =>
                $"'{extra}' applies only with --interleave. Without it, `compare` takes two saved runs; for more, use `cryptobench report`.",
            (true, _) when IsGiven(allowance) =>
                "--allowance is for runs that were timed apart. Leave it out with --interleave.",
            (true, _) when arguments.GetValue(output) is { } folder && string.IsNullOrWhiteSpace(folder) =>
                "--out is empty. Name a folder, or leave the option out.",
            _ => null,
        };
        if (complaint is not null)
        {
            throw new BadInputException(complaint);
        }

        bool IsGiven(Option option) => arguments.GetResult(option) is { Implicit: false };
    }

    // There is then nothing to compare, but the fault is the build's and not the command line's.
    private static string? TotalFailure(SavedRun run) =>
        run.Results is [var first, ..] && run.Results.All(result => result.Status == CaseStatus.Failed)
            ? $"{first.Case.Label}: {first.Notes[0].Text}."
            : null;

    private (SavedRun Old, SavedRun New) Interleave(
        ParseResult arguments,
        string oldPath,
        string newPath,
        CancellationToken interrupted
    )
    {
        var count = InterleavedRuns.DefaultPairs;
        if (
            arguments.GetValue(pairs) is { } text
            && !(
                int.TryParse(text, CultureInfo.InvariantCulture, out count)
                && count is >= CaseRatios.MinPairs and <= InterleavedRuns.MaxPairs
            )
        )
        {
            throw new BadInputException(
                $"--pairs takes a whole number from {CaseRatios.MinPairs} to {InterleavedRuns.MaxPairs}, and '{text}' is not one."
            );
        }

        using var code = OwnCodeBuilds.Open(oldPath, newPath, interrupted);
        var plan = planning.Plan(
            code?.New.Catalogue ?? Catalogue.Builtin,
            arguments,
            "none",
            null,
            code?.New.Algorithms
        );
        plan = InterleavedRuns.KeepHotLoops(plan);
        plan = code?.KeepSharedCases(plan) ?? plan;
        if (plan.Cores is { } cores)
        {
            ThisDevice.Cores.Select(cores);
        }

        var blank = RunStart.New(plan) with
        {
            Seed = planning.Seed(arguments),
            Invocation = planning.Invocation(arguments, plan),
        };
        var (before, after) = code is null
            ? (ProgramBuild.At(oldPath), ProgramBuild.At(newPath))
            : (ProgramBuild.With(code.Old), ProgramBuild.With(code.New));
        return new InterleavedRuns(before, after, blank, count).Run(arguments.GetValue(output), interrupted);
    }
}
