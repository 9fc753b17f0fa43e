using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.StudySteps;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Platform;

namespace Bench.App.Commands;

/// <summary><c>run</c>: gate, measure, save, report.</summary>
internal sealed class RunCommand : ICommand
{
    private const double DefaultFloorPercent = 15;

    private readonly RunOptions planning = new();
    private readonly Option<string> energy = EnergyOption.Create("none", "assume,watts=W", "external");
    private readonly Option<string> floor = new("--charge-floor")
    {
        HelpName = "PERCENT",
        Description = $"Stop, ready to resume, when the battery falls to this; {DefaultFloorPercent} by default.",
    };
    private readonly Option<string?> mcl = MclOption.Create();
    private readonly Option<string> output = new("--out")
    {
        HelpName = "DIR",
        Description = "The run's folder; a new one under artifacts/runs by default.",
    };
    private readonly Option<bool> resume = new("--resume")
    {
        Description = "Finish the run in --out, or the latest unfinished one under artifacts/runs.",
    };
    private readonly Option<bool> dryRun = new("--dry-run")
    {
        Description = "Print the plan and its duration; time and save nothing.",
    };

    public Command Describe()
    {
        var command = new Command(
            "run",
            "Check, time and meter algorithms, then save and report. No arguments at all means this."
        );
        planning.AddTo(command);
        Array.ForEach<Option>([energy, floor, mcl, output, resume, dryRun], command.Options.Add);
        return command;
    }

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        MclOption.Apply(arguments.GetValue(mcl));
        var floorPercent = NumberOption.Read(arguments, floor, "percent", 0, 99) ?? DefaultFloorPercent;
        var path = arguments.GetValue(output);
        if (path is not null && string.IsNullOrWhiteSpace(path))
        {
            throw new BadInputException("--out is empty. Name a folder, or leave the option out.");
        }

        SavedRun? earlier = null;
        if (arguments.GetValue(resume))
        {
            path ??= RunLocation.LatestUnfinished();
            earlier = RunFile.Load(path);
        }

        var typed = arguments.GetValue(energy);
        var choice =
            typed is null && earlier is not null
                ? EnergyChoice.Recall(earlier.Plan.Energy)
                : EnergyChoice.Parse(typed ?? EnergyChoice.Auto);
        var plan = planning.Plan(arguments, choice.Saved, earlier?.Plan);
        if (plan.Cores is { } cores)
        {
            ThisDevice.Cores.Select(cores);
        }

        var peer = planning.Studies.Peer(arguments, plan, mustAnswer: !arguments.GetValue(dryRun), interrupted);
        var run = earlier is null ? RunStart.New(plan) : RunStart.Resume(earlier, plan);
        var timeline = new Timeline(TimeProvider.System, RunStart.SecondsSinceStart(run));
        using var opened = new RunEnergy(choice, timeline);
        if (arguments.GetValue(dryRun))
        {
            DryRun.Print(run, choice, opened);
            return ExitCode.Done;
        }

        using var folder = earlier is null ? RunFolder.Create(path ?? RunLocation.ForNew(run)) : RunFolder.Open(path!);
        var recorder = new RunRecorder(folder, run);
        new Guide(recorder, opened, timeline, Console.IsInputRedirected ? null : Console.In, interrupted)
        {
            Peer = peer,
            FloorPercent = floorPercent,
        }.Offer();
        var conditions = new ConditionWatch(recorder, opened.Source, floorPercent);
        var exitCode = new RunSession(recorder, opened.StartMetering(recorder, timeline), conditions, timeline).Run(
            interrupted
        );
        return exitCode == ExitCode.Done && opened.FailedTheRequest(recorder.Run) ? ExitCode.Failed : exitCode;
    }
}
