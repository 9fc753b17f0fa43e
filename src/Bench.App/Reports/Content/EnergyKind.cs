using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports.Content;

/// <summary>Joules that may be ranked together. Each kind gets its own columns, plots and findings.</summary>
internal sealed record EnergyKind(string BoundaryName, bool IsAssumed)
{
    public const string AssumedWarning =
        "Energy is assumed, not measured: it is the time multiplied by a power that was typed in.";
    public const string SharedMeaning =
        "shared: the power was measured on the same operation and provider, at another size or in a hot loop.";

    /// <summary>What stands beside every figure.</summary>
    public string Tag => IsAssumed && BoundaryName != "assumed" ? $"{BoundaryName}, assumed" : BoundaryName;

    public string Description =>
        IsAssumed
            ? $"Assumed energy, boundary: {BoundaryName}"
            : $"Energy net of idle power, boundary: {BoundaryName}{Meaning}";

    private string Meaning =>
        BoundaryName switch
        {
            Boundary.Battery => " (the whole device, as its battery sees it)",
            Boundary.System => " (the whole device, by a rail inside it)",
            Boundary.CpuPackage => " (the processor alone)",
            Boundary.CpuCores => " (the processor's cores alone)",
            Boundary.Rail => " (one part of the device)",
            Boundary.DcInput => " (the supply lead, after the charger)",
            Boundary.Wall => " (the socket, with the charger's losses)",
            Boundary.External => " (whatever the meter was wired to)",
            _ => "",
        };

    public static EnergyKind? Of(CaseResult result) =>
        result.Energy is { } energy ? new(energy.Boundary, energy.Basis == EnergyBasis.Assumed) : null;

    /// <summary>For a case whose power is another's. An occasional call takes that of a busy loop.</summary>
    public static (string Word, string Meaning) SharedMark(CaseResult result) =>
        OccasionalCalls.KindOf(result) is null
            ? (Note.Shared, SharedMeaning)
            : ("derived", "derived: the call's time multiplied by the power of a busy loop, and not itself metered.");

    public static IReadOnlyList<EnergyKind> In(IEnumerable<CaseResult> results) =>
        [.. results.Select(Of).OfType<EnergyKind>().Distinct()];
}
