using System.Text.RegularExpressions;
using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.Core.Primitives;

namespace Bench.App.Reports;

/// <summary>The report in GitHub's Markdown, for a pull request.</summary>
internal static partial class MarkdownReport
{
    public static string Render(ReportDocument document)
    {
        var explained = new HashSet<string>();
        string[] blocks =
        [
            $"# {Escape(document.Title)}",
            Escape(document.Subtitle),
            .. document.Opening is { } opening ? Opening(opening, document.Headlines) : [],
            "## Findings",
            document.Opening is not null ? $"{OwnTerms.Case} {OwnTerms.Launch}" : "",
            Lines(document.Findings.SelectMany(Finding)),
            .. document.Facts.SelectMany(list =>
                new[]
                {
                    $"## {list.Title}",
                    Lines(list.Facts.Select(fact => $"- **{Escape(fact.Name)}:** {Escape(fact.Value)}")),
                }
            ),
            .. document.Sections.SelectMany(section => Section(section, explained)),
            document.Method.Length > 0 ? $"## Method, for a paper\n\n{Escape(document.Method)}" : "",
        ];
        return string.Join("\n\n", blocks.Where(block => block.Length > 0)) + "\n";
    }

    /// <summary>The plots that a rendered report links to, without their extension.</summary>
    public static IEnumerable<string> PlotNames(string markdown) =>
        PlotLink().Matches(markdown).Select(link => link.Groups["name"].Value);

    private static IEnumerable<string> Finding(Finding finding) =>
        finding.Sentences is [var only]
            ? [$"- **{Escape(finding.Topic)}.** {Escape(only)}"]
            : finding.Sentences.Select(sentence => $"  - {Escape(sentence)}").Prepend($"- **{Escape(finding.Topic)}**");

    private static IEnumerable<string> Opening(Section opening, IReadOnlyList<Finding> headlines) =>
        [
            $"## {Escape(opening.Title)}",
            Lines(headlines.Select(Headline)),
            .. opening.Remarks.Select(Escape),
            .. opening.Pictures.Select(Picture),
        ];

    private static string Headline(Finding finding) =>
        $"- **{Escape(finding.Topic)}.** {Escape(string.Join(' ', finding.Sentences))}";

    private static string Picture(RenderedFigure picture) =>
        $"![{Escape(picture.Title)}]({RunReport.PlotFolder}/{picture.Name}.png)";

    private static IEnumerable<string> Section(Section section, HashSet<string> explained) =>
        [
            $"## {Escape(section.Title)}",
            .. section.Remarks.Select(Escape),
            .. section.Pictures.Select(Picture),
            .. section.Tables.SelectMany(table => Table(table, explained)),
        ];

    private static IEnumerable<string> Table(Table table, HashSet<string> explained) =>
        [
            $"### {Escape(table.Title)}",
            Lines([
                Row(
                    table.Columns.Select(column =>
                        Escape(column.Subtitle.Length > 0 ? $"{column.Title} ({column.Subtitle})" : column.Title)
                    )
                ),
                Row(table.Columns.Select(column => column.IsNumeric ? "--:" : "---")),
                .. table.Rows.Select(row => Row(row.Select(Cell))),
            ]),
            Escape(string.Join(' ', OwnTerms.Of(table).Where(explained.Add).Concat(table.Remarks))),
            Lines(table.Footnotes.Select((text, index) => $"{index + 1}. {Escape(text)}")),
        ];

    private static string Cell(Cell cell) =>
        cell.Link is { } id ? $"[{Escape(cell.Plain)}](#{id})" : Escape(cell.Plain);

    private static string Row(IEnumerable<string> cells) => $"| {string.Join(" | ", cells)} |";

    private static string Lines(IEnumerable<string> lines) => string.Join('\n', lines);

    private static string Escape(string text) =>
        Markup()
            .Replace(PlainText.Printable(text), mark => mark.Value switch
                {
                    "<" => "&lt;",
                    "&" => "&amp;",
                    var other => "\\" + other,
                });

    [GeneratedRegex(@"[\\`*_\[\]<>|&~$#]|^[-+=]")]
    private static partial Regex Markup();

    [GeneratedRegex(@"^!\[.*\]\(" + RunReport.PlotFolder + @"/(?<name>[a-z0-9-]+)\.png\)\r?$", RegexOptions.Multiline)]
    private static partial Regex PlotLink();
}
