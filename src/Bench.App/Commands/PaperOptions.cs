using System.CommandLine;
using Bench.App.Reports.Paper;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary>The options of <c>report</c> that ask for a paper's tables and figures in place of the page.</summary>
internal sealed class PaperOptions
{
    private const string Html = "html";
    private const string Latex = "latex";

    private readonly Option<string> format = new("--format")
    {
        HelpName = $"{Html}|{Latex}",
        Description = "html, the default, is the page, Markdown and plots. latex writes report.tex and tables/.",
    };
    private readonly Option<string[]> only = new("--only")
    {
        HelpName = "PATTERN",
        Description =
            "Write just these figures to figures/, as SVG with real text and as PDF: a plot's name (aead-latency), "
            + "its first words or a wildcard. With latex it chooses tables too.",
    };
    private readonly Option<bool> bare = new("--bare")
    {
        Description = "Write the figures to figures/ with no title or footer. Their text goes into a .txt file each.",
    };

    public IEnumerable<Option> All => [format, only, bare];

    public PaperExport Read(ParseResult arguments)
    {
        var chosen = arguments.GetValue(format) ?? Html;
        var isLatex = chosen.Equals(Latex, StringComparison.OrdinalIgnoreCase);
        if (!isLatex && !chosen.Equals(Html, StringComparison.OrdinalIgnoreCase))
        {
            throw new BadInputException($"There is no format '{PlainText.Of(chosen)}'. Use {Html} or {Latex}.");
        }

        var patterns = (arguments.GetValue(only) ?? []).SelectMany(list =>
            list.Split(',', StringSplitOptions.TrimEntries)
        );
        return new PaperExport([.. patterns], arguments.GetValue(bare), isLatex);
    }
}
