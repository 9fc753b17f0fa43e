using System.Globalization;
using System.Security;
using System.Text;
using System.Text.RegularExpressions;
using System.Xml.Linq;
using Bench.Core.Primitives;
using SkiaSharp;

namespace Bench.App.Output.Charts;

/// <summary>A canvas as SVG, for any viewer, for a page, or for an editor.</summary>
internal sealed partial class CanvasSvg(FigureCanvas canvas)
{
    private const string Namespace = " xmlns=\"http://www.w3.org/2000/svg\"";

    private readonly string marks = Marks(canvas);

    /// <summary>
    /// Letters are outlines, which every viewer draws alike. Each line keeps its words as a label, for search and
    /// screen readers.
    /// </summary>
    public string Standalone()
    {
        var outlines = new Dictionary<string, string>();
        var text = new StringBuilder();
        foreach (var label in canvas.Labels)
        {
            var scale = label.Style.Size / EmbeddedFont.Em;
            text.Append(
                CultureInfo.InvariantCulture,
                $"<g aria-label=\"{Escape(label.Text)}\" fill=\"{label.Style.Colour.ToStringRGB()}\" "
                    + $"transform=\"{Rotation(label)}translate({label.X:0.#} {label.Y + label.BaselineOffset:0.#}) "
                    + $"scale({scale:0.####})\">"
            );
            var x = 0f;
            foreach (var (glyph, advance) in label.Style.Font.Glyphs(label.Text))
            {
                var id = $"{(label.Style.IsBold ? 'b' : 'r')}{glyph}";
                if (!outlines.ContainsKey(id))
                {
                    outlines[id] = Shorten(label.Style.Font.Outline(glyph));
                }

                text.Append(CultureInfo.InvariantCulture, $"<use xlink:href=\"#{id}\" x=\"{x:0}\"/>");
                x += advance;
            }

            text.Append("</g>\n");
        }

        var definitions = string.Concat(
            outlines.Select(outline => $"<path id=\"{outline.Key}\" d=\"{outline.Value}\"/>\n")
        );
        return Document(
            Namespace + " xmlns:xlink=\"http://www.w3.org/1999/xlink\"",
            canvas.Whole,
            $"<title>{Escape(canvas.Heading.Title)}</title>\n<defs>\n{definitions}</defs>\n{marks}{text}"
        );
    }

    /// <summary>Text stays text, so the page must carry the shipped font.</summary>
    public string Inline() => Document("", canvas.Whole, WithText(canvas.Whole));

    /// <summary>Text stays text. The fonts named after Open Sans are narrower, so their labels still fit.</summary>
    public string Editable(SKRect area) =>
        Document(Namespace + " font-family=\"'Open Sans', Arial, Helvetica, sans-serif\"", area, WithText(area));

    private static string TextElement(PlacedText label)
    {
        var weight = label.Style.IsBold ? " font-weight=\"600\"" : "";
        var transform = label.IsVertical ? $" transform=\"{Rotation(label)}\"" : "";
        return string.Create(
            CultureInfo.InvariantCulture,
            $"<text x=\"{label.X:0.#}\" y=\"{label.Y + label.BaselineOffset:0.#}\" font-size=\"{label.Style.Size}\" "
                + $"fill=\"{label.Style.Colour.ToStringRGB()}\"{weight}{transform}>{Escape(label.Text)}</text>"
        );
    }

    private static string ShapeElement(XElement shape)
    {
        var attributes = shape.Attributes().Where(attribute => attribute.Name != "stroke-miterlimit");
        return $"<{shape.Name.LocalName} {string.Join(' ', attributes)}/>\n";
    }

    private static string Rotation(PlacedText label) =>
        label.IsVertical
            ? string.Create(CultureInfo.InvariantCulture, $"rotate(-90 {label.X:0.#} {label.Y:0.#}) ")
            : "";

    private static string Escape(string text) => SecurityElement.Escape(PlainText.Printable(text));

    // Marks stay within the canvas, so Skia's clip around each one is dropped, and with it ids that would clash within
    // a page.
    private static string Marks(FigureCanvas canvas)
    {
        using var stream = new MemoryStream();
        using (var svg = SKSvgCanvas.Create(SKRect.Create(canvas.Width, canvas.Height), stream))
        {
            canvas.DrawMarks(svg);
        }

        stream.Position = 0;
        var shapes = XElement
            .Load(stream)
            .Descendants()
            .Where(element =>
                !element.HasElements && element.Name.LocalName != "g" && element.Parent!.Name.LocalName != "clipPath"
            )
            .Select(ShapeElement);
        return $"<g stroke-linejoin=\"round\">\n{Shorten(string.Concat(shapes))}</g>\n";
    }

    private static string Shorten(string numbers) => SurplusDigits().Replace(numbers, "");

    [GeneratedRegex(@"(?<=\.\d\d)\d+")]
    private static partial Regex SurplusDigits();

    private string WithText(SKRect area) => marks + string.Concat(canvas.LabelsIn(area).Select(TextElement));

    private string Document(string attributes, SKRect area, string body) =>
        string.Create(
            CultureInfo.InvariantCulture,
            $"<svg{attributes} width=\"{area.Width}\" height=\"{area.Height}\" "
                + $"viewBox=\"{area.Left} {area.Top} {area.Width} {area.Height}\" role=\"img\" "
                + $"aria-label=\"{Escape(canvas.Heading.Title)}\">\n{body}</svg>\n"
        );
}
