using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.OwnCode;
using Bench.App.Running.StudySteps;
using Bench.App.Running.Workers;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Platform;

namespace Bench.App.Commands;

/// <summary><c>run</c>: check, measure, save, report.</summary>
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
    private readonly OwnCodeOptions ownCode = new();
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
    private readonly Option<bool> full = FullOption.Create();

    public Command Describe()
    {
        var command = new Command(
            "run",
            "Check, time and meter algorithms, then save and report. No arguments at all means this."
        );
        planning.AddTo(command);
        Array.ForEach<Option>(
            [energy, floor, mcl, ownCode.Plugins, ownCode.Libraries, output, resume, dryRun, full],
            command.Options.Add
        );
        return command;
    }

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        MclOption.Apply(arguments.GetValue(mcl));
        var floorPercent = NumberOption.Read(arguments, floor, "percent", 0, 99) ?? DefaultFloorPercent;
        var path = arguments.GetValue(output);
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
        using var code = ownCode.Open(arguments, interrupted);
        if (earlier is not null)
        {
            OwnCodeRecord.ThrowIfDifferent(earlier, code.Files);
        }

        var catalogue = code.Catalogue;
        var plan = planning.Plan(catalogue, arguments, choice.Saved, earlier?.Plan, code.Algorithms);
        if (plan.Cores is { } cores)
        {
            ThisDevice.Cores.Select(cores);
        }

        var peer = planning.Studies.Peer(arguments, plan, mustAnswer: !arguments.GetValue(dryRun), interrupted);
        var run = earlier is null
            ? RunStart.New(plan).WithOwnCode(code.Files) with
            {
                Seed = planning.Seed(arguments),
                Invocation = planning.Invocation(arguments, plan),
            }
            : RunStart.Resume(earlier, plan);
        MemoryLimit.ThrowIfExceeded(catalogue, RunStart.RemainingCases(run), MemoryLimit.OfThisDevice);
        var timeline = new Timeline(TimeProvider.System, RunStart.SecondsSinceStart(run));
        using var opened = new RunEnergy(choice, timeline);
        if (arguments.GetValue(dryRun))
        {
            DryRun.Print(catalogue, run, choice, opened, floorPercent);
            return ExitCode.Done;
        }

        using var folder = earlier is null ? RunFolder.Create(path ?? RunLocation.ForNew(run)) : RunFolder.Open(path!);
        var recorder = new RunRecorder(folder, run);
        LastErrorHandler.WayToResume = () => RunFinish.ResumeHint(recorder);
        var context = new RunContext(
            catalogue,
            new WorkerProcessFactory(plan.NoIntrinsics, code),
            new ConsoleProgress(),
            timeline
        );
        new GuidedStepRunner(recorder, opened, timeline, Console.IsInputRedirected ? null : Console.In, interrupted)
        {
            Peer = peer,
            Measure = again => Measure(again),
        }.RunSteps();
        var exitCode = Measure(recorder);
        return exitCode == ExitCode.Done && opened.FailedTheRequest(recorder.Run) ? ExitCode.Failed : exitCode;

        int Measure(RunRecorder target)
        {
            var conditions = new ConditionMonitor(target, opened.Source, floorPercent);
            var session = new RunSession(target, opened.StartMetering(target, context), conditions, context);
            return RunFinish.Report(target, () => session.Run(interrupted), arguments.GetValue(full), interrupted);
        }
    }
}
