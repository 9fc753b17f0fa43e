using Bench.Core.Primitives;

namespace Bench.App.Output.Charts;

/// <summary>The name of a row or a line, then a quieter detail, then a warning.</summary>
internal sealed record Caption(string Name, string Detail = "", string Warning = "")
{
    private const float Gap = 6;
    private const int MaxPartLength = 90;

    /// <summary>Why the warning calls the algorithm broken or deprecated. The canvas says so in a footnote.</summary>
    public SecurityMark? Mark { get; init; }

    /// <summary>What the mark is about, where the caption is named after something else.</summary>
    public string? MarkedName { get; init; }

    public float Width => Parts.Sum(part => part.Pen.Width(part.Text) + Gap) - Gap;

    private IEnumerable<(string Text, TextStyle Pen)> Parts =>
        new (string Text, TextStyle Pen)[]
        {
            (Name, TextStyle.Body),
            (Detail, TextStyle.Muted),
            (Warning, TextStyle.Warning),
        }
            .Where(part => part.Text.Length > 0)
            .Select(part => (Truncate(part.Text), part.Pen));

    /// <summary>No name of the catalogue is this long; a user's label may be.</summary>
    public static string Truncate(string text) => PlainText.Truncate(text, MaxPartLength);

    public void Write(FigureCanvas canvas, float x, float y)
    {
        canvas.Explain(Truncate(MarkedName ?? Name), Mark);
        foreach (var (text, pen) in Parts)
        {
            canvas.Write(text, pen, x, y);
            x += pen.Width(text) + Gap;
        }
    }
}
