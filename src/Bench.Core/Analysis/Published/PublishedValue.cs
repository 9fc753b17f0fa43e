using System.Globalization;
using Bench.Core.Primitives;

namespace Bench.Core.Analysis.Published;

/// <summary>One number that a paper prints, under the paper's own names.</summary>
/// <param name="Where">The table or section.</param>
/// <param name="Device">Empty where the paper names no single device.</param>
/// <param name="Metric">A name ending in <c>_fixed</c> or <c>_slope</c> is a term of a fitted line.</param>
/// <param name="Digits">As printed.</param>
internal sealed record PublishedValue(
    string Study,
    string Where,
    string Device,
    string Algorithm,
    string Operation,
    string Variant,
    int? SizeBytes,
    string Metric,
    string Digits,
    string Unit,
    string Note
)
{
    /// <summary>Kept as printed, although it is at odds with its neighbours.</summary>
    public bool IsDoubtful { get; init; }

    /// <summary>In <see cref="Unit"/>.</summary>
    public double Printed => double.Parse(Digits, CultureInfo.InvariantCulture);

    /// <summary>In <see cref="CommonUnit"/>.</summary>
    public double Value => Printed * Conversion.Factor;

    /// <summary>Made of s, J, W and B; empty for a ratio or a fraction.</summary>
    public string CommonUnit => Conversion.BaseUnit;

    /// <summary>Another paper's figure, which belongs in no comparison.</summary>
    public bool IsQuoted => Variant == "quoted";

    public string Source => $"{Paper.Of(Study).Short}, {Where}";

    // A paper's KB and MB are taken as binary, as they are wherever its arithmetic shows which is meant.
    private UnitOfMeasure Conversion =>
        UnitOfMeasure.Of(
            Unit switch
            {
                "KB" => "KiB",
                "KB/s" => "KiB/s",
                "MB/J" => "MiB/J",
                _ => Unit,
            }
        );
}
