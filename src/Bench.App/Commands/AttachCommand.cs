using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Running.Attaching;
using Bench.Core.Results;

namespace Bench.App.Commands;

/// <summary><c>attach</c>: gives a run its energy from an outside meter's recording.</summary>
internal sealed class AttachCommand : ICommand
{
    private readonly Argument<string> run = new("RUN")
    {
        Description = "The folder of a run made with --energy external.",
    };
    private readonly RecordingOptions recording = new();
    private readonly Option<string> offset = new("--offset")
    {
        HelpName = "SECONDS",
        Description =
            "How long after the recording's first reading the run started; found from the markers when not given.",
    };
    private readonly Option<bool> partial = new("--partial")
    {
        Description = "Accept a recording of only some cases, and leave the others as they are.",
    };

    public Command Describe()
    {
        var command = new Command(
            "attach",
            "Give a finished run its energy from a meter's recording, and render its report again."
        )
        {
            run,
        };
        recording.AddTo(command);
        command.Add(offset);
        command.Add(partial);
        return command;
    }

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var seconds = RecordingOptions.Number(arguments, offset, "a number of seconds", value =>
            Math.Abs(value) < 1e10
        );
        var path = arguments.GetRequiredValue(run);

        // Loaded once so that a wrong path makes no folder, and again when no other process can change it.
        RunFile.Load(path);
        using var folder = RunFolder.Open(path);
        var attachment = Attachment.Of(
            RunFile.Load(path),
            recording.Open(arguments),
            seconds,
            arguments.GetValue(partial),
            interrupted
        );
        var backup = AttachmentFiles.Save(attachment, folder);
        Print(attachment);
        RunReport.Write(attachment.Run, folder.Path, folder.Path, interrupted);
        RunExports.TryWrite(attachment.Run, folder, interrupted);
        Console.Error.WriteLine($"What the run held before is in {backup}");
        Console.Error.WriteLine($"Report: {folder[RunReport.PageName]}");
        return ExitCode.Done;
    }

    private static void Print(Attachment attachment)
    {
        foreach (var note in attachment.Notes)
        {
            (note.Code == AttachNotes.Alignment ? Console.Out : Console.Error).WriteLine(
                note.Code == AttachNotes.Alignment ? note.Text : $"warning: {note.Text}"
            );
        }

        var width = attachment.Loads.Max(load => load.Window.Case!.Label.Length);
        Console.Out.WriteLine(
            $"{"Case".PadRight(width)}  {"By clock", 10}  {"By meter", 10}  {"Net power", 10}  Energy per operation"
        );
        foreach (var load in attachment.Loads)
        {
            var (label, energy) = (load.Window.Case!.Label, load.Measurement.Energy);
            var figures = energy is null
                ? $"{"-", 10}  -"
                : $"{Quantity.Power(energy.NetWatts.Value), 10}  "
                    + $"{Quantity.Energy(energy.JoulesPerOperation.Value)} "
                    + $"±{energy.NetWatts.RelativeError * 100:0.0} %";
            Console.Out.WriteLine(
                $"{label.PadRight(width)}  {load.ClockSeconds, 8:0.000} s  {(load.MeterSeconds is { } metered ? $"{metered:0.000} s" : "-"), 10}  {figures}"
            );
        }

        foreach (var load in attachment.Loads.Where(load => load.Measurement.Rejection is not null))
        {
            Console.Error.WriteLine($"warning: {load.Window.Case!.Label} has no joules: {load.Measurement.Rejection}");
        }
    }
}
