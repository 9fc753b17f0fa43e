using ScottPlot;

namespace Bench.App.Output.Charts;

/// <summary>What a chart with one row to a thing knows of each.</summary>
internal abstract record ChartRow(Caption Caption, SeriesStyle Style)
{
    /// <summary>Neighbours with the same group stand under it as a heading.</summary>
    public string Group { get; init; } = "";

    /// <summary>Text for a last column, such as a size.</summary>
    public string SideText { get; init; } = "";
}

/// <summary>
/// The names, stripes and group headings of such a chart. Each row has its own line, so no number of them can overlap.
/// </summary>
/// <param name="hasNamesAbove">Each name stands above its figures and not beside them, for a narrow screen.</param>
internal sealed class RowLayout(
    IReadOnlyList<ChartRow> rows,
    string sideTitle = "",
    float rowHeight = 20,
    bool hasNamesAbove = false
)
{
    private readonly float nameHeight = hasNamesAbove ? 17 : 0;

    private readonly float sideWidth = rows.All(row => row.SideText.Length == 0)
        ? 0
        : rows.Select(row => TextStyle.Body.Width(row.SideText)).Append(TextStyle.Heading.Width(sideTitle)).Max() + 4;

    public float NameWidth { get; } = rows.Max(row => Math.Max(row.Caption.Width, TextStyle.Heading.Width(row.Group)));

    /// <summary>Where the panels may start.</summary>
    public float Left => FigureCanvas.Margin + (hasNamesAbove ? 4 : NameWidth + 22);

    /// <summary>The room needed after the panels.</summary>
    public float Right => FigureCanvas.Margin + sideWidth;

    /// <summary>Fills the canvas down to the last row.</summary>
    /// <returns>The middle of each row.</returns>
    public IReadOnlyList<float> Draw(FigureCanvas canvas, float titleY)
    {
        var right = canvas.Width - FigureCanvas.Margin;
        canvas.Write(sideWidth > 0 ? sideTitle : "", TextStyle.Heading, right - 4, titleY, HorizontalAlignment.Right);
        var middles = new List<float>();
        var (group, shaded) = ("", true);
        foreach (var row in rows)
        {
            if (row.Group != group)
            {
                (group, shaded) = (row.Group, true);
                canvas.Write(group, TextStyle.Heading, FigureCanvas.Margin, canvas.Height + 15);
                canvas.Height += 26;
            }

            var bottom = canvas.Height + nameHeight + rowHeight;
            if (shaded)
            {
                canvas.Plot.Box(FigureCanvas.Margin, right, canvas.Height, bottom, Palette.Stripe);
            }

            middles.Add(bottom - (rowHeight / 2));
            row.Caption.Write(canvas, FigureCanvas.Margin + 4, middles[^1] - nameHeight);
            canvas.Write(row.SideText, TextStyle.Body, right - 4, middles[^1], HorizontalAlignment.Right);
            (canvas.Height, shaded) = (bottom, !shaded);
        }

        canvas.Height += 3;
        return middles;
    }
}
