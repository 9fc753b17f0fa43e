using System.Text;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces;

/// <summary>What the user knows and the file does not say.</summary>
internal sealed record TraceOptions
{
    /// <summary>A heading, a unique part of one, <c>#N</c> for the Nth column, or <c>VOLTAGE * CURRENT</c>.</summary>
    public string? Channel { get; init; }

    /// <summary>The sensor whose rows are read, in a table that lists several under each other.</summary>
    public string? Series { get; init; }

    public double? Volts { get; init; }

    public double? ShuntOhms { get; init; }

    /// <summary>Rows a second. It replaces the file's own times.</summary>
    public double? RateHertz { get; init; }

    public bool Invert { get; init; }

    /// <summary>The unit of the channel's column.</summary>
    public Unit? Unit { get; init; }

    /// <summary>The unit of the supply's column.</summary>
    public Unit? VoltsUnit { get; init; }

    /// <summary>Each power holds until the next row.</summary>
    public bool Hold { get; init; }

    /// <summary>The energy column holds each row's own energy, not a running total.</summary>
    public bool EnergyPerRow { get; init; }

    /// <summary>The time column, named as <see cref="Channel"/> is.</summary>
    public string? Time { get; init; }

    public Unit? TimeUnit { get; init; }

    public DecimalMark? DecimalMark { get; init; }

    public DateOrder? Dates { get; init; }

    /// <summary>Of a text file that has no byte-order mark.</summary>
    public Encoding Encoding { get; init; } = Encoding.UTF8;
}
