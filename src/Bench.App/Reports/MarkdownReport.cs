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
        string[] blocks =
        [
            $"# {Escape(document.Title)}",
            Escape(document.Subtitle),
            .. document.Opening is { } opening ? Section(opening) : [],
            "## Findings",
            Lines(document.Findings.SelectMany(Finding)),
            .. document.Facts.SelectMany(list =>
                new[]
                {
                    $"## {list.Title}",
                    Lines(list.Facts.Select(fact => $"- **{Escape(fact.Name)}:** {Escape(fact.Value)}")),
                }
            ),
            .. document.Sections.SelectMany(Section),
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

    private static IEnumerable<string> Section(Section section) =>
        [
            $"## {Escape(section.Title)}",
            .. section.Remarks.Select(Escape),
            .. section.Pictures.Select(picture =>
                $"![{Escape(picture.Title)}]({RunReport.PlotFolder}/{picture.Name}.png)"
            ),
            .. section.Tables.SelectMany(Table),
        ];

    private static IEnumerable<string> Table(Table table) =>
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
            Escape(string.Join(' ', table.Remarks)),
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
