using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports.Device;
using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;

namespace Bench.App.Commands;

/// <summary>
/// <c>baseline</c>: idle power in the device's present state, beside that of the states taken before.
/// </summary>
internal sealed class BaselineCommand : ICommand
{
    private const int LongestLabel = 80;

    private readonly Option<string> energy = EnergyOption.Create();
    private readonly Option<string> label = new("--label")
    {
        HelpName = "TEXT",
        Description = "A name for the present state, as 'screen 100 %'; idle by default.",
    };
    private readonly Option<string> window = new("--window")
    {
        HelpName = "SECONDS",
        Description = "How long to measure, which is otherwise planned.",
    };
    private readonly Option<string> precision = new("--precision")
    {
        HelpName = "PERCENT",
        Description = "The interval to plan for; 2 by default.",
    };
    private readonly Option<string> delay = new("--delay")
    {
        HelpName = "SECONDS",
        Description = "Wait this long first, to give you time to switch the screen off.",
    };
    private readonly Option<string> output = new("--out")
    {
        HelpName = "DIR",
        Description = "Where baselines and their plot are kept; artifacts/baselines by default.",
    };
    private readonly Option<bool> list = new("--list")
    {
        Description = "Show those that are kept, and measure nothing.",
    };
    private readonly Option<bool> json = JsonOutput.CreateOption();

    public Command Describe() =>
        new(
            "baseline",
            "Measure idle power under a label, so that a screen's or a radio's cost comes out as a difference."
        )
        {
            energy,
            label,
            window,
            precision,
            delay,
            output,
            list,
            json,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var folder = arguments.GetValue(output) ?? BaselineFile.DefaultFolder;
        if (string.IsNullOrWhiteSpace(folder) || File.Exists(folder))
        {
            throw new BadInputException($"--out must name a folder, and '{folder}' is not one.");
        }

        // A damaged file is refused before minutes are spent on measuring.
        var earlier = BaselineFile.Load(folder);
        if (!arguments.GetValue(list))
        {
            BaselineFile.Add(folder, Measure(arguments, folder, interrupted));
        }
        else if (earlier.Count == 0)
        {
            throw new BadInputException(
                $"No baseline is kept in '{folder}'. Take one with `cryptobench baseline --label TEXT`, "
                    + "or name their folder with --out."
            );
        }

        var baselines = BaselineFile.Latest(BaselineFile.Load(folder));
        if (arguments.GetValue(json))
        {
            JsonOutput.Print(BaselineReport.ForJson(baselines));
        }
        else
        {
            Console.Out.WriteLine(
                string.Join(
                    Environment.NewLine,
                    TextTable.Render(BaselineReport.Table(baselines), int.MaxValue).Select(line => line.Text)
                )
            );
        }

        using var plot = BaselineReport.Plot(baselines);
        plot.Save(Path.Combine(folder, "baselines"));
        Progress.Say(
            $"Kept in {Path.Combine(folder, BaselineFile.Name)}, "
                + "and drawn in baselines.png and baselines.svg beside it."
        );
        return ExitCode.Done;
    }

    private IdleBaseline Measure(ParseResult arguments, string folder, CancellationToken interrupted)
    {
        var name = (arguments.GetValue(label) ?? "idle").Trim();
        if (name.Length is 0 or > LongestLabel)
        {
            throw new BadInputException($"--label takes 1 to {LongestLabel} characters, as in --label 'screen off'.");
        }

        // Tighter than a run's default, since the differences are a fraction of the whole.
        var goal = new MeterGoal(
            (NumberOption.Read(arguments, precision, "percent", 0.1, 50) ?? 2) / 100,
            NumberOption.Read(arguments, window, "seconds", 1, 86_400)
        );
        var delaySeconds = NumberOption.Read(arguments, delay, "seconds", 0, 3600) ?? 0;
        var timeline = new Timeline(TimeProvider.System);
        using var source = EnergySources.Open(
            EnergyChoice.ParseSource(arguments.GetValue(energy) ?? EnergyChoice.Auto),
            timeline
        );
        Directory.CreateDirectory(folder);
        using var awake = ThisDevice.KeepAwake();
        using var meter = new LoadMeter(source, timeline);
        foreach (var warning in source.Info.Warnings)
        {
            Progress.Say($"warning: {warning}");
        }

        timeline.Wait(delaySeconds, interrupted);
        return
            SourceProbe.Observe(meter, source.Info, goal, timeline, cores: null, interrupted).Rejection is { } refusal
            ? throw new EnergySourceException($"The source '{source.Info.Name}' cannot measure: {refusal.Reason}.")
            : BaselineMeter.Measure(meter, source, name, goal, interrupted);
    }
}
