using ScottPlot;

namespace Bench.App.Reporting.Plots;

/// <summary>What a chart with one row to a thing knows of each.</summary>
internal abstract record ChartRow(Caption Caption, Look Look)
{
    /// <summary>Neighbours with the same group stand under it as a heading.</summary>
    public string Group { get; init; } = "";

    /// <summary>Text for a last column, such as a size.</summary>
    public string Aside { get; init; } = "";
}

/// <summary>The names, stripes and group headings of such a chart. Each row has its own line, so no number of them can overlap.</summary>
internal sealed class RowFrame(IReadOnlyList<ChartRow> rows, string asideTitle = "", float rowHeight = 20)
{
    private readonly float asideWidth = rows.All(row => row.Aside.Length == 0)
        ? 0
        : rows.Select(row => Pen.Body.Width(row.Aside)).Append(Pen.Heading.Width(asideTitle)).Max() + 4;

    /// <summary>Where the panels may start.</summary>
    public float Left { get; } =
        Sheet.Margin + rows.Max(row => Math.Max(row.Caption.Width, Pen.Heading.Width(row.Group))) + 22;

    /// <summary>The room needed after the panels.</summary>
    public float Right => Sheet.Margin + asideWidth;

    /// <summary>Fills the sheet down to the last row.</summary>
    /// <returns>The middle of each row.</returns>
    public IReadOnlyList<float> Draw(Sheet sheet, float titleY)
    {
        var right = sheet.Width - Sheet.Margin;
        sheet.Write(asideWidth > 0 ? asideTitle : "", Pen.Heading, right - 4, titleY, HorizontalAlignment.Right);
        var middles = new List<float>();
        var (group, shaded) = ("", true);
        foreach (var row in rows)
        {
            if (row.Group != group)
            {
                (group, shaded) = (row.Group, true);
                sheet.Write(group, Pen.Heading, Sheet.Margin, sheet.Height + 15);
                sheet.Height += 26;
            }

            if (shaded)
            {
                sheet.Plot.Box(Sheet.Margin, right, sheet.Height, sheet.Height + rowHeight, Ink.Stripe);
            }

            middles.Add(sheet.Height + (rowHeight / 2));
            row.Caption.Write(sheet, Sheet.Margin + 4, middles[^1]);
            sheet.Write(row.Aside, Pen.Body, right - 4, middles[^1], HorizontalAlignment.Right);
            (sheet.Height, shaded) = (sheet.Height + rowHeight, !shaded);
        }

        sheet.Height += 3;
        return middles;
    }
}
