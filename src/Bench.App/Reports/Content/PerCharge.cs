using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Results;

namespace Bench.App.Reports.Content;

/// <summary>How much of a case a full battery pays for.</summary>
internal static class PerCharge
{
    public const string Meaning =
        "Per charge: what a full battery would get done running only this case, idle power included.";

    /// <summary>
    /// The battery pays for the whole device, idle power too, so a figure for the processor alone or net of idle power
    /// would flatter. Nor is a burst extrapolated: a case that had not settled gets no figure.
    /// </summary>
    public static double? Operations(SavedRun run, CaseResult result) =>
        run.EnergySource?.FullChargeJoules
        / result.Energy switch
        {
            _ when result.HasNote(Note.Warming) => null,
            { Basis: EnergyBasis.Assumed } assumed => assumed.GrossJoulesPerOp ?? assumed.JoulesPerOp.Value,
            { GrossJoulesPerOp: > 0 and var gross } energy when RunCostTable.IsWholeDevice(energy.Boundary) => gross,
            _ => null,
        };

    public static double? Megabytes(SavedRun run, CaseResult result) =>
        Operations(run, result) * result.Case.SizeBytes / 1e6;
}
