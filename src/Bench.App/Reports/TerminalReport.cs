using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Spectre.Console;
using Table = Bench.App.Output.Table;

namespace Bench.App.Reports;

/// <summary>The tables and then the findings, so that the findings stay on the screen.</summary>
internal static class TerminalReport
{
    private const int NarrowestWidth = 80;
    private const int WidestWidth = 120;

    private static readonly Style Strong = new(decoration: Decoration.Bold);
    private static readonly Style Quiet = new(decoration: Decoration.Dim);
    private static readonly Style Warning = new(Color.Olive);
    private static readonly (string, Style) BlankLine = ("", Style.Plain);

    private static int Width =>
        Console.IsOutputRedirected ? WidestWidth : Math.Clamp(Console.WindowWidth, NarrowestWidth, WidestWidth);

    public static void Print(SavedRun run) => Print(Lines(run, Width));

    public static void Print(string heading, IReadOnlyList<Table> tables, IReadOnlyList<Finding> findings) =>
        Print(Lines(heading, tables, [], findings, Width));

    private static void Print(IEnumerable<(string Text, Style Style)> lines)
    {
        var isPlain =
            Console.IsOutputRedirected || !string.IsNullOrEmpty(Environment.GetEnvironmentVariable("NO_COLOR"));
        if (isPlain)
        {
            Console.Out.WriteLine(string.Join(Environment.NewLine, lines.Select(line => line.Text)));
            return;
        }

        // The lines are laid out already, and must not be wrapped again.
        var console = AnsiConsole.Create(new AnsiConsoleSettings());
        console.Profile.Width = short.MaxValue;
        foreach (var (text, style) in lines)
        {
            console.Write(new Text(text, style));
            console.WriteLine();
        }
    }

    public static IEnumerable<(string Text, Style Style)> Lines(SavedRun run, int width)
    {
        var families = FamilyResults.Of(run);
        var tables = families
            .Select(family => CaseTable.Of(run, family))
            .Append(SupplementaryTables.NotMeasured(run))
            .Where(table => table.Rows.Count > 0)
            .ToList();
        var remarks = tables
            .SelectMany(table => table.Remarks)
            .Distinct()
            .Where(remark => remark is not (PerCharge.Meaning or EnergyKind.AssumedWarning));
        var cores = run.Plan.Cores is { } chosen ? $", cores: {chosen}" : "";
        var heading =
            $"{RunFacts.DeviceName(run)}, {run.Device.Os}, {run.Runtime} {run.Device.ProcessArchitecture}{cores}";
        return Lines(
            heading,
            tables,
            [RunFacts.DescribeIntervals(run.Results), .. remarks],
            Findings.Of(run, families),
            width
        );
    }

    private static List<(string, Style)> Lines(
        string heading,
        IReadOnlyList<Table> tables,
        IReadOnlyList<string> remarks,
        IReadOnlyList<Finding> findings,
        int width
    )
    {
        List<(string, Style)> lines = [.. Wrap(heading, width, Strong)];
        lines.AddRange(tables.SelectMany(table => Lines(table, width)));
        if (remarks.Count > 0)
        {
            lines.Add(BlankLine);
            lines.AddRange(remarks.SelectMany(remark => Wrap(remark, width, Quiet)));
        }

        lines.Add(BlankLine);
        foreach (var finding in findings)
        {
            var style = finding.IsWarning ? Warning : Style.Plain;
            lines.Add((PlainText.Printable(finding.Topic), Strong));
            lines.AddRange(finding.Sentences.SelectMany(sentence => Wrap(sentence, width, style, "  ", "    ")));
        }

        return lines;
    }

    private static IEnumerable<(string, Style)> Lines(Table table, int width) =>
        [
            BlankLine,
            (PlainText.Printable(table.Title), Strong),
            .. TextTable.Render(table, width).Select(line => (line.Text, line.IsHeader ? Quiet : Style.Plain)),
            .. table.Footnotes.SelectMany(
                (text, index) => Wrap(text, width, Quiet, firstPrefix: $"{index + 1, 3}  ", indent: "     ")
            ),
        ];

    private static IEnumerable<(string, Style)> Wrap(
        string text,
        int width,
        Style style,
        string firstPrefix = "",
        string indent = ""
    ) => WordWrap.Lines(text, width, firstPrefix, indent).Select(line => (line, style));
}
