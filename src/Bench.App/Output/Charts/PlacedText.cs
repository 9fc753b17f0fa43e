using Bench.Core.Primitives;
using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>A style of text.</summary>
internal sealed record TextStyle(float Size, Color Colour, bool IsBold = false)
{
    public static TextStyle Title { get; } = new(17, Palette.Text, IsBold: true);

    public static TextStyle Heading { get; } = new(12.5f, Palette.Text, IsBold: true);

    public static TextStyle Body { get; } = new(12, Palette.Text);

    public static TextStyle Muted { get; } = new(12, Palette.Muted);

    public static TextStyle Small { get; } = new(11, Palette.Muted);

    public static TextStyle Warning { get; } = new(10.5f, Palette.Warning);

    public static TextStyle Alarm { get; } = new(12.5f, Palette.Warning, IsBold: true);

    public EmbeddedFont Font => IsBold ? EmbeddedFont.Bold : EmbeddedFont.Regular;

    public float Width(string text) => Font.Width(PlainText.Printable(text), Size);

    /// <summary>Breaks between words, and within one only if it is wider than a line.</summary>
    public IEnumerable<string> Wrap(string text, float width) =>
        WordWrap.Lines(text, line => Width(line) <= width, breakLongWords: true);
}

/// <summary>One line of text, placed in pixels by where it starts and by its middle.</summary>
/// <param name="IsVertical">It reads upwards.</param>
internal sealed record PlacedText(string Text, TextStyle Style, float X, float Y, bool IsVertical = false)
{
    /// <summary>From the middle of the line to its baseline.</summary>
    public float BaselineOffset => Style.Size * 0.36f;

    public SKRect Bounds =>
        IsVertical
            ? new SKRect(X - (Style.Size / 2), Y - Style.Width(Text), X + (Style.Size / 2), Y)
            : new SKRect(X, Y - (Style.Size / 2), X + Style.Width(Text), Y + (Style.Size / 2));
}
