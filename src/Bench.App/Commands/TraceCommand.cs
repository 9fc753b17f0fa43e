using System.CommandLine;
using Bench.App.Import.Traces.Integration;
using Bench.App.Output;
using Bench.App.Reports.Recordings;

namespace Bench.App.Commands;

/// <summary><c>trace</c>: the energy in a meter's file.</summary>
internal sealed class TraceCommand : ICommand
{
    private readonly RecordingOptions recording = new();
    private readonly Option<string> plot = new("--plot")
    {
        HelpName = "FILE",
        Description = "Draw power against time, as a .png or .svg file.",
    };
    private readonly Option<bool> json = JsonOutput.CreateOption();

    public Command Describe()
    {
        var command = new Command("trace", "Read a meter's recording, and add up its energy.");
        recording.AddTo(command);
        command.Add(plot);
        command.Add(json);
        return command;
    }

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var picture = arguments.GetValue(plot) is { } path ? new TracePlot(path, recording.Path(arguments)) : null;
        var trace = recording.Open(arguments);
        var summary = TraceIntegrator.Read(trace, picture is null ? null : picture.Add, interrupted);
        foreach (var warning in summary.Warnings)
        {
            Console.Error.WriteLine($"warning: {warning}");
        }

        if (arguments.GetValue(json))
        {
            JsonOutput.Print(
                new
                {
                    trace.Format,
                    trace.Channel,
                    summary.Samples,
                    DurationS = Rounded(summary.Seconds),
                    EnergyJ = Rounded(summary.Joules),
                    MeanW = Rounded(summary.MeanWatts),
                    summary.Warnings,
                }
            );
        }
        else
        {
            Console.Out.WriteLine(
                $"""
                Format      {trace.Format}
                Channel     {trace.Channel}
                Samples     {summary.Samples}
                Duration    {summary.Seconds:G7} s
                Energy      {summary.Joules:G6} J
                Mean power  {summary.MeanWatts:G6} W
                """
            );
        }

        picture?.Save(trace, summary);
        return ExitCode.Done;
    }

    /// <summary>Digits past the tenth are the arithmetic's, not the meter's.</summary>
    private static double Rounded(double value) =>
        double.Parse($"{value:G10}", System.Globalization.CultureInfo.InvariantCulture);
}
