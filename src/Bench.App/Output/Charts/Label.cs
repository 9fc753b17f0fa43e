using Bench.Core.Primitives;
using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>A style of text.</summary>
internal sealed record Pen(float Size, Color Colour, bool IsBold = false)
{
    public static Pen Title { get; } = new(17, Palette.Text, IsBold: true);

    public static Pen Heading { get; } = new(12.5f, Palette.Text, IsBold: true);

    public static Pen Body { get; } = new(12, Palette.Text);

    public static Pen Muted { get; } = new(12, Palette.Muted);

    public static Pen Small { get; } = new(11, Palette.Muted);

    public static Pen Warning { get; } = new(10.5f, Palette.Warning);

    public static Pen Alarm { get; } = new(12.5f, Palette.Warning, IsBold: true);

    public ShippedFont Font => IsBold ? ShippedFont.Bold : ShippedFont.Regular;

    public float Width(string text) => Font.Width(PlainText.Printable(text), Size);

    /// <summary>Breaks between words, and within one only if it is wider than a line.</summary>
    public IEnumerable<string> Wrap(string text, float width) =>
        WordWrap.Lines(text, line => Width(line) <= width, breakLongWords: true);
}

/// <summary>One line of text, placed in pixels by where it starts and by its middle.</summary>
/// <param name="IsUpright">It reads upwards.</param>
internal sealed record Label(string Text, Pen Pen, float X, float Y, bool IsUpright = false)
{
    /// <summary>From the middle of the line to its baseline.</summary>
    public float Drop => Pen.Size * 0.36f;

    public SKRect Bounds =>
        IsUpright
            ? new SKRect(X - (Pen.Size / 2), Y - Pen.Width(Text), X + (Pen.Size / 2), Y)
            : new SKRect(X, Y - (Pen.Size / 2), X + Pen.Width(Text), Y + (Pen.Size / 2));
}
