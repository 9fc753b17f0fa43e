using System.Runtime.ExceptionServices;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Content;
using Bench.App.Reports.Figures;
using Bench.App.Reports.Studies;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports;

/// <summary>Renders a saved run as a page, as Markdown and as plots.</summary>
internal static class RunReport
{
    public const string PageName = RunFolder.PageName;
    public const string MarkdownName = "report.md";
    public const string PlotFolder = "plots";

    /// <param name="runFolder">Where <c>power.csv</c> is, if the run has one.</param>
    public static void Write(SavedRun run, string runFolder, string outFolder, CancellationToken interrupted = default)
    {
        var source = SourceOf(run, runFolder);
        Write(source.Figures, source.Compose, outFolder, interrupted);
        DerivedOutput.TryWrite(() => WriteSamples(run, Path.Combine(outFolder, SamplesCsv.Name)));
    }

    public static ReportSource SourceOf(SavedRun run, string runFolder)
    {
        var families = FamilyResults.Of(run);
        var log = Path.Combine(runFolder, RunFolder.PowerLogName);
        var readings = File.Exists(log) ? PowerLog.Read(log) : [];
        return new ReportSource(StudyReport.Figures(RunFigures.Of(run, families, readings), run, readings), pictures =>
            StudyReport.Compose(ReportDocument.Of(run, families, pictures), run, pictures)
        );
    }

    /// <summary>Draws the figures, and writes the document that is made of them.</summary>
    public static void Write(
        IReadOnlyList<Figure> figures,
        Func<IReadOnlyList<RenderedFigure>, ReportDocument> compose,
        string outFolder,
        CancellationToken interrupted
    )
    {
        var document = compose(Save(figures, Path.Combine(outFolder, PlotFolder), interrupted));
        DerivedOutput.TryWrite(() => RemoveStalePlots(outFolder, figures));
        var markdown = MarkdownReport.Render(document);
        DerivedOutput.TryWrite(() => AtomicFile.WriteText(Path.Combine(outFolder, MarkdownName), markdown));
        AtomicFile.WriteText(Path.Combine(outFolder, PageName), HtmlReport.Render(document));
    }

    private static RenderedFigure[] Save(IReadOnlyList<Figure> figures, string folder, CancellationToken interrupted)
    {
        var pictures = new RenderedFigure[figures.Count];
        try
        {
            Parallel.For(
                0,
                figures.Count,
                new ParallelOptions
                {
                    MaxDegreeOfParallelism = Math.Min(Environment.ProcessorCount, 4),
                    CancellationToken = interrupted,
                },
                index =>
                {
                    var figure = figures[index];
                    using var canvas = figure.Draw();
                    var svg = new CanvasSvg(canvas);
                    DerivedOutput.TryWrite(() => canvas.Save(Path.Combine(folder, figure.Name), svg));
                    pictures[index] = new RenderedFigure(figure.Family, figure.Name, canvas.Heading.Title, svg.Inline())
                    {
                        NarrowSvg = NarrowSvg(figure),
                    };
                }
            );
        }
        catch (AggregateException errors)
        {
            ExceptionDispatchInfo.Throw(errors.InnerExceptions[0]);
        }

        return pictures;
    }

    private static string? NarrowSvg(Figure figure)
    {
        using var canvas = figure.DrawNarrow?.Invoke();
        return canvas is null ? null : new CanvasSvg(canvas).Inline();
    }

    private static void WriteSamples(SavedRun run, string path)
    {
        using var file = File.CreateText(path);
        SamplesCsv.Write(run.Results, file);
    }

    // The earlier Markdown names the plots that were ours. Anything else in the folder is the user's.
    private static void RemoveStalePlots(string outFolder, IReadOnlyList<Figure> figures)
    {
        var earlier = Path.Combine(outFolder, MarkdownName);
        var names = File.Exists(earlier) ? MarkdownReport.PlotNames(File.ReadAllText(earlier)) : [];
        var stale = names
            .Except(figures.Select(figure => figure.Name))
            .Select(name => Path.Combine(outFolder, PlotFolder, name));
        foreach (var path in stale.SelectMany(stem => new[] { stem + ".png", stem + ".svg" }).Where(File.Exists))
        {
            File.Delete(path);
        }
    }
}
