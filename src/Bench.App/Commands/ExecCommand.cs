using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.Programs;
using Bench.Core.Primitives;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;

namespace Bench.App.Commands;

/// <summary><c>exec</c>: the time and joules of any program.</summary>
internal sealed class ExecCommand : ICommand
{
    // The sampler must still hold the idle window before a run when that run ends.
    private const double LongestRunSeconds = 600;

    private readonly Argument<string[]> program = new("PROGRAM ARGS")
    {
        Description = "After --, the program and its arguments. It is started many times, without a shell.",
    };
    private readonly Option<string> energy = EnergyOption.Create(EnergyChoice.None);
    private readonly Option<string> precision = new("--precision")
    {
        HelpName = "PERCENT",
        Description = "The interval to aim for; 5 by default.",
    };
    private readonly Option<string> window = new("--window")
    {
        HelpName = "SECONDS",
        Description = "The length of a measurement window, which is otherwise planned.",
    };
    private readonly Option<string> timeout = new("--timeout")
    {
        HelpName = "SECONDS",
        Description = $"The longest that one run may take; {LongestRunSeconds} by default, and at most.",
    };
    private readonly Option<bool> json = JsonOutput.CreateOption();

    public Command Describe() =>
        new("exec", "Measure the time and joules of any program. Its answers are not checked.")
        {
            program,
            energy,
            precision,
            window,
            timeout,
            json,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var limit = NumberOption.Read(arguments, timeout, "seconds", 0.1, LongestRunSeconds) ?? LongestRunSeconds;
        var runner = new ProgramRunner(CommandLine(arguments), TimeSpan.FromSeconds(limit), interrupted);
        var goal = new MeterGoal(
            NumberOption.Read(arguments, precision, "percent", 0.1, 50) / 100 ?? MeterGoal.DefaultPrecision,
            NumberOption.Read(arguments, window, "seconds", 1, LongestRunSeconds)
        );
        var choice = Choice(arguments.GetValue(energy) ?? EnergyChoice.Auto);
        ProgramReport report;
        try
        {
            report = Measure(runner, choice, goal, interrupted);
        }
        catch (ProgramFailedException error)
        {
            Progress.Say($"error: {error.Message}");
            return ExitCode.Failed;
        }

        foreach (var warning in report.Warnings)
        {
            Progress.Say($"warning: {warning}");
        }

        if (arguments.GetValue(json))
        {
            JsonOutput.Print(report.ForJson());
        }
        else
        {
            Console.Out.WriteLine(report.Text());
        }

        var namesSource = choice.Spec.Name is not (EnergyChoice.Auto or EnergyChoice.None);
        return namesSource && report.Joules is null ? ExitCode.Failed : ExitCode.Done;
    }

    private static EnergyChoice Choice(string text) =>
        EnergyChoice.Parse(text) is { Spec.Name: EnergyChoice.None } none ? none : new(EnergyChoice.ParseSource(text));

    private static ProgramReport Measure(
        ProgramRunner runner,
        EnergyChoice choice,
        MeterGoal goal,
        CancellationToken interrupted
    )
    {
        var timeline = new Timeline(TimeProvider.System);
        using var energy = new RunEnergy(choice, timeline);
        using var awake = ThisDevice.KeepAwake();
        var runs = new ProgramMeter(runner.Run, goal);
        var advice = ThisDevice.Conditions(energy.Source).Advise().Select(one => one.Text).ToList();

        // This fills the system's caches, and shows a failure before minutes are spent on the source.
        Progress.Say($"A first run, which is not counted, took {Quantity.Time(runner.Run() * 1e9)}.");
        if (energy.Source is not { Info: var info } source)
        {
            runs.Time();
            return new ProgramReport(runs, goal, null, energy.Absence ?? "--energy none was given.", advice);
        }

        using var meter = new LoadMeter(source, timeline);
        var refusal = SourceProbe.Observe(meter, info, goal, timeline, cores: null, interrupted).Rejection;
        if (refusal is null)
        {
            Progress.Say("Running the program between idle windows. Leave the device alone.");
            runs.Measure(meter, timeline, interrupted);
        }
        else
        {
            runs.Time();
        }

        var absence = (refusal ?? runs.Rejection)?.Sentence;
        return new ProgramReport(runs, goal, info.Channels[0].Boundary, absence, [.. advice, .. info.Warnings]);
    }

    private string[] CommandLine(ParseResult arguments) =>
        arguments.GetValue(program) switch
        {
            null or [] or ["", ..] => throw new BadInputException(
                "Name a program after --, as in `cryptobench exec -- openssl dgst -sha256 big.iso`."
            ),
            [['-', ..] option, ..] => throw new BadInputException(
                $"`exec` has no option '{PlainText.Of(option)}'. See `cryptobench exec --help`."
            ),
            var words => words,
        };
}
