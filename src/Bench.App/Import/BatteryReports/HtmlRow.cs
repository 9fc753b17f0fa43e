using System.Text;
using AngleSharp.Html;
using AngleSharp.Html.Parser;
using AngleSharp.Html.Parser.Tokens;
using AngleSharp.Text;

namespace Bench.App.Import.BatteryReports;

/// <summary>A row of any table in a page.</summary>
internal sealed record HtmlRow(string[] Classes, IReadOnlyList<HtmlCell> Cells)
{
    /// <summary>Reads the page as a stream of tags, so that no depth of nesting costs time or stack.</summary>
    public static IEnumerable<HtmlRow> ReadAll(string html)
    {
        // The script in the head is no HTML.
        using var source = new TextSource(
            html[Math.Max(0, html.IndexOf("<body", StringComparison.OrdinalIgnoreCase))..]
        );
        var (rowClasses, cells, text, classes) = (
            Array.Empty<string>(),
            new List<HtmlCell>(),
            new StringBuilder(),
            new List<string>()
        );
        foreach (var token in source.Tokenize(options: null))
        {
            switch (token.Type, token.Name)
            {
                case (HtmlTokenType.StartTag, "tr"):
                    (rowClasses, cells) = (ClassesOf(token), []);
                    break;
                case (HtmlTokenType.StartTag, "td"):
                    (text, classes) = (new StringBuilder(), [.. ClassesOf(token)]);
                    break;
                case (HtmlTokenType.StartTag, "span"):
                    classes.AddRange(ClassesOf(token).Select(name => "span." + name));
                    break;
                case (HtmlTokenType.Character, _):
                    text.Append(token.Data);
                    break;
                case (HtmlTokenType.EndTag, "td"):
                    cells.Add(
                        new HtmlCell(
                            classes,
                            string.Join(
                                ' ',
                                text.ToString().Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries)
                            )
                        )
                    );
                    (text, classes) = (new StringBuilder(), []);
                    break;
                case (HtmlTokenType.EndTag, "tr"):
                    yield return new HtmlRow(rowClasses, cells);
                    cells = [];
                    break;
            }
        }
    }

    public bool Has(string cellClass) => Cells.Any(cell => cell.Classes.Contains(cellClass));

    private static string[] ClassesOf(HtmlToken token) =>
        ((HtmlTagToken)token).GetAttribute("class").Split(' ', StringSplitOptions.RemoveEmptyEntries);
}

/// <param name="Classes">Its own, and those of its spans as <c>span.NAME</c>.</param>
/// <param name="Text">With every run of white space, breaking or not, as one space.</param>
internal sealed record HtmlCell(IReadOnlyList<string> Classes, string Text);
