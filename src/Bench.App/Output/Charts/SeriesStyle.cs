using ScottPlot;

namespace Bench.App.Output.Charts;

/// <summary>The colour and marker of one thing, wherever it is drawn.</summary>
internal sealed record SeriesStyle(Color Colour, MarkerShape Shape)
{
    // Okabe and Ito's colours for colour-blind readers, with wine from Paul Tol's in place of a yellow too pale for
    // lines.
    private static readonly Color[] Colours = Color.FromHex([
        "#0072B2",
        "#E69F00",
        "#009E73",
        "#CC79A7",
        "#56B4E9",
        "#D55E00",
        "#444444",
        "#882255",
    ]);

    // Indigo, olive, teal and purple, also Tol's.
    private static readonly Color[] MoreColours =
    [
        .. Colours,
        .. Color.FromHex(["#332288", "#999933", "#44AA99", "#AA4499"]),
    ];

    private static readonly MarkerShape[] Shapes =
    [
        MarkerShape.FilledCircle,
        MarkerShape.FilledSquare,
        MarkerShape.FilledTriangleUp,
        MarkerShape.FilledDiamond,
        MarkerShape.FilledTriangleDown,
    ];

    /// <summary>Neighbours differ in both colour and shape, and no pair comes twice in forty.</summary>
    public static SeriesStyle ForIndex(int index) =>
        new(Colours[index % Colours.Length], Shapes[index % Shapes.Length]);

    /// <summary>For things that all meet in one panel, as runs do: twelve pass before a colour comes again.</summary>
    public static SeriesStyle ForRun(int index) =>
        new(MoreColours[index % MoreColours.Length], Shapes[index % Shapes.Length]);

    /// <summary>This style, or if it is taken a free one: its colour with another marker comes first.</summary>
    /// <param name="taken">Those in use in a plot. The result is added to them.</param>
    public SeriesStyle ClaimIn(HashSet<SeriesStyle> taken)
    {
        var others = MoreColours
            .Prepend(Colour)
            .SelectMany(_ => Shapes, (colour, shape) => new SeriesStyle(colour, shape));
        return others.Prepend(this).FirstOrDefault(taken.Add) ?? this;
    }

    /// <param name="hollow">For a figure that was not itself measured.</param>
    public void DrawMarker(Plot plot, double x, double y, bool hollow = false)
    {
        var size = Shape switch
        {
            MarkerShape.FilledSquare => 7,
            MarkerShape.FilledCircle => 8,
            MarkerShape.FilledDiamond => 10,
            _ => 9.5f,
        };
        plot.Add.Marker(x, y, Shape, size, Colour).MarkerLineWidth = 0;
        if (hollow)
        {
            plot.Add.Marker(x, y, Shape, size / 2, Colors.White).MarkerLineWidth = 0;
        }
    }
}
