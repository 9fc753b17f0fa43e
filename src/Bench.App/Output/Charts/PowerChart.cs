using ScottPlot;
using SkiaSharp;

namespace Bench.App.Output.Charts;

internal enum ShadedSpanKind
{
    Idle,
    Load,
    Marker,
    Refused,
}

/// <summary>A span of time to shade.</summary>
/// <param name="Name">Written above it, where there is room.</param>
/// <param name="Watts">A level to draw across it, such as its mean.</param>
internal sealed record ShadedSpan(
    double StartSeconds,
    double EndSeconds,
    ShadedSpanKind Kind,
    string Name = "",
    double? Watts = null
);

/// <summary>Power against time, with windows shaded.</summary>
internal static class PowerChart
{
    private static readonly Color LevelColour = Color.FromHex("#D55E00");

    /// <param name="curve">Not empty.</param>
    public static FigureCanvas Draw(FigureHeading heading, PowerCurve curve, IReadOnlyList<ShadedSpan> shades)
    {
        var segments = curve.Segments();
        var points = segments.SelectMany(segment => segment).ToList();
        var watts = points
            .Select(point => point.Watts)
            .Concat(shades.Select(shade => shade.Watts).OfType<double>())
            .ToList();
        var times = points
            .Select(point => point.Seconds)
            .Concat(shades.SelectMany(shade => new[] { shade.StartSeconds, shade.EndSeconds }))
            .ToList();
        var (time, timeTitle) = TimeAxis(times.Min(), times.Max());
        var power = Axis.Linear(Math.Min(0, watts.Min() * 1.08), Math.Max(0, watts.Max() * 1.08), Quantity.Power);

        var canvas = new FigureCanvas(heading);
        canvas.Legend([
            .. shades.Select(shade => shade.Kind).Distinct().Order().Select(KeyOf),
            .. shades.Any(shade => shade.Watts is not null)
                ? [new LegendEntry("mean of the window", LevelColour, IsLine: true)]
                : Array.Empty<LegendEntry>(),
        ]);
        var across = new Panel(
            canvas,
            new SKRect(FigureCanvas.Margin + 20 + Panel.TickWidth(power), 0, canvas.Width - FigureCanvas.Margin - 8, 0)
        );
        var top = WriteNames(canvas, shades, seconds => across.X(time, seconds));
        var panel = new Panel(canvas, new SKRect(across.Area.Left, top, across.Area.Right, top + 250));
        foreach (var shade in shades)
        {
            var left = panel.X(time, shade.StartSeconds);
            canvas.Plot.Box(
                left,
                Math.Max(panel.X(time, shade.EndSeconds), left + 0.5),
                top,
                panel.Area.Bottom,
                KeyOf(shade.Kind).Colour
            );
        }

        panel.DrawLeft(power);
        panel.DrawBottom(time, withGrid: false);
        foreach (var segment in segments)
        {
            DrawSegment(
                canvas.Plot,
                [.. segment.Select(point => new Coordinates(panel.X(time, point.Seconds), panel.Y(power, point.Watts)))]
            );
        }

        foreach (var shade in shades.Where(shade => shade.Watts is not null))
        {
            var y = panel.Y(power, shade.Watts!.Value);
            canvas.Plot.Line(panel.X(time, shade.StartSeconds), y, panel.X(time, shade.EndSeconds), y, LevelColour, 2);
        }

        canvas.Write(
            new PlacedText("Power", TextStyle.Body, FigureCanvas.Margin + 6, panel.Area.MidY + 18, IsVertical: true)
        );
        canvas.Write(
            timeTitle,
            TextStyle.Body,
            panel.Area.MidX,
            panel.Area.Bottom + Panel.TickHeight + 10,
            HorizontalAlignment.Center
        );
        canvas.Height = panel.Area.Bottom + Panel.TickHeight + 18;
        return canvas.Finish();
    }

    private static void DrawSegment(Plot plot, List<Coordinates> points)
    {
        if (points[^1].X - points[0].X < 1)
        {
            plot.Add.Marker(points[0].X, points[0].Y, MarkerShape.FilledCircle, 2.5f, Palette.Text);
        }

        plot.Curve(points, Palette.Text, 1);
    }

    private static LegendEntry KeyOf(ShadedSpanKind kind) =>
        kind switch
        {
            ShadedSpanKind.Idle => new LegendEntry("idle", Color.FromHex("#ECEEF1")),
            ShadedSpanKind.Load => new LegendEntry("load", Color.FromHex("#BFE0F5")),
            ShadedSpanKind.Marker => new LegendEntry("marker", Color.FromHex("#F5EC8A")),
            _ => new LegendEntry("refused", Color.FromHex("#D9A0BF")),
        };

    /// <returns>Where the panel may start.</returns>
    private static float WriteNames(FigureCanvas canvas, IReadOnlyList<ShadedSpan> shades, Func<double, float> place)
    {
        var names = shades
            .Where(shade => shade.Name.Length > 0)
            .Select(shade =>
                (Text: Caption.Truncate(shade.Name), X: place((shade.StartSeconds + shade.EndSeconds) / 2))
            )
            .OrderBy(name => name.X)
            .ToList();

        // Naming only some would suggest that the others differ, so crowded names are all left out.
        if (
            names.Count == 0
            || names.Zip(names.Skip(1)).Any(pair => pair.Second.X - pair.First.X < TextStyle.Small.Size + 0.5)
        )
        {
            return canvas.Height + 6;
        }

        var level = names
            .Select(name => new PlacedText(
                name.Text,
                TextStyle.Small,
                name.X - (TextStyle.Small.Width(name.Text) / 2),
                canvas.Height + 6
            ))
            .ToList();
        if (
            level[0].X >= 0
            && level[^1].Bounds.Right <= canvas.Width
            && level.Zip(level.Skip(1)).All(pair => pair.First.Bounds.Right + 10 <= pair.Second.X)
        )
        {
            level.ForEach(canvas.Write);
            return canvas.Height + 17;
        }

        var foot = canvas.Height + names.Max(name => TextStyle.Small.Width(name.Text));
        names.ForEach(name => canvas.Write(new PlacedText(name.Text, TextStyle.Small, name.X, foot, IsVertical: true)));
        return foot + 6;
    }

    private static (Axis Axis, string Title) TimeAxis(double start, double end)
    {
        var (unit, name) = (end - start) switch
        {
            > 3 * 3600 => (3600, "h"),
            > 300 => (60, "min"),
            > 0 and < 0.1 => (1e-3, "ms"),
            _ => (1.0, "s"),
        };
        var axis = Axis.Linear(
            start / unit,
            end / unit,
            value => value.ToString("#,0.######", System.Globalization.CultureInfo.InvariantCulture),
            steps: 9
        );
        return (
            new Axis(
                axis.Min * unit,
                axis.Max * unit,
                IsLog: false,
                [.. axis.Ticks.Select(tick => tick with { Value = tick.Value * unit })]
            ),
            $"Time ({name})"
        );
    }
}
