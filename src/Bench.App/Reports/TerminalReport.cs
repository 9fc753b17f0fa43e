using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.App.Reports.Studies;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Spectre.Console;
using Table = Bench.App.Output.Table;

namespace Bench.App.Reports;

/// <summary>A run as text: a summary of one screen, or the tables and then the findings.</summary>
internal static class TerminalReport
{
    private const int NarrowestWidth = 80;
    private const int WidestWidth = 120;
    private const int LowestHeight = 24;

    // The report's path and the prompt follow the summary.
    private const int LinesAfterSummary = 3;
    private const int MinSummaryRows = 4;

    private static readonly Style Strong = new(decoration: Decoration.Bold);
    private static readonly Style Quiet = new(decoration: Decoration.Dim);
    private static readonly Style Warning = new(Color.Olive);
    private static readonly (string, Style) BlankLine = ("", Style.Plain);

    private static int Width =>
        Console.IsOutputRedirected ? WidestWidth : Math.Clamp(Console.WindowWidth, NarrowestWidth, WidestWidth);

    private static int Height => Math.Max(Console.WindowHeight, LowestHeight);

    /// <summary>A summary on a terminal, and every table where the output is redirected.</summary>
    /// <param name="isFull">Every table, on a terminal too.</param>
    public static void Print(SavedRun run, bool isFull) =>
        Print(isFull || Console.IsOutputRedirected ? Lines(run, Width) : Summary(run, Width, Height));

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
        return Lines(
            HeadingOf(run),
            tables,
            [RunFacts.DescribeIntervals(run.Results), .. tables.SelectMany(table => table.Remarks).Distinct()],
            Findings.Of(run, families),
            width
        );
    }

    /// <summary>As many leading cases and headlines as fit the screen.</summary>
    public static IEnumerable<(string Text, Style Style)> Summary(SavedRun run, int width, int height)
    {
        var families = FamilyResults.Of(run);
        var document = StudyReport.Compose(ReportDocument.Of(run, families, []), run, []);
        List<(string, Style)> head = [.. Wrap(HeadingOf(run), width, Strong).Take(2), BlankLine];
        List<(string, Style)> foot = [.. Wrap("Every case: cryptobench report FOLDER --full", width, Quiet)];
        var room = height - LinesAfterSummary - head.Count - foot.Count;

        // A study's cases are there for its claims, which its paragraph sums up.
        var cases = run.Plan.Study is null ? SummaryTable.Cases(families) : [];
        var reserved = Math.Min(TableLines(Math.Min(MinSummaryRows, cases.Count)).Count, room / 2);
        var prose = FirstThatFit(Paragraphs(document, width), room - reserved);
        var table = Enumerable
            .Range(0, Math.Min(cases.Count, height) + 1)
            .Select(TableLines)
            .Last(lines => lines.Count <= room - prose.Count);
        return [.. head, .. table, .. prose, .. foot];

        List<(string, Style)> TableLines(int rows) =>
            rows == 0 ? [] : [.. Rows(SummaryTable.Of(families, [.. cases.Take(rows)]), width), BlankLine];
    }

    private static string HeadingOf(SavedRun run)
    {
        var cores = run.Plan.Cores is { } chosen ? $", cores: {chosen}" : "";
        return $"{RunFacts.DeviceName(run)}, {run.Device.Os}, {run.Runtime} {run.Device.ProcessArchitecture}{cores}";
    }

    // Warnings come first, then what the opening says, such as why there are no joules.
    private static IEnumerable<List<(string, Style)>> Paragraphs(ReportDocument document, int width)
    {
        var headlines = document.Headlines.ToLookup(finding => finding.IsWarning);
        return
        [
            .. headlines[true].Select(finding => Paragraph(Sentence(finding), Warning)),
            .. document.Opening!.Remarks.Select(remark => Paragraph(remark, Style.Plain)),
            .. headlines[false].Select(finding => Paragraph(Sentence(finding), Style.Plain)),
        ];

        static string Sentence(Finding finding) => $"{finding.Topic}: {string.Join(' ', finding.Sentences)}";

        List<(string, Style)> Paragraph(string text, Style style) => [.. Wrap(text, width, style, "- ", "  ")];
    }

    // Only the first paragraph is ever cut short.
    private static List<(string, Style)> FirstThatFit(IEnumerable<List<(string, Style)>> paragraphs, int room)
    {
        List<(string, Style)> lines = [];
        foreach (var paragraph in paragraphs.TakeWhile(next => lines.Count == 0 || lines.Count + next.Count <= room))
        {
            lines.AddRange(paragraph.Take(room));
        }

        return lines;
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
            .. Rows(table, width),
            .. table.Footnotes.SelectMany(
                (text, index) => Wrap(text, width, Quiet, firstPrefix: $"{index + 1, 3}  ", indent: "     ")
            ),
        ];

    private static IEnumerable<(string, Style)> Rows(Table table, int width) =>
        TextTable.Render(table, width).Select(line => (line.Text, line.IsHeader ? Quiet : Style.Plain));

    private static IEnumerable<(string, Style)> Wrap(
        string text,
        int width,
        Style style,
        string firstPrefix = "",
        string indent = ""
    ) => WordWrap.Lines(text, width, firstPrefix, indent).Select(line => (line, style));
}
