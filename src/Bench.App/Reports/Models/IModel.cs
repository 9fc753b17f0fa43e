using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Models;

/// <summary>One NAME of the <c>model</c> command.</summary>
internal interface IModel
{
    string Name { get; }

    string Title { get; }

    /// <summary>Those that it takes besides <see cref="ModelOptions.Source"/>.</summary>
    IEnumerable<string> Options { get; }

    ModelOutput Evaluate(ModelInputs inputs);
}

/// <param name="Draw">Takes a heading that names the device and the inputs, and gives it a title.</param>
internal sealed record ModelPlot(string Name, Func<FigureHeading, FigureCanvas> Draw);

/// <param name="Fields">What <c>--json</c> prints, by name.</param>
internal sealed record ModelOutput(
    IReadOnlyDictionary<string, object?> Fields,
    IReadOnlyList<Table> Tables,
    IReadOnlyList<ModelPlot> Plots
)
{
    public ModelOutput(IEnumerable<object> rows, IReadOnlyList<Table> tables, IReadOnlyList<ModelPlot> plots)
        : this(new Dictionary<string, object?> { ["rows"] = rows }, tables, plots) =>
        Marked = [.. rows.OfType<ImplementationRow>().Select(row => (row.Algorithm, row.Implementation.Mark))];

    /// <summary>The answer in one sentence, which comes before all else.</summary>
    public string? Opening { get; init; }

    /// <summary>The algorithms of the tables with their marks, whose reasons follow the tables.</summary>
    public IReadOnlyList<(string Name, SecurityMark? Mark)> Marked { get; init; } = [];

    /// <summary>Sentences that follow the tables.</summary>
    public IReadOnlyList<string> Findings { get; init; } = [];

    /// <summary>A command that a finding offers. It is kept on one line, so that it can be pasted.</summary>
    public string? Command { get; init; }

    /// <summary>Whether any figure is in joules, so that their boundary must be named.</summary>
    public bool UsesJoules { get; init; } = true;
}
