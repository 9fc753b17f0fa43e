using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Channels;

/// <summary>A series of values in a recording, and what its heading says of it.</summary>
internal sealed record TraceColumn(int Index, string Heading)
{
    public Quantity? Quantity { get; init; }

    /// <summary>Null when the heading has a unit that is not understood, or no quantity.</summary>
    public Unit? Unit { get; init; }

    /// <summary>The heading names the quantity alone, so <see cref="Unit"/> is only the usual one.</summary>
    public bool IsUnitAssumed { get; init; }

    /// <summary>A limit, an extreme or the like: read only when asked for by name.</summary>
    public bool IsSecondary { get; init; }

    /// <summary>The heading less its quantity and unit. Columns of one rail share it.</summary>
    public string Stem { get; init; } = "";

    /// <summary>
    /// The median size of its first values as written; null when it has no numbers or they were not looked at.
    /// </summary>
    public double? Typical { get; init; }

    /// <summary>Its cells start with digits, as <c>40mW/38mW</c> does, even if they cannot be read.</summary>
    public bool HoldsFigures { get; init; }

    /// <summary>In its cells, the byte between number and unit may be µ or a no-break space.</summary>
    public bool MayHaveSpace { get; init; }

    public TraceColumn In(Unit unit) => this with { Quantity = unit.Quantity, Unit = unit, IsUnitAssumed = false };

    /// <summary>For a format whose documentation gives the units that its headings leave out.</summary>
    public TraceColumn Confirmed() => this with { IsUnitAssumed = false };
}
