using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>One weight of Open Sans, which is built into the program so that text needs no installed font.</summary>
internal sealed class EmbeddedFont
{
    /// <summary>The size at which outlines and advances are taken, and from which they are scaled.</summary>
    public const float Em = 1000;

    private readonly SKFont unscaled;

    private EmbeddedFont(string fileName)
    {
        using var resource = typeof(EmbeddedFont).Assembly.GetManifestResourceStream($"Fonts/{fileName}")!;
        File = SKData.Create(resource);
        Typeface = SKTypeface.FromData(File);
        unscaled = AtSize(Em);
    }

    public static EmbeddedFont Regular { get; } = new("OpenSans-Regular.ttf");

    public static EmbeddedFont Bold { get; } = new("OpenSans-SemiBold.ttf");

    /// <summary>The TrueType file.</summary>
    public SKData File { get; }

    private SKTypeface Typeface { get; }

    /// <summary>Unhinted, so that text is as wide in a PNG as in an SVG.</summary>
    public SKFont AtSize(float size) =>
        new(Typeface, size)
        {
            Hinting = SKFontHinting.None,
            LinearMetrics = true,
            Subpixel = true,
        };

    public float Width(string text, float size) => unscaled.MeasureText(text) * size / Em;

    public IEnumerable<(ushort Glyph, float Advance)> Glyphs(string text) =>
        unscaled.GetGlyphs(text).Zip(unscaled.GetGlyphWidths(text));

    public string Outline(ushort glyph)
    {
        using var path = unscaled.GetGlyphPath(glyph);
        return path?.ToSvgPathData() ?? "";
    }
}
