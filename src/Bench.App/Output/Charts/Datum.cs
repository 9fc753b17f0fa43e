using Bench.Core.Primitives;
using ScottPlot;

namespace Bench.App.Output.Charts;

/// <summary>A figure to draw, with its interval.</summary>
/// <param name="IsBorrowed">It was not itself measured. Its marker is hollow, and its printed value has a dagger.</param>
internal sealed record Datum(Estimate Estimate, bool IsBorrowed = false)
{
    public string Text(Func<double, string> format) => (IsBorrowed ? "† " : "") + format(Estimate.Value);

    /// <summary>Draws the interval as a horizontal bar with caps.</summary>
    public void DrawInterval(Plot plot, Panel panel, Axis axis, float y, Color colour)
    {
        var (low, high) = (panel.X(axis, Estimate.Low), panel.X(axis, Estimate.High));
        if (high > low)
        {
            plot.Curve(
                [new(low, y - 3), new(low, y + 3), new(low, y), new(high, y), new(high, y - 3), new(high, y + 3)],
                colour,
                1.2f
            );
        }
    }
}

/// <summary>What an axis shows.</summary>
/// <param name="Format">A value with its unit, as <see cref="Quantity"/> writes it.</param>
internal sealed record Scale(string Title, Func<double, string> Format);
