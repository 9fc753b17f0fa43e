using Bench.App.Output;
using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Studies;

/// <summary>How a study's figures, marks and verdicts are written.</summary>
internal static class Wording
{
    private static readonly (Provenance Provenance, string Mark, string Meaning)[] Provenances =
    [
        (Provenance.Shared, "shared", "the power was measured on another size"),
        (Provenance.Derived, "derived", "worked out here from printed values"),
        (Provenance.Modelled, "modelled", "composed of parts by a formula"),
        (Provenance.Doubtful, "doubtful", "printed so, but at odds with its neighbours"),
        (Provenance.Unverified, "unverified", "no published vector confirms the implementation"),
    ];

    public static string Of(double value, Unit unit) =>
        unit switch
        {
            Unit.Seconds => Quantity.Time(value * 1e9),
            Unit.SecondsPerByte => $"{Quantity.Time(value * 1e9)}/B",
            Unit.BytesPerSecond => $"{Quantity.Number(value / 1e6)} MB/s",
            Unit.Joules => Quantity.Energy(value),
            Unit.JoulesPerByte => $"{Quantity.Energy(value)}/B",
            Unit.BytesPerJoule => $"{Quantity.Number(value / 1e6)} MB/J",
            Unit.Watts => Quantity.Power(value),
            Unit.Bytes => Quantity.Bytes(value),
            Unit.Fraction => $"{Quantity.Number(value * 100)} %",
            _ => Quantity.Number(value),
        };

    public static string Of(Outcome outcome) =>
        outcome switch
        {
            Outcome.Holds => "holds",
            Outcome.Reversed => "reversed",
            Outcome.TooClose => "too close to call",
            _ => "not measured",
        };

    /// <summary>As a percentage where the figure is above zero, and in its unit otherwise.</summary>
    public static string Error(Amount amount, Unit unit) =>
        amount.Estimate.IsExact ? ""
        : amount.Value > 0 ? Quantity.Error(amount.Estimate)
        : $"±{Of(amount.High - amount.Value, unit)}";

    public static IReadOnlyList<string> Marks(Provenance provenance) =>
        [.. Provenances.Where(entry => provenance.HasFlag(entry.Provenance)).Select(entry => entry.Mark)];

    public static IEnumerable<string> Meanings(IEnumerable<Provenance?> provenances) =>
        Provenances
            .Where(entry => provenances.Any(provenance => provenance?.HasFlag(entry.Provenance) == true))
            .Select(entry => $"{Prose.Capital(entry.Mark)}: {entry.Meaning}.");

    public static string Clock(PublishedDevice device) =>
        device.Megahertz is { } megahertz ? FormattableString.Invariant($", {megahertz} MHz") : "";

    public static bool IsEnergy(Unit unit) =>
        unit is Unit.Joules or Unit.JoulesPerByte or Unit.BytesPerJoule or Unit.Watts;

    /// <summary>The cost then over the cost now; null for a quantity that is no cost.</summary>
    public static double? Gain(Amount? then, Amount? now, Unit unit) =>
        (then?.Value, now?.Value) is not (> 0 and var old, > 0 and var present)
            ? null
            : unit switch
            {
                Unit.BytesPerSecond or Unit.BytesPerJoule => present / old,
                Unit.Bytes or Unit.Fraction or Unit.Number => null,
                _ => old / present,
            };
}
