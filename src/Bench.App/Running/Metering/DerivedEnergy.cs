using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running.Metering;

/// <summary>Joules for a case that had no window of its own: its time, at a power from elsewhere.</summary>
internal static class DerivedEnergy
{
    public const string AssumedBoundary = "assumed";

    /// <summary>The interval is the time's alone, as nothing is known of the power's.</summary>
    public static CaseResult Assumed(CaseResult timed, double watts) =>
        timed with
        {
            Energy = new CaseEnergy(
                EnergyBasis.Assumed,
                AssumedBoundary,
                timed.MeanNsPerOp().Times(watts / 1e9),
                GrossJoulesPerOp: null,
                watts
            ),
            Notes =
            [
                .. timed.Notes,
                new Note(Note.Assumed, $"joules are time × an assumed {watts} W, not a measurement"),
            ],
        };

    public static CaseResult Shared(CaseResult timed, CaseResult metered)
    {
        var energy = metered.Energy!;
        var time = timed.MeanNsPerOp();
        var joules = time.Times(energy.NetWatts / 1e9).Widened(energy.JoulesPerOp.RelativeError);
        return timed with
        {
            Energy = energy with
            {
                Basis = EnergyBasis.Shared,
                JoulesPerOp = joules,
                GrossJoulesPerOp = joules.Value * energy.GrossJoulesPerOp / energy.JoulesPerOp.Value,
            },
            Notes =
            [
                .. timed.Notes,
                .. metered.Notes.Where(note => note.Code is Note.Warming or Note.Gauge),
                new Note(
                    Note.Shared,
                    $"power was measured at {ByteSize.Format(metered.Case.SizeBytes ?? 0)}, and the interval does not cover a difference in power between sizes"
                ),
            ],
        };
    }
}
