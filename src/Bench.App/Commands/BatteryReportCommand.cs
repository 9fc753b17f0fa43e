using System.CommandLine;
using Bench.App.Import.BatteryReports;
using Bench.App.Output;
using Bench.App.Reports.Recordings;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary>Capacity, wear and drains from a <c>powercfg</c> battery report.</summary>
internal sealed class BatteryReportCommand : ICommand
{
    private readonly Argument<string?> file = new("FILE")
    {
        Description = "A report in XML or HTML. On Windows, leave it out to make one.",
        Arity = ArgumentArity.ZeroOrOne,
    };
    private readonly Option<string?> folder = new("--out")
    {
        Description = "Draw the plots into this folder.",
        HelpName = "DIR",
    };
    private readonly EncodingOption encoding = new();
    private readonly Option<bool> json = JsonOutput.CreateOption();

    public Command Describe() =>
        new("battery-report", "Read a Windows battery report: capacity, wear and drains.")
        {
            file,
            folder,
            encoding,
            json,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var report = arguments.GetValue(file) is { } path
            ? BatteryReportFile.Read(path, encoding.Read(arguments))
            : MakeReport();
        if (arguments.GetValue(json))
        {
            JsonOutput.Print(BatteryReportText.ForJson(report));
        }
        else
        {
            BatteryReportText.Lines(report).ForEach(Console.Out.WriteLine);
        }

        foreach (var warning in report.Warnings())
        {
            Console.Error.WriteLine($"warning: {warning}");
        }

        if (arguments.GetValue(folder) is { } output)
        {
            var names = BatteryReportPlots.Save(report, output);
            Console.Error.WriteLine(
                names.Count == 0
                    ? "The report holds nothing to plot."
                    : $"Plots in {output}, as PNG and SVG: {string.Join(", ", names)}"
            );
        }

        return ExitCode.Done;
    }

    private static BatteryReport MakeReport() =>
        OperatingSystem.IsWindows()
            ? BatteryReportFile.Generate(Path.Combine(Environment.SystemDirectory, "powercfg.exe"))
            : throw new BadInputException(
                "Only Windows can make a battery report. Name a FILE made there with: "
                    + "powercfg /batteryreport /xml /output report.xml"
            );
}
