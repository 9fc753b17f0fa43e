using System.CommandLine;
using Bench.App.Reporting;
using Bench.Core;
using Bench.Core.Results;

namespace Bench.App.Commands;

/// <summary><c>report</c>: renders a saved run again, measuring nothing.</summary>
internal sealed class ReportCommand : ICommand
{
    private readonly Argument<string> saved = new("RUN") { Description = "A run's folder, or its run.json." };
    private readonly Option<string> output = new("--out") { HelpName = "DIR", Description = "Where report.html, report.md and plots/ go; the run's own folder by default." };

    public Command Describe() => new("report", "Render a saved run again: tables, page, Markdown and plots.") { saved, output };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var path = arguments.GetRequiredValue(saved);
        if (string.IsNullOrWhiteSpace(path))
        {
            throw new BadInputException("RUN is empty. Name a run's folder, such as one under artifacts/runs.");
        }

        var run = RunFile.Load(path);
        var runFolder = Path.GetFullPath(Directory.Exists(path) ? path : Path.GetDirectoryName(Path.GetFullPath(path))!);
        using var target = RunFolder.Open(arguments.GetValue(output) is { } chosen ? Checked(chosen, run) : runFolder);
        RunReport.Write(run, runFolder, target.Path, interrupted);
        TerminalReport.Print(run);
        Console.Error.WriteLine($"Report: {target[RunReport.PageName]}");
        return ExitCode.Done;
    }

    private static string Checked(string folder, SavedRun run)
    {
        if (string.IsNullOrWhiteSpace(folder) || File.Exists(folder))
        {
            throw new BadInputException($"--out must name a folder, and '{folder}' is not one. Name a folder, or leave the option out.");
        }

        return File.Exists(Path.Combine(folder, RunFile.Name)) && RunFile.Load(folder).Started != run.Started
            ? throw new BadInputException($"'{folder}' holds another run, whose report would be lost. Choose another folder with --out.")
            : folder;
    }
}
