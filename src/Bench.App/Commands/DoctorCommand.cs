using System.CommandLine;
using System.Globalization;
using Bench.App.Output;
using Bench.App.Reports.Device;
using Bench.App.Running;
using Bench.App.Running.Doctor;
using Bench.App.Running.Metering;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Commands;

/// <summary><c>doctor</c>: what this device can measure, how precisely and how fast, and what to change.</summary>
internal sealed class DoctorCommand : ICommand
{
    private readonly Option<string[]> energy = new("--energy")
    {
        HelpName = "SOURCE",
        Description = $"{EnergyOption.Create("none").Description}. May be given more than once.",
    };
    private readonly Option<bool> selfTest = new("--self-test")
    {
        Description = "Run a known pattern of idle and load, cross-check every source, and save the raw readings.",
    };
    private readonly Option<string> replay = new("--replay")
    {
        HelpName = "FILE",
        Description = "Work a saved self-test out again.",
    };
    private readonly Option<string> window = new("--window")
    {
        HelpName = "SECONDS",
        Description = "The length of a metered window, which is otherwise planned.",
    };
    private readonly Option<string> output = new("--out")
    {
        HelpName = "FILE",
        Description = "Where the self-test is saved; a new file under artifacts by default.",
    };
    private readonly Option<string?> mcl = MclOption.Create();
    private readonly Option<bool> json = JsonOutput.CreateOption();

    public Command Describe() =>
        new("doctor", "Show what this device can measure, how precisely and how fast, and what would disturb a run.")
        {
            energy,
            selfTest,
            replay,
            window,
            output,
            mcl,
            json,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        if (arguments.GetValue(replay) is { } saved)
        {
            return Print(CrossCheck.Of(SelfTestFile.Read(saved)), arguments.GetValue(json));
        }

        MclOption.Apply(arguments.GetValue(mcl));
        var typed = arguments.GetValue(energy) ?? [];
        var isOff = typed is [var only] && EnergyChoice.Parse(only).Spec.Name == EnergyChoice.None;
        SourceSpec[] named = isOff
            ? []
            :
            [
                .. typed
                    .Select(EnergyChoice.ParseSource)
                    .Where(spec => spec is not { Name: EnergyChoice.Auto, Address: null }),
            ];
        var seconds = NumberOption.Read(arguments, window, "seconds", 1, 3600);
        var survey = DeviceSources
            .Survey(new Timeline(TimeProvider.System))
            .Where(status => !named.Any(spec => spec.Name == status.Name))
            .ToList();
        SourceSpec[] own = isOff
            ? []
            : [.. survey.Where(status => status.Info is not null).Select(status => SourceSpec.Parse(status.Name))];
        using var awake = ThisDevice.KeepAwake();
        if (arguments.GetValue(selfTest))
        {
            return Print(
                SelfTest([.. named, .. own], seconds, arguments.GetValue(output), survey, interrupted),
                arguments.GetValue(json)
            );
        }

        var (conditions, otherCores) = (ThisDevice.Conditions(), OtherCores(interrupted));
        var observed = new List<SourceFinding>();
        foreach (var spec in named.Length > 0 ? named : own)
        {
            observed.Add(SourceDiagnosis.Observe(spec, new MeterGoal(WindowSeconds: seconds), interrupted));

            // Unasked, only the first source that can measure is observed, since each takes minutes.
            if (named.Length == 0 && observed[^1].Problem is null)
            {
                break;
            }
        }

        var checkup = DoctorReport.Of(
            conditions,
            otherCores,
            [
                .. observed,
                .. survey
                    .Where(status => !observed.Any(one => one.Name == status.Name))
                    .Select(SourceDiagnosis.Unobserved),
            ]
        );
        Print(checkup, DoctorText.Lines(checkup), arguments.GetValue(json));
        return named.Length > 0 && observed.Any(source => source.Problem is not null) ? ExitCode.Failed : ExitCode.Done;
    }

    private static CrossCheck SelfTest(
        SourceSpec[] sources,
        double? seconds,
        string? path,
        List<SensorStatus> survey,
        CancellationToken interrupted
    )
    {
        if (sources.Length == 0)
        {
            var cure = EnergyMessages.For(survey.LastOrDefault(status => status.IsPresent)?.Problem)
                ?? "Run it on a device with a battery or an energy sensor, or name a meter with --energy.";
            throw new EnergySourceException($"There is no source to test. {cure}");
        }

        path ??= Path.Combine(
            "artifacts",
            string.Create(CultureInfo.InvariantCulture, $"self-test-{DateTime.Now:yyyyMMdd-HHmmss}.json")
        );
        if (string.IsNullOrWhiteSpace(path) || Path.Exists(path))
        {
            throw new BadInputException($"--out must name a file that does not exist yet, and '{path}' is not that.");
        }

        foreach (var status in survey.Where(status => status is { IsPresent: true, Problem: not null }))
        {
            Progress.Say($"warning: {status.Name} is left out. {EnergyMessages.For(status.Problem)}");
        }

        Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path))!);
        var test = SelfTestRecorder.Record(sources, seconds, interrupted);
        var check = CrossCheck.Of(test);
        SavedJson.Save(test with { Figures = check.Figures }, path);
        Progress.Say($"The raw readings are in {path}. It holds nothing personal; attach it to a bug report.");
        return check;
    }

    private static double? OtherCores(CancellationToken interrupted)
    {
        var load = new OtherLoad();
        new Timeline(TimeProvider.System).Wait(1, interrupted);
        return load.Cores;
    }

    private static int Print(CrossCheck check, bool asJson)
    {
        Print(check, check.Lines().Select(PlainText.Printable), asJson);
        return check.Passed ? ExitCode.Done : ExitCode.Failed;
    }

    private static void Print<T>(T findings, IEnumerable<string> lines, bool asJson)
    {
        if (asJson)
        {
            JsonOutput.Print(findings);
            return;
        }

        Console.Out.WriteLine(string.Join(Environment.NewLine, lines));
    }
}
