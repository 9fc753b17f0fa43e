using Bench.App.Reports.Figures;

namespace Bench.App.Reports;

/// <summary>A report before it is rendered: its figures, and the document that is made of them once drawn.</summary>
internal sealed record ReportSource(
    IReadOnlyList<Figure> Figures,
    Func<IReadOnlyList<RenderedFigure>, ReportDocument> Compose
);
