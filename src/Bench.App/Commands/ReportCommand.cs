using System.CommandLine;
using System.Globalization;
using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Reports.Figures;
using Bench.App.Reports.SideBySide;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Commands;

/// <summary><c>report</c>: renders saved runs again, measuring nothing.</summary>
internal sealed class ReportCommand : ICommand
{
    private const int LongestLabel = 60;

    private readonly Argument<string[]> saved = new("RUN")
    {
        Arity = ArgumentArity.OneOrMore,
        Description = "A run's folder, its run.json, or a folder of runs. The parts of a --shard plan are joined.",
    };
    private readonly Option<string> output = new("--out")
    {
        HelpName = "DIR",
        Description =
            "Where report.html, report.md and plots/ go; by default one run's own folder, and a new one under artifacts/reports for several.",
    };
    private readonly Option<string[]> labels = new("--label")
    {
        HelpName = "TEXT",
        Description = "A name for each of several runs, given once for each in their order; the device's by default.",
    };
    private readonly Option<bool> full = FullOption.Create();
    private readonly PaperOptions paper = new();

    public Command Describe()
    {
        var command = new Command(
            "report",
            "Render a saved run again, or several side by side: tables, page, Markdown and plots."
        )
        {
            saved,
        };
        Array.ForEach<Option>([output, labels, full, .. paper.All], command.Options.Add);
        return command;
    }

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var (paths, chosen) = (arguments.GetRequiredValue(saved), arguments.GetValue(output));
        if (
            Array.Find(paths, path => path.StartsWith("--", StringComparison.Ordinal) && !Path.Exists(path)) is
            { } stray
        )
        {
            throw new BadInputException($"`report` has no option '{stray}'. See `cryptobench report --help`.");
        }

        if (chosen is not null && (string.IsNullOrWhiteSpace(chosen) || File.Exists(chosen)))
        {
            throw new BadInputException(
                $"--out must name a folder, and '{chosen}' is not one. Name a folder, or leave the option out."
            );
        }

        var export = paper.Read(arguments);
        var runs = JoinedRun.Of(LocatedRun.At(paths, skipped: chosen));
        var names = Names(runs, arguments.GetValue(labels) ?? []);
        using var target = RunFolder.Open(Checked(chosen ?? DefaultFolder(runs), runs));
        if (export.IsWanted)
        {
            var written = export.Write(SourceOf(runs, names, target), target.Path, interrupted);
            Console.Out.WriteLine(string.Join(Environment.NewLine, written));
            return ExitCode.Done;
        }

        if (runs is [var only])
        {
            RenderOne(only, target, arguments.GetValue(full), interrupted);
        }
        else
        {
            RenderSeveral(runs, names, target, interrupted);
        }

        Console.Error.WriteLine($"Report: {target[RunReport.PageName]}");
        return ExitCode.Done;
    }

    private static ReportSource SourceOf(
        IReadOnlyList<JoinedRun> runs,
        IReadOnlyList<string> names,
        RunFolder target
    ) =>
        runs is [var only]
            ? RunReport.SourceOf(only.Run, SavedFolder(only, target))
            : new RunSetReport(new RunSet(names.Zip(runs.Select(run => run.Run)))).Source();

    // A joined run has no folder of its own until it is saved.
    private static string SavedFolder(JoinedRun run, RunFolder target)
    {
        if (!run.IsJoined)
        {
            return run.Parts[0].Folder;
        }

        JoinedRunFiles.Save(run, target);
        return target.Path;
    }

    private static void RenderOne(JoinedRun run, RunFolder target, bool isFull, CancellationToken interrupted)
    {
        RunReport.Write(run.Run, SavedFolder(run, target), target.Path, interrupted);
        TerminalReport.Print(run.Run, isFull);

        // In any other folder, a results.csv would be the user's own.
        if (File.Exists(target[RunFile.Name]))
        {
            RunExports.TryWrite(run.Run, target, interrupted);
        }
    }

    private static void RenderSeveral(
        IReadOnlyList<JoinedRun> runs,
        IReadOnlyList<string> names,
        RunFolder target,
        CancellationToken interrupted
    )
    {
        foreach (var index in Enumerable.Range(0, runs.Count).Where(index => runs[index].IsJoined))
        {
            using var folder = RunFolder.Open(
                target[Path.Combine("joined", RunFigures.Slug($"{index + 1}-{names[index]}"))]
            );
            JoinedRunFiles.Save(runs[index], folder);
        }

        var report = new RunSetReport(new RunSet(names.Zip(runs.Select(run => run.Run))));
        report.Write(target.Path, interrupted);
        report.Print();
    }

    private static IReadOnlyList<string> Names(IReadOnlyList<JoinedRun> runs, string[] typed)
    {
        var complaint =
            runs.Count > RunSet.MaxRuns
                ? $"That is {runs.Count} runs, and at most {RunSet.MaxRuns} fit side by side. Name fewer."
            : typed.Length == 0 ? null
            : runs.Count == 1 ? "--label names runs that stand side by side, and this is one run. Leave the option out."
            : typed.Length != runs.Count
                ? $"There are {runs.Count} runs once parts are joined, and {typed.Length} --label. Give one for each: {string.Join("; ", RunLabels.Of(runs))}."
            : typed.Distinct().Count() < typed.Length
            || typed.Any(label => string.IsNullOrWhiteSpace(label) || label.Length > LongestLabel)
                ? $"Each --label must differ from the others, and have 1 to {LongestLabel} characters."
            : null;
        return complaint is not null ? throw new BadInputException(complaint)
            : typed.Length > 0 ? typed
            : RunLabels.Of(runs);
    }

    private static string DefaultFolder(IReadOnlyList<JoinedRun> runs)
    {
        if (runs is [{ IsJoined: false } only])
        {
            return only.Parts[0].Folder;
        }

        var name = DateTime.UtcNow.ToString("yyyyMMdd-HHmmss", CultureInfo.InvariantCulture);
        return Enumerable
            .Range(1, int.MaxValue)
            .Select(number => Path.Combine("artifacts", "reports", number == 1 ? name : $"{name}-{number}"))
            .First(path => !Path.Exists(path));
    }

    // A joined run may be replaced by another, as when a missing part arrives, since its parts still hold everything.
    private static string Checked(string folder, IReadOnlyList<JoinedRun> runs)
    {
        var held = File.Exists(Path.Combine(folder, RunFile.Name)) ? RunFile.Load(folder) : null;
        var isSafe =
            held is null
            || (
                runs is [var only]
                && (
                    only.IsJoined
                        ? held.Conditions.ContainsKey(JoinedRun.PartsCondition)
                            && only.Parts.Any(part => part.Run.Started == held.Started)
                        : held.Started == only.Run.Started
                )
            );
        return isSafe
            ? folder
            : throw new BadInputException(
                $"'{folder}' holds another run, whose report would be lost. Choose another folder with --out."
            );
    }
}
