using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Models;

/// <summary>
/// What <c>model</c> and <c>advise</c> share: opening the device, and giving out tables, plots, warnings and JSON.
/// </summary>
internal static class Presenter
{
    private const int TableWidth = 140;
    private const int ProseWidth = 120;

    private static readonly (string Mark, string Meaning)[] Meanings =
    [
        (Note.Shared, "the power was measured on the same operation, at another size or in a hot loop"),
        ("extrapolated", "beyond the sizes that were measured"),
        ("derived", "worked out from other figures, and not itself measured"),
    ];

    public static void Show(string? path, ModelSettings settings, bool asJson, Func<ModelInputs, ModelOutput> evaluate)
    {
        if (string.IsNullOrWhiteSpace(path) != settings.Has("device"))
        {
            throw new BadInputException("Name either a run's folder or a published device, as in --device hx2790.");
        }

        var inputs = new ModelInputs(settings, settings.Has("device") ? null : RunFile.Load(path!));
        var output = evaluate(inputs);
        var isAssumed = output.UsesJoules && inputs.Costs.IsAssumed;
        var heading = new FigureHeading("", Subtitle(inputs, output))
        {
            Alarm = isAssumed ? EnergyKind.AssumedWarning : "",
            Footnotes = [.. inputs.Warnings.Take(6)],
        };
        var plots = SavePlots(output, heading, inputs, path);
        string[] warnings = [.. isAssumed ? [EnergyKind.AssumedWarning] : Array.Empty<string>(), .. inputs.Warnings];
        if (asJson)
        {
            JsonOutput.Print(
                new Dictionary<string, object?>(output.Fields)
                {
                    ["device"] = inputs.Costs.Name,
                    ["energy_boundary"] = output.UsesJoules ? inputs.Costs.Boundary : null,
                    ["energy_assumed"] = isAssumed,
                    ["inputs"] = inputs.RecordedInputs.ToDictionary(entry => entry.Key, entry => entry.Value.Value),
                    ["findings"] = output.Findings,
                    ["warnings"] = warnings,
                    ["plots"] = plots,
                }
            );
        }
        else
        {
            Console.Out.WriteLine(string.Join(Environment.NewLine, Lines(heading, output)));
        }

        foreach (
            var line in warnings.Select(warning => $"warning: {warning}").Concat(plots.Select(plot => $"Plot: {plot}"))
        )
        {
            Console.Error.WriteLine(PlainText.Printable(line));
        }
    }

    private static string Subtitle(ModelInputs inputs, ModelOutput output)
    {
        string[] parts =
        [
            inputs.Costs.Name,
            DescribeJoules(inputs, output),
            .. inputs.RecordedInputs.Values.Select(input => input.Text),
        ];
        return string.Join("; ", parts.Where(text => text.Length > 0));
    }

    private static string DescribeJoules(ModelInputs inputs, ModelOutput output)
    {
        if (!output.UsesJoules || inputs.Costs.Boundary is not { } boundary)
        {
            return "";
        }

        if (inputs.Costs.IsAssumed)
        {
            return "joules assumed";
        }

        return inputs.Run is null ? "joules as published" : $"joules net of idle power, boundary: {boundary}";
    }

    private static IEnumerable<string> Lines(FigureHeading heading, ModelOutput output)
    {
        var marks = output
            .Tables.SelectMany(table => table.Rows)
            .SelectMany(row => row)
            .SelectMany(cell => cell.Marks)
            .ToHashSet();
        return
        [
            .. Wrap(output.Opening ?? heading.Subtitle),
            .. output.Tables.Where(table => table.Rows.Count > 0).SelectMany(TableLines),
            "",
            .. output.Opening is null ? [] : Wrap(Prose.WithFullStop(heading.Subtitle)),
            .. MarkReasons.Of(output.Marked).SelectMany(Wrap),
            .. Meanings.Where(entry => marks.Contains(entry.Mark)).Select(entry => $"{entry.Mark}: {entry.Meaning}."),
            .. output.Findings.SelectMany(Wrap),
        ];

        IEnumerable<string> TableLines(Table table) =>
            [
                "",
                PlainText.Printable(table.Title),
                .. TextTable.Render(table, TableWidth).Select(line => line.Text),
                .. table.Remarks.SelectMany(Wrap),
            ];

        IEnumerable<string> Wrap(string text) =>
            output.Command is { } command && text.Contains(command, StringComparison.Ordinal)
                ? [PlainText.Printable(text)]
                : WordWrap.Lines(text, ProseWidth, indent: "  ");
    }

    private static string DefaultPlotFolder(ModelInputs inputs, string? run)
    {
        if (inputs.Costs.PublishedId is { } id)
        {
            return Path.Combine("artifacts", "models", id);
        }

        var runFolder = Directory.Exists(run) ? run : Path.GetDirectoryName(Path.GetFullPath(run!))!;
        return Path.Combine(runFolder, "models");
    }

    private static List<string> SavePlots(ModelOutput output, FigureHeading heading, ModelInputs inputs, string? run)
    {
        var chosen = inputs.Settings.Text("out");
        var folder = Path.GetFullPath(chosen ?? DefaultPlotFolder(inputs, run));
        try
        {
            Directory.CreateDirectory(folder);
            return
            [
                .. output.Plots.Select(plot =>
                {
                    using var canvas = plot.Draw(heading);
                    canvas.Save(Path.Combine(folder, plot.Name));
                    return Path.Combine(folder, plot.Name + ".png");
                }),
            ];
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // The answer is still worth having from a run that may only be read.
            var fault =
                $"The plots cannot be written to '{folder}': {error.Message.TrimEnd('.')}. "
                + "Choose a writable folder with --out.";
            if (chosen is not null)
            {
                throw new BadInputException(fault, error);
            }

            inputs.Warn(fault);
            return [];
        }
    }
}
