using Bench.App.Output;
using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>How a study's figures, marks and verdicts are written.</summary>
internal static class StudyFormat
{
    private static readonly (Provenance Provenance, string Mark, string Meaning)[] Provenances =
    [
        (
            Provenance.Shared,
            "shared",
            "the power was measured on another size, or on other cases of the same kind that agree"
        ),
        (Provenance.Derived, "derived", "worked out here from printed values"),
        (Provenance.Modelled, "modelled", "composed of parts by a formula"),
        (Provenance.Doubtful, "doubtful", "printed so, but at odds with its neighbours"),
        (Provenance.Unverified, "unverified", "no published vector confirms the implementation"),
    ];

    public static string Of(double value, FigureUnit unit) =>
        unit switch
        {
            FigureUnit.Seconds => Quantity.Time(value * 1e9),
            FigureUnit.SecondsPerByte => $"{Quantity.Time(value * 1e9)}/B",
            FigureUnit.BytesPerSecond => $"{Quantity.Number(value / 1e6)} MB/s",
            FigureUnit.Joules => Quantity.Energy(value),
            FigureUnit.JoulesPerByte => $"{Quantity.Energy(value)}/B",
            FigureUnit.BytesPerJoule => $"{Quantity.Number(value / 1e6)} MB/J",
            FigureUnit.Watts => Quantity.Power(value),
            FigureUnit.Bytes => Quantity.Bytes(value),
            FigureUnit.Fraction => $"{Quantity.Number(value * 100)} %",
            _ => Quantity.Number(value),
        };

    public static string Of(ClaimOutcome outcome) =>
        outcome switch
        {
            ClaimOutcome.Holds => "holds",
            ClaimOutcome.OtherSize => "holds in direction, at another size",
            ClaimOutcome.Reversed => "reversed",
            ClaimOutcome.DependsOnLibrary => "depends on the library",
            _ => "undecided",
        };

    public static string Range(RatioCheck check)
    {
        return double.IsInfinity(check.Min) ? $"under {Limit(check.Max)}"
            : double.IsInfinity(check.Max) ? $"over {Limit(check.Min)}"
            : $"{Limit(check.Min)} to {Limit(check.Max)}";

        string Limit(double value) =>
            check.Ratio.Unit is { } unit ? Of(value, unit) : Quantity.WithoutTrailingZeros(Quantity.Number(value));
    }

    /// <summary>As a percentage where the figure is above zero, and in its unit otherwise.</summary>
    public static string Error(SourcedEstimate amount, FigureUnit unit) =>
        amount.Estimate.IsExact ? ""
        : amount.Value > 0 ? Quantity.Error(amount.Estimate)
        : $"±{Of(amount.High - amount.Value, unit)}";

    public static IReadOnlyList<string> Marks(Provenance provenance) =>
        [.. Provenances.Where(entry => provenance.HasFlag(entry.Provenance)).Select(entry => entry.Mark)];

    public static IEnumerable<string> Meanings(IEnumerable<Provenance?> provenances) =>
        Provenances
            .Where(entry => provenances.Any(provenance => provenance?.HasFlag(entry.Provenance) == true))
            .Select(entry => $"{Prose.Capitalise(entry.Mark)}: {entry.Meaning}.");

    public static string Clock(PublishedDevice device) =>
        device.Megahertz is { } megahertz ? FormattableString.Invariant($", {megahertz} MHz") : "";

    public static bool IsEnergy(FigureUnit unit) =>
        unit is FigureUnit.Joules or FigureUnit.JoulesPerByte or FigureUnit.BytesPerJoule or FigureUnit.Watts;

    /// <summary>The cost then over the cost now; null for a quantity that is no cost.</summary>
    public static double? CostRatio(SourcedEstimate? then, SourcedEstimate? now, FigureUnit unit) =>
        (then?.Value, now?.Value) is not (> 0 and var old, > 0 and var present)
            ? null
            : unit switch
            {
                FigureUnit.BytesPerSecond or FigureUnit.BytesPerJoule => present / old,
                FigureUnit.Bytes or FigureUnit.Fraction or FigureUnit.Number => null,
                _ => old / present,
            };
}
