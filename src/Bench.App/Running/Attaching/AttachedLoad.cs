using Bench.App.Import.Traces.Alignment;
using Bench.App.Running.Metering;
using Bench.Core.Results;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.App.Running.Attaching;

/// <summary>What a recording says of one case's window.</summary>
/// <param name="WindowIndex">Of the load in the run's windows; its idle windows are the two beside it.</param>
/// <param name="MeterSeconds">The window's length by the meter, where both edges show.</param>
internal sealed record AttachedLoad(int WindowIndex, Window Window, double? MeterSeconds, Measurement Measurement)
{
    private const string LengthNote = "meter-length";

    // Hager et al. (2005) found their meter and their timer to agree within this.
    private const double MaxLengthError = 0.07;

    public double ClockSeconds => Window.EndSeconds - Window.StartSeconds;

    /// <summary>How much longer the window is by the meter, as a fraction.</summary>
    public double? LengthError => (MeterSeconds / ClockSeconds) - 1;

    private string Lengths =>
        $"the stretch lasted {MeterSeconds:G4} s by the meter and {ClockSeconds:G4} s by the clock";

    public static AttachedLoad Estimate(
        int windowIndex,
        Window window,
        ObservedBurst seen,
        AlignmentResult placement,
        IEnumerable<Reading> readings
    )
    {
        // The estimator allows for a meter that is late, but not for one that seems early.
        var (burst, early) = (seen.Burst, placement.EarlySeconds);
        var round = new MeasurementRound(
            burst.Before,
            new LoadSpan(burst.Busy.Start, burst.Busy.End, window.Operations ?? 0),
            burst.After
        );
        var measurement = OfflineEstimator.Estimate(
            readings.Select(reading => reading with { Seconds = reading.Seconds + early }),
            round
        );
        var load = new AttachedLoad(windowIndex, window, seen.MeterSeconds, measurement);

        // A faint load may have no edges to see. One that is not faint must have them, and in their places.
        var isFaint =
            seen.Edges.Any(edge => edge.State == EdgeState.Flat)
            && seen.Edges.All(edge => edge.State != EdgeState.Misplaced)
            && measurement.Energy?.NetWatts.Value < 2 * EdgeDetector.MinSignalToNoise * placement.NoiseWatts;
        if (measurement.Energy is null || seen.IsInPlace || isFaint)
        {
            return load;
        }

        var fault = load.MeterSeconds is null
            ? "the recording does not step where the stretch starts and ends"
            : $"its edges are out of place ({load.Lengths})";
        var reason = $"{fault}; was other work running?";
        return load with
        {
            Measurement = new Measurement(null, new Rejection("misplaced", reason, IsTransient: true), []),
        };
    }

    /// <summary>Replaces whatever an earlier recording gave the case.</summary>
    public CaseResult AddEnergyTo(CaseResult result, string boundary, double precisionPercent)
    {
        var notes = result
            .Notes.Where(note =>
                note.Code is not (Note.NoEnergy or Note.Warming or LengthNote or MeasuredEnergy.ImpreciseNote)
            )
            .ToList();
        if (Measurement.Energy is not null && Math.Abs(LengthError ?? 0) > MaxLengthError)
        {
            notes.Add(new Note(LengthNote, $"{Lengths}; a slow meter places the edges no better"));
        }

        return MeasuredEnergy.Apply(
            result with
            {
                Energy = null,
                Notes = notes,
            },
            Measurement,
            boundary,
            precisionPercent
        );
    }
}
