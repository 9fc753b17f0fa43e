using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reporting.Content;

/// <summary>How much of a case a full battery pays for.</summary>
internal static class PerCharge
{
    public const string Meaning = "Per charge: what a full battery would get done running only this case, idle power included.";

    /// <summary>The battery pays for the whole device, idle power too, so a figure for the processor alone or net of idle power would flatter.</summary>
    public static double? Operations(SavedRun run, CaseResult result) => run.EnergySource?.FullChargeJoules / result.Energy switch
    {
        { Basis: EnergyBasis.Assumed } assumed => assumed.GrossJoulesPerOp ?? assumed.JoulesPerOp.Value,
        { Boundary: Boundary.Battery or Boundary.System, GrossJoulesPerOp: > 0 and var gross } => gross,
        _ => null,
    };

    public static double? Megabytes(SavedRun run, CaseResult result) => Operations(run, result) * result.Case.SizeBytes / 1e6;
}
