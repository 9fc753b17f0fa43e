using ScottPlot;

namespace Bench.App.Output.Charts;

/// <summary>The house colours of everything that is not data.</summary>
internal static class Palette
{
    public static Color Text { get; } = Color.FromHex("#1A1F26");

    public static Color Muted { get; } = Color.FromHex("#5B6470");

    public static Color Warning { get; } = Color.FromHex("#A63A00");

    public static Color Rule { get; } = Color.FromHex("#8A929C");

    public static Color Grid { get; } = Color.FromHex("#DDE1E6");

    public static Color Stripe { get; } = Color.FromHex("#F5F6F8");

    public static void Line(this Plot plot, double x1, double y1, double x2, double y2, Color colour, float width = 1)
    {
        var line = plot.Add.Line(x1, y1, x2, y2);
        line.LineColor = colour;
        line.LineWidth = width;
    }

    public static void Box(this Plot plot, double left, double right, double y1, double y2, Color colour)
    {
        var box = plot.Add.Rectangle(left, right, y1, y2);
        box.FillColor = colour;
        box.LineWidth = 0;
    }

    public static void Curve(this Plot plot, IEnumerable<Coordinates> points, Color colour, float width)
    {
        var curve = plot.Add.ScatterLine(points.ToArray(), colour);
        curve.LineWidth = width;
    }
}
