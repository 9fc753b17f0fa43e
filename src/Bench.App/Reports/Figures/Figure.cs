using Bench.App.Output.Charts;

namespace Bench.App.Reports.Figures;

/// <summary>A plot that a report will hold, not yet drawn.</summary>
/// <param name="Family">Whose section it belongs in; null for the whole run.</param>
/// <param name="Name">What its files are named after.</param>
internal sealed record Figure(string? Family, string Name, Func<FigureCanvas> Draw)
{
    /// <summary>The same for a phone, where the page has a second form of it.</summary>
    public Func<FigureCanvas>? DrawNarrow { get; init; }
}
