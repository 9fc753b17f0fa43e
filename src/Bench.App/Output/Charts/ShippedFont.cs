using System.Reflection;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>One weight of Inter, which is built into the program so that text needs no installed font.</summary>
internal sealed class ShippedFont
{
    /// <summary>The size at which outlines and advances are taken, and from which they are scaled.</summary>
    public const float Em = 1000;

    private static readonly Assembly Package = LoadPackage();
    private readonly SKFont unscaled;

    private ShippedFont(string fileName)
    {
        File = Extract(fileName);
        Typeface = SKTypeface.FromData(SKData.CreateCopy(File));
        unscaled = AtSize(Em);
    }

    public static ShippedFont Regular { get; } = new("Inter-Regular.ttf");

    public static ShippedFont Bold { get; } = new("Inter-SemiBold.ttf");

    /// <summary>The TrueType file.</summary>
    public byte[] File { get; }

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

    private static Assembly LoadPackage()
    {
        using var resource = typeof(ShippedFont).Assembly.GetManifestResourceStream("Fonts/Inter")!;
        using var reader = new BinaryReader(resource);
        return Assembly.Load(reader.ReadBytes((int)resource.Length));
    }

    // The package's one resource is an index (its length, a version, a count, then each path, offset and size) and then
    // the files.
    private static byte[] Extract(string fileName)
    {
        using var reader = new BinaryReader(Package.GetManifestResourceStream("!AvaloniaResources")!);
        var (indexLength, _, count) = (reader.ReadInt32(), reader.ReadInt32(), reader.ReadInt32());
        var (_, offset, size) = Enumerable
            .Range(0, count)
            .Select(_ => (Path: reader.ReadString(), Offset: reader.ReadInt32(), Size: reader.ReadInt32()))
            .First(entry => entry.Path == $"/Assets/{fileName}");
        reader.BaseStream.Position = sizeof(int) + indexLength + offset;
        return reader.ReadBytes(size);
    }
}
