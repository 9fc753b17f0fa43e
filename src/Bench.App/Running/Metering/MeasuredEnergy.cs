using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Estimation;
using MathNet.Numerics.Statistics;

namespace Bench.App.Running.Metering;

/// <summary>Turns the estimator's word on a case into the saved form.</summary>
internal static class MeasuredEnergy
{
    public const string ImpreciseNote = "imprecise";

    public static CaseResult Apply(CaseResult timed, Measurement measurement, string boundary, double precisionPercent)
    {
        if (measurement.Energy is not { } energy)
        {
            return Without(timed, measurement.Rejection!.Reason);
        }

        var joules = new Estimate(
            energy.JoulesPerOperation.Value,
            energy.JoulesPerOperation.Low,
            energy.JoulesPerOperation.High
        ).Widened(SearchError(timed, energy.Operations));
        Note[] imprecise =
            joules.RelativeError * 100 > precisionPercent
                ?
                [
                    new Note(
                        ImpreciseNote,
                        $"the joules are less precise than the {precisionPercent} % asked for; a longer --window or a quieter device helps"
                    ),
                ]
                : [];
        return timed with
        {
            Energy = new CaseEnergy(
                EnergyBasis.Measured,
                boundary,
                joules,
                energy.GrossJoulesPerOperation,
                energy.NetWatts.Value
            )
            {
                OtherChannelWatts = energy.OtherChannelWatts,
            },
            Notes = [.. timed.Notes, .. imprecise],
        };
    }

    public static CaseResult Without(CaseResult timed, string reason) =>
        timed with
        {
            Notes = [.. timed.Notes, new Note(Note.NoEnergy, reason)],
        };

    public static IEnumerable<Window> Windows(Measurement measurement, BenchCase benchCase) =>
        from stretch in measurement.Windows
        let isLoad = stretch.Kind == MeasurementWindowKind.Load
        select new Window(
            isLoad ? WindowKind.Load : WindowKind.Idle,
            stretch.StartSeconds,
            stretch.EndSeconds,
            isLoad ? benchCase : null
        )
        {
            Operations = stretch.Operations,
            Watts = stretch.Watts,
            Refusal = stretch.Refusal,
        };

    // A stretch holds only so many random searches, and their mean is uncertain however good the meter.
    private static double SearchError(CaseResult timed, long operations)
    {
        if (!timed.HasNote(Note.Median))
        {
            return 0;
        }

        var (mean, deviation) = timed.Time!.Launches.SelectMany(TimingStatistics.PerOperation).MeanStandardDeviation();
        return ConfidenceInterval.Deviations * deviation / mean / Math.Sqrt(operations);
    }
}
