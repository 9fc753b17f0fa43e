using System.IO.Enumeration;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Figures;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Paper;

/// <summary>Writes chosen figures and tables for a paper. The page and its plots stay as they are.</summary>
/// <param name="Patterns">Names, their first words, or wildcards. None means all.</param>
/// <param name="IsBare">Figures have no title or footer.</param>
internal sealed record PaperExport(IReadOnlyList<string> Patterns, bool IsBare, bool IsLatex)
{
    private const string DocumentName = "report.tex";
    private const string FigureFolder = "figures";
    private const string TableFolder = "tables";

    public bool IsWanted => IsLatex || HasFigures;

    private bool HasFigures => IsBare || Patterns.Count > 0;

    /// <returns>The paths of the files.</returns>
    public IReadOnlyList<string> Write(ReportSource source, string folder, CancellationToken interrupted)
    {
        var document = source.Compose([]);
        var tables = IsLatex ? TablesOf(document) : [];
        var figures = HasFigures ? source.Figures : [];
        RefuseUnknownNames([.. figures.Select(figure => figure.Name), .. tables.Select(table => table.Name)]);

        List<string> paths = [];
        List<string> floats = [];
        foreach (var (name, caption, table) in tables.Where(table => IsChosen(table.Name)))
        {
            var parts = LatexReport.Floats(name, caption, table).ToList();
            floats.AddRange(parts);
            AtomicFile.WriteText(NewPath(TableFolder, $"{name}.tex"), string.Join('\n', parts));
        }

        foreach (var figure in figures.Where(figure => IsChosen(figure.Name)))
        {
            interrupted.ThrowIfCancellationRequested();
            using var canvas = figure.Draw();
            var area = IsBare ? canvas.Bare : canvas.Whole;
            var caption = IsBare ? CaptionOf(canvas) : canvas.Heading.Title;
            floats.Add(LatexReport.Figure(figure.Name, $"{FigureFolder}/{figure.Name}.pdf", caption));
            AtomicFile.WriteText(NewPath(FigureFolder, $"{figure.Name}.svg"), new CanvasSvg(canvas).Editable(area));
            AtomicFile.WriteBytes(NewPath(FigureFolder, $"{figure.Name}.pdf"), canvas.ToPdf(area));
            AtomicFile.WriteText(NewPath(FigureFolder, $"{figure.Name}.txt"), CaptionOf(canvas) + "\n");
        }

        if (IsLatex)
        {
            AtomicFile.WriteText(NewPath("", DocumentName), LatexReport.Document(document, floats));
        }

        return paths;

        string NewPath(string subfolder, string name)
        {
            paths.Add(Path.Combine(folder, subfolder, name));
            return paths[^1];
        }
    }

    // What a bare figure leaves out includes its warnings, so it is kept for the paper's caption.
    private static string CaptionOf(FigureCanvas canvas)
    {
        string[] parts = [canvas.Heading.Title, canvas.Heading.Subtitle, canvas.Heading.Alarm, .. canvas.Footnotes];
        return PlainText.Printable(string.Join(' ', parts.Where(part => part.Length > 0).Select(Prose.WithFullStop)));
    }

    private static List<(string Name, string Caption, Table Table)> TablesOf(ReportDocument document)
    {
        var taken = new HashSet<string>();
        return
        [
            .. from section in document.Sections
            from table in section.Tables
            where table.Rows.Count > 0
            let words = RunFigures
                .Slug($"{section.Name} {table.Title}")
                .Split('-', StringSplitOptions.RemoveEmptyEntries)
            let name = RunFigures.Unique(string.Join('-', words), taken)
            select (name, table.Title == section.Title ? table.Title : $"{section.Title}. {table.Title}", table),
        ];
    }

    private static bool Matches(string pattern, string name) =>
        FileSystemName.MatchesSimpleExpression(pattern, name)
        || FileSystemName.MatchesSimpleExpression($"{pattern}-*", name);

    private bool IsChosen(string name) => Patterns.Count == 0 || Patterns.Any(pattern => Matches(pattern, name));

    private void RefuseUnknownNames(List<string> names)
    {
        if (names.Count == 0)
        {
            throw new BadInputException("There is nothing to write for a paper. `cryptobench report RUN` says why.");
        }

        if (Patterns.FirstOrDefault(pattern => !names.Exists(name => Matches(pattern, name))) is { } unknown)
        {
            throw new BadInputException(
                $"--only '{PlainText.Of(unknown)}' matches nothing. Give a name, its first words or a wildcard. "
                    + $"The names are {Prose.List(names, most: 80)}."
            );
        }
    }
}
