using Bench.Core.Primitives;
using Bench.Core.Results;
using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>What every figure says about itself.</summary>
internal sealed record Heading(string Title, string Subtitle = "")
{
    /// <summary>What a reader must not miss, such as that the energy is assumed.</summary>
    public string Alarm { get; init; } = "";

    public IReadOnlyList<string> Footnotes { get; init; } = [];
}

/// <summary>An entry of a legend, with a patch of colour or a line.</summary>
internal sealed record Key(string Text, Color Colour, bool IsLine = false);

/// <summary>
/// One figure, laid out from the top down in pixels. ScottPlot draws the marks. Text is kept apart, so that it can be
/// measured before it is placed and written into an SVG in a form that needs no installed font.
/// </summary>
internal sealed class FigureCanvas : IDisposable
{
    public const float Margin = 20;
    public const float UsualWidth = 920;
    private const float PngScale = 2;

    private readonly List<Label> labels = [];

    /// <summary>Writes the heading, and leaves <see cref="Height"/> below it.</summary>
    public FigureCanvas(Heading heading, float width = UsualWidth)
    {
        Heading = heading;
        Width = MathF.Ceiling(width);
        Plot.Layout.Frameless();
        Plot.HideGrid();
        Plot.RenderManager.ClearCanvasBeforeEachRender = false;
        Paragraph(heading.Title, Pen.Title);
        Paragraph(heading.Subtitle, Pen.Muted);
        Paragraph(heading.Alarm, Pen.Alarm);
        Height += 8;
    }

    public Heading Heading { get; }

    /// <summary>Its coordinates are the canvas's pixels, with y downwards.</summary>
    public Plot Plot { get; } = new();

    public float Width { get; }

    /// <summary>How far down the canvas is filled. A chart adds what it uses.</summary>
    public float Height { get; set; } = 14;

    public IReadOnlyList<Label> Labels => labels;

    public void Write(string text, Pen pen, float x, float y, HorizontalAlignment alignment = HorizontalAlignment.Left)
    {
        var shift = alignment switch
        {
            HorizontalAlignment.Left => 0,
            HorizontalAlignment.Center => pen.Width(text) / 2,
            _ => pen.Width(text),
        };
        Write(new Label(text, pen, x - shift, y));
    }

    public void Write(Label label)
    {
        if (label.Text.Length > 0)
        {
            labels.Add(label with { Text = PlainText.Printable(label.Text) });
        }
    }

    public void Legend(IReadOnlyList<Key> keys)
    {
        var x = Margin;
        foreach (var (text, colour, isLine) in keys)
        {
            var width = 20 + Pen.Body.Width(text);
            if (x > Margin && x + width > Width - Margin)
            {
                (x, Height) = (Margin, Height + 18);
            }

            var reach = isLine ? 1 : 5;
            Plot.Box(x, x + 14, Height + 8 - reach, Height + 8 + reach, colour);
            Write(text, Pen.Body, x + 20, Height + 8);
            x += width + 18;
        }

        Height += keys.Count > 0 ? 26 : 0;
    }

    /// <summary>Writes the footnotes. Nothing is drawn after it.</summary>
    public FigureCanvas Finish()
    {
        Height += 8;
        foreach (var footnote in Heading.Footnotes)
        {
            Paragraph(footnote, Pen.Small);
        }

        Height = MathF.Ceiling(Height + 12);
        Plot.Axes.SetLimits(0, Width, Height, 0);
        return this;
    }

    /// <summary>Writes <c>NAME.png</c> and <c>NAME.svg</c>.</summary>
    public void Save(string pathWithoutExtension) => Save(pathWithoutExtension, new CanvasSvg(this));

    public void Save(string pathWithoutExtension, CanvasSvg svg)
    {
        AtomicFile.WriteBytes(pathWithoutExtension + ".png", ToPng());
        AtomicFile.WriteText(pathWithoutExtension + ".svg", svg.Standalone());
    }

    public void DrawMarks(SKCanvas canvas) => Plot.Render(canvas, (int)Width, (int)Height);

    public void Dispose() => Plot.Dispose();

    private byte[] ToPng()
    {
        using var surface = SKSurface.Create(
            new SKImageInfo((int)(Width * PngScale), (int)(Height * PngScale), SKColorType.Rgba8888, SKAlphaType.Opaque)
        );
        var canvas = surface.Canvas;
        canvas.Scale(PngScale);
        canvas.Clear(SKColors.White);
        DrawMarks(canvas);
        foreach (var label in labels)
        {
            using var font = label.Pen.Font.AtSize(label.Pen.Size);
            using var paint = new SKPaint { Color = label.Pen.Colour.ToSKColor(), IsAntialias = true };
            canvas.SetMatrix(SKMatrix.CreateScale(PngScale, PngScale));
            canvas.RotateDegrees(label.IsUpright ? -90 : 0, label.X, label.Y);
            canvas.DrawText(label.Text, label.X, label.Y + label.Drop, font, paint);
        }

        // Flat colours compress well unfiltered, and trying filters would be most of a report's time.
        using var pixels = surface.PeekPixels();
        using var png = pixels.Encode(new SKPngEncoderOptions(SKPngEncoderFilterFlags.None, zLibLevel: 3))!;
        return png.ToArray();
    }

    private void Paragraph(string text, Pen pen)
    {
        foreach (var line in pen.Wrap(text, Width - (2 * Margin)))
        {
            Write(line, pen, Margin, Height + (pen.Size * 0.75f));
            Height += pen.Size * 1.5f;
        }
    }
}
