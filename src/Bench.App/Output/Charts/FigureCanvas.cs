using Bench.Core.Primitives;
using Bench.Core.Results;
using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>What every figure says about itself.</summary>
internal sealed record FigureHeading(string Title, string Subtitle = "")
{
    /// <summary>What a reader must not miss, such as that the energy is assumed.</summary>
    public string Alarm { get; init; } = "";

    public IReadOnlyList<string> Footnotes { get; init; } = [];
}

/// <summary>An entry of a legend, with a patch of colour or a line.</summary>
internal sealed record LegendEntry(string Text, Color Colour, bool IsLine = false);

/// <summary>
/// One figure, laid out from the top down in pixels. ScottPlot draws the marks. Text is kept apart, so that it can be
/// measured before it is placed and written into an SVG in a form that needs no installed font.
/// </summary>
internal sealed class FigureCanvas : IDisposable
{
    public const float Margin = 20;
    public const float DefaultWidth = 920;
    private const float PngScale = 2;

    private readonly List<PlacedText> labels = [];
    private readonly List<(string Name, SecurityMark? Mark)> marked = [];
    private readonly float chartTop;
    private float chartBottom;

    /// <summary>Writes the heading, and leaves <see cref="Height"/> below it.</summary>
    public FigureCanvas(FigureHeading heading, float width = DefaultWidth)
    {
        Heading = heading;
        Width = MathF.Ceiling(width);
        Plot.Layout.Frameless();
        Plot.HideGrid();
        Plot.RenderManager.ClearCanvasBeforeEachRender = false;
        Paragraph(heading.Title, TextStyle.Title);
        Paragraph(heading.Subtitle, TextStyle.Muted);
        Paragraph(heading.Alarm, TextStyle.Alarm);
        Height += 8;
        chartTop = Height;
    }

    public FigureHeading Heading { get; }

    /// <summary>All that the footer says, once the canvas is finished.</summary>
    public IEnumerable<string> Footnotes => MarkReasons.Of(marked).Concat(Heading.Footnotes);

    public SKRect Whole => SKRect.Create(Width, Height);

    /// <summary>The chart without its heading and its footer.</summary>
    public SKRect Bare => new(0, MathF.Floor(chartTop - 6), Width, MathF.Ceiling(chartBottom));

    /// <summary>Its coordinates are the canvas's pixels, with y downwards.</summary>
    public Plot Plot { get; } = new();

    public float Width { get; }

    /// <summary>How far down the canvas is filled. A chart adds what it uses.</summary>
    public float Height { get; set; } = 14;

    public IReadOnlyList<PlacedText> Labels => labels;

    public void Write(
        string text,
        TextStyle pen,
        float x,
        float y,
        HorizontalAlignment alignment = HorizontalAlignment.Left
    )
    {
        var shift = alignment switch
        {
            HorizontalAlignment.Left => 0,
            HorizontalAlignment.Center => pen.Width(text) / 2,
            _ => pen.Width(text),
        };
        Write(new PlacedText(text, pen, x - shift, y));
    }

    public void Write(PlacedText label)
    {
        if (label.Text.Length > 0)
        {
            labels.Add(label with { Text = PlainText.Printable(label.Text) });
        }
    }

    /// <summary>Adds the reason for a mark that was drawn to the footnotes.</summary>
    public void Explain(string name, SecurityMark? mark) => marked.Add((name, mark));

    public void Legend(IReadOnlyList<LegendEntry> keys)
    {
        var x = Margin;
        foreach (var (text, colour, isLine) in keys)
        {
            var width = 20 + TextStyle.Body.Width(text);
            if (x > Margin && x + width > Width - Margin)
            {
                (x, Height) = (Margin, Height + 18);
            }

            var reach = isLine ? 1 : 5;
            Plot.Box(x, x + 14, Height + 8 - reach, Height + 8 + reach, colour);
            Write(text, TextStyle.Body, x + 20, Height + 8);
            x += width + 18;
        }

        Height += keys.Count > 0 ? 26 : 0;
    }

    /// <summary>Writes the footnotes. Nothing is drawn after it.</summary>
    public FigureCanvas Finish()
    {
        Height += 8;
        chartBottom = Height;
        foreach (var footnote in Footnotes)
        {
            Paragraph(footnote, TextStyle.Small);
        }

        Height = MathF.Ceiling(Height + 12);
        Plot.Axes.SetLimits(0, Width, Height, 0);
        return this;
    }

    /// <summary>Writes <c>NAME.png</c> and <c>NAME.svg</c>.</summary>
    public void Save(string pathWithoutExtension) => Save(pathWithoutExtension, new CanvasSvg(this));

    public void Save(string pathWithoutExtension, CanvasSvg svg)
    {
        AtomicFile.WriteBytes(pathWithoutExtension + ".png", ToPng(Whole));
        AtomicFile.WriteText(pathWithoutExtension + ".svg", svg.Standalone());
    }

    public void DrawMarks(SKCanvas canvas) => Plot.Render(canvas, (int)Width, (int)Height);

    public void Dispose() => Plot.Dispose();

    public IEnumerable<PlacedText> LabelsIn(SKRect area) => labels.Where(label => area.Contains(label.X, label.Y));

    /// <summary>One page of vectors and text, with the font in it.</summary>
    public byte[] ToPdf(SKRect area)
    {
        using var stream = new MemoryStream();
        using (var document = SKDocument.CreatePdf(stream))
        {
            Paint(document.BeginPage(area.Width, area.Height), area);
            document.Close();
        }

        return stream.ToArray();
    }

    public byte[] ToPng(SKRect area)
    {
        var (width, height) = ((int)(area.Width * PngScale), (int)(area.Height * PngScale));
        using var surface = SKSurface.Create(new SKImageInfo(width, height, SKColorType.Rgba8888, SKAlphaType.Opaque));
        surface.Canvas.Scale(PngScale);
        surface.Canvas.Clear(SKColors.White);
        Paint(surface.Canvas, area);

        // Flat colours compress well unfiltered, and trying filters would be most of a report's time.
        using var pixels = surface.PeekPixels();
        using var png = pixels.Encode(new SKPngEncoderOptions(SKPngEncoderFilterFlags.None, zLibLevel: 3))!;
        return png.ToArray();
    }

    private void Paint(SKCanvas canvas, SKRect area)
    {
        canvas.Translate(-area.Left, -area.Top);
        var upright = canvas.TotalMatrix;
        DrawMarks(canvas);
        foreach (var label in LabelsIn(area))
        {
            using var font = label.Style.Font.AtSize(label.Style.Size);
            using var paint = new SKPaint { Color = label.Style.Colour.ToSKColor(), IsAntialias = true };
            canvas.SetMatrix(upright);
            canvas.RotateDegrees(label.IsVertical ? -90 : 0, label.X, label.Y);
            canvas.DrawText(label.Text, label.X, label.Y + label.BaselineOffset, font, paint);
        }
    }

    private void Paragraph(string text, TextStyle pen)
    {
        foreach (var line in pen.Wrap(text, Width - (2 * Margin)))
        {
            Write(line, pen, Margin, Height + (pen.Size * 0.75f));
            Height += pen.Size * 1.5f;
        }
    }
}
