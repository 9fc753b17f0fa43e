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

    /// <summary>
    /// No source resolves one short call, so an occasional one gets the power of its operation's hot loop, if any
    /// size of that was metered.
    /// </summary>
    public static CaseResult Occasional(CaseResult timed, IEnumerable<CaseResult> others)
    {
        var hot = timed.Case.Called(CallPattern.Hot);
        var metered = others
            .Where(other => other.Energy?.Basis == EnergyBasis.Measured)
            .Where(other => other.Case with { SizeBytes = hot.SizeBytes } == hot)
            .OrderBy(other => other.Case != hot)
            .FirstOrDefault();
        var bare = timed with
        {
            Energy = null,
            Notes = [.. timed.Notes.Where(note => note.Code is not (Note.Derived or Note.NoEnergy))],
        };
        if (metered is null)
        {
            var why =
                "its joules come from the power of its hot loop, which was not metered; "
                + "name the algorithm, with hot among --calls";
            return bare with { Notes = [.. bare.Notes, new Note(Note.NoEnergy, why)] };
        }

        var shared = Shared(bare, metered);
        var derived = new Note(
            Note.Derived,
            "joules are derived, not metered: the time × the power of the hot loop. Waking the device is not "
                + "included, and the interval does not cover a difference in power"
        );
        return shared with
        {
            Energy = shared.Energy! with
            {
                MeteredNsPerOp = null,
                OtherChannelWatts = new Dictionary<string, double>(),
            },
            Notes = [.. shared.Notes.Where(note => note.Code != Note.Shared).Distinct(), derived],
        };
    }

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
