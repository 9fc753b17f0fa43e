using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Studies;

internal enum FigureUnit
{
    Seconds,
    SecondsPerByte,
    BytesPerSecond,
    Joules,
    JoulesPerByte,
    BytesPerJoule,
    Watts,
    Bytes,
    Fraction,
    Number,
}

internal enum FigureChart
{
    None,

    /// <summary>A marker for each row and device.</summary>
    Dots,

    /// <summary>A line for each row name, against the rows' sizes.</summary>
    Lines,
}

/// <summary>One quantity of a paper's table or figure, which every device gets a column for.</summary>
internal sealed record FigureQuantity(string Title, FigureUnit Unit)
{
    /// <summary>False where another column of the table already gives the same ratio of then to now.</summary>
    public bool ShowsRatio { get; init; } = true;
}

/// <param name="SizeBytes">The message, where rows differ in it.</param>
/// <param name="Cells">One for each quantity.</param>
internal sealed record FigureRow(string Name, int? SizeBytes, params MetricExpression[] Cells);

/// <summary>A table or a figure of a paper, to be filled for each device.</summary>
/// <param name="Topic">The section of the report.</param>
/// <param name="Label">Where the paper has it.</param>
/// <param name="RowTitle">What the rows are.</param>
internal sealed record PaperFigure(
    string Topic,
    string Label,
    string Title,
    string RowTitle,
    IReadOnlyList<FigureQuantity> Quantities,
    IReadOnlyList<FigureRow> Rows
)
{
    public FigureChart Chart { get; init; }

    /// <summary>The report opens with it.</summary>
    public bool IsMain { get; init; }

    public string SizeTitle { get; init; } = "Message size";

    /// <summary>False for a figure whose values another table lists.</summary>
    public bool HasTable { get; init; } = true;

    /// <summary>The published devices to show; empty for all of the paper's.</summary>
    public IReadOnlyList<string> Devices { get; init; } = [];

    public string Remark { get; init; } = "";
}

/// <summary>A table of a paper that holds no measurement.</summary>
internal sealed record PlainTable(string Title, IReadOnlyList<string> Headings, params string[][] Rows);

/// <summary>A figure of power against time, drawn from the case's load window.</summary>
internal sealed record PowerTrace(string Topic, string Label, string Title, BenchCase Case);
