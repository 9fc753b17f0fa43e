using System.Xml.Linq;
using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Primitives;
using CsCheck;
using SkiaSharp;

namespace Bench.App.Tests.Output;

public sealed class ChartTests
{
    private static readonly AxisFormat Watts = new("Power", Quantity.Power);

    /// <summary>Fails where any text leaves the sheet or touches other text.</summary>
    internal static void AssertLegible(FigureCanvas canvas)
    {
        var boxes = canvas.Labels.Select(label => (label.Text, label.Bounds)).ToList();
        foreach (var (index, (text, bounds)) in boxes.Select((box, index) => (index, box)))
        {
            Assert.True(
                SKRect.Create(canvas.Width, canvas.Height).Contains(bounds),
                $"'{text}' is clipped in '{canvas.Heading.Title}'."
            );
            var other = boxes.FindIndex(index + 1, box => box.Bounds.IntersectsWith(bounds));
            Assert.True(
                other < 0,
                other < 0 ? "" : $"'{text}' overlaps '{boxes[other].Text}' in '{canvas.Heading.Title}'."
            );
        }
    }

    [Fact]
    public void Labels_never_collide_whatever_the_names_and_values()
    {
        var row = Gen.Select(Gen.String[Gen.Char["Wil 1-"], 1, 120], Gen.Double[-10, 5], Gen.Double[0, 0.99]);
        row.Array[1, 12]
            .Sample(
                rows =>
                {
                    var data = rows.Select(
                            (row, index) =>
                                (
                                    Caption: new Caption(row.Item1, "bc", "broken"),
                                    Look: SeriesStyle.ForIndex(index),
                                    Datum: Around(Math.Pow(10, row.Item2), row.Item3)
                                )
                        )
                        .ToList();
                    var heading = new FigureHeading(rows[0].Item1, rows[^1].Item1)
                    {
                        Footnotes = [new string('W', 300)],
                    };
                    using var bars = BarChart.Draw(
                        heading,
                        [.. data.Select(one => new BarRow(one.Caption, one.Look, one.Datum, one.Datum))],
                        Watts,
                        Watts
                    );
                    using var dots = DotChart.Draw(
                        heading,
                        ["a", "b", "c"],
                        [.. data.Select(one => new DotRow(one.Caption, one.Look, [one.Datum, one.Datum, one.Datum]))],
                        Watts
                    );
                    var panel = new LinePanel(
                        "p",
                        [.. data.Select(one => new Series(one.Caption, one.Look, [(1, one.Datum), (1000, one.Datum)]))]
                    );
                    using var lines = LineChart.Draw(
                        heading,
                        [panel, panel],
                        "x",
                        Axis.LogAt([1, 2, 3, 999, 1000], Quantity.Number),
                        Watts
                    );
                    using var power = PowerChart.Draw(
                        heading,
                        PowerCurve.From(data.Select((one, index) => (index * rows[0].Item3, one.Datum.Estimate.Value))),
                        [
                            .. rows.Select(
                                (row, index) => new ShadedSpan(index, index + 1, ShadedSpanKind.Load, row.Item1)
                            ),
                        ]
                    );
                    Array.ForEach([bars, dots, lines, power], AssertLegible);
                },
                seed: "0N0XIzNsQ0O2",
                iter: 25,
                threads: 1
            );
    }

    [Fact]
    public void An_axis_is_logarithmic_only_where_values_span_a_decade_and_otherwise_starts_at_zero()
    {
        Assert.True(Axis.Fit([Around(1).Estimate, Around(50).Estimate], Quantity.Number).IsLog);
        Assert.Equal(
            (false, 0),
            Axis.Fit([Around(10).Estimate, Around(50).Estimate], Quantity.Number) is var axis
                ? (axis.IsLog, axis.Min)
                : default
        );
    }

    [Fact]
    public void Text_is_ink_in_the_PNG_and_outlines_in_the_SVG()
    {
        using var folder = new TempFolder();
        using var canvas = BarChart.Draw(
            new FigureHeading("1 µs ± <b>"),
            [new BarRow(new Caption("screen on"), SeriesStyle.ForIndex(0), Around(2))],
            Watts
        );

        canvas.Save(folder["plot"]);

        using var png = SKBitmap.Decode(folder["plot.png"]);
        var scale = png.Width / canvas.Width;
        Assert.All(canvas.Labels, label => Assert.Contains(Pixels(label.Bounds), pixel => pixel.Red < 140));
        var svg = XDocument.Load(folder["plot.svg"]).Descendants().ToList();
        var outlines = svg.Where(element => element.Attribute("id") is not null)
            .ToDictionary(path => "#" + path.Attribute("id")!.Value, path => path.Attribute("d")!.Value);
        var title = svg.First(element =>
            element.Name.LocalName == "g" && element.Attribute("aria-label")?.Value == "1 µs ± <b>"
        );
        Assert.Equal(
            7,
            title
                .Elements()
                .Select(use => outlines[use.FirstAttribute!.Value])
                .Where(outline => outline.Length > 0)
                .Distinct()
                .Count()
        );
        Assert.DoesNotContain(svg, element => element.Name.LocalName == "text");

        IEnumerable<SKColor> Pixels(SKRect box) =>
            from x in Enumerable.Range((int)(box.Left * scale), (int)(box.Width * scale))
            from y in Enumerable.Range((int)(box.Top * scale), (int)(box.Height * scale))
            select png.GetPixel(x, y);
    }

    private static ChartValue Around(double value, double error = 0.1) =>
        new(new Estimate(value, value * (1 - error), value * (1 + error)));
}
