using Bench.App.Output;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using static Bench.App.Reports.Paper.LatexText;

namespace Bench.App.Reports.Paper;

/// <summary>Tables as LaTeX floats, which need the packages <c>booktabs</c> and <c>graphicx</c>.</summary>
internal static class LatexReport
{
    // A float cannot break across pages, so a table that has more lines goes on in another.
    private const int MaxLines = 36;

    // A column with longer text than this is set as a paragraph, unless it is a name, which cannot be broken.
    private const int MaxLineLength = 48;

    private const string FitToLine = @"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}";

    public static string Document(ReportDocument document, IEnumerable<string> floats) =>
        Lines([
            @"\documentclass{article}",
            @"\usepackage[a4paper,margin=15mm]{geometry}",
            @"\usepackage{booktabs,graphicx}",
            @"\begin{document}",
            @"\raggedright",
            $@"\section*{{{Escape(document.Title)}}}",
            "",
            Escape(document.Method.Length > 0 ? document.Method : document.Subtitle),
            "",
            // LaTeX holds only a few dozen floats that are waiting for a place.
            .. floats.Chunk(8).Select(some => Lines([.. some, @"\clearpage"])),
            @"\end{document}",
        ]);

    public static string Figure(string name, string path, string caption) =>
        Lines([
            @"\begin{figure}[htbp]",
            @"\centering",
            $@"\includegraphics[width=\linewidth,height=0.8\textheight,keepaspectratio]{{{path}}}",
            $@"\caption{{{Escape(caption)}}}",
            $@"\label{{fig:{name}}}",
            @"\end{figure}",
        ]);

    public static IEnumerable<string> Floats(string name, string caption, Table whole)
    {
        var table = WithoutDetails(whole);
        var linesOfRow = table.Rows.Max(row => 1 + (row.Max(cell => cell.Plain.Length) / MaxLineLength));
        var parts = FigureStyle.Split(table.Rows, Math.Max(1, MaxLines / linesOfRow));
        return parts.Select(
            (rows, index) =>
                Float(
                    index == 0 ? name : $"{name}-part{index + 1}",
                    caption + FigureStyle.PartSuffix(index, parts.Count),
                    table with
                    {
                        Rows = rows,
                    }
                )
        );
    }

    private static Table WithoutDetails(Table table)
    {
        return table with { Columns = Kept(table.Columns), Rows = [.. table.Rows.Select(Kept)] };

        List<T> Kept<T>(IReadOnlyList<T> items) =>
            [.. items.Where((_, index) => table.Columns[index] is { IsDetail: false } or { IsForPaper: true })];
    }

    private static string Float(string label, string caption, Table table) =>
        Lines([
            @"\begin{table}[htbp]",
            @"\centering\footnotesize",
            $@"\caption{{{Escape(caption)}}}",
            $@"\label{{tab:{label}}}",
            $@"{FitToLine}{{\begin{{tabular}}{{{string.Concat(Alignments(table))}}}",
            @"\toprule",
            Row(table.Columns.Select(column => column.Title)),
            .. table.Columns.Any(column => column.Subtitle.Length > 0)
                ? [Row(table.Columns.Select(column => column.Subtitle))]
                : Array.Empty<string>(),
            @"\midrule",
            .. table.Rows.Select(row => Row(row.Select(cell => cell.Plain))),
            @"\bottomrule",
            @"\end{tabular}}",
            $@"\par\smallskip\parbox{{\linewidth}}{{\scriptsize\raggedright "
                + $"{Escape(string.Join(' ', Notes(table)))}}}",
            @"\end{table}",
        ]);

    private static IEnumerable<string> Alignments(Table table) =>
        table.Columns.Select(
            (column, index) =>
                column.IsNumeric ? "r"
                : table.Rows.Any(row => row[index] is { AlgorithmOf: null, Plain.Length: > MaxLineLength }) ? "p{7cm}"
                : "l"
        );

    private static IEnumerable<string> Notes(Table table)
    {
        var cited = table.Rows.SelectMany(row => row).SelectMany(cell => cell.Footnotes).Distinct().Order();
        return
        [
            .. OwnTerms.Of(table),
            .. table.Remarks,
            .. cited.Select(number => $"({number}) {table.Footnotes[number - 1]}"),
        ];
    }

    private static string Row(IEnumerable<string> cells) => string.Join(" & ", cells.Select(Escape)) + @" \\";

    private static string Lines(IEnumerable<string> lines) => string.Join('\n', lines) + "\n";
}
