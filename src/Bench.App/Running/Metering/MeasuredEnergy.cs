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
        var meteredNs = energy.Seconds * 1e9 / energy.Operations;
        Note[] imprecise =
            double.Hypot(energy.ScatterError, SearchError(timed, energy.Operations)) * 100 > precisionPercent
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
                AcrossProcesses(joules, timed, meteredNs),
                energy.GrossJoulesPerOperation,
                energy.NetWatts.Value
            )
            {
                MeteredNsPerOp = meteredNs,
                OtherChannelWatts = energy.OtherChannelWatts,
            },
            Notes =
            [
                .. timed.Notes,
                .. imprecise,
                .. energy.Warnings.Select(warning => new Note(warning.Code, warning.Text)),
            ],
        };
    }

    public static CaseResult Without(CaseResult timed, string reason) =>
        timed with
        {
            Notes = [.. timed.Notes, new Note(Note.NoEnergy, reason)],
        };

    public static IEnumerable<Window> Windows(Measurement measurement, BenchCase benchCase) =>
        from window in measurement.Windows
        let isLoad = window.Kind == MeasurementWindowKind.Load
        select new Window(
            isLoad ? WindowKind.Load : WindowKind.Idle,
            window.StartSeconds,
            window.EndSeconds,
            isLoad ? benchCase : null
        )
        {
            Operations = window.Operations,
            Watts = window.Watts,
            Refusal = window.Refusal,
        };

    // One process was metered. The launches show how much another may differ, by itself and by being disturbed.
    private static Estimate AcrossProcesses(Estimate joules, CaseResult timed, double meteredNs)
    {
        if (timed.Time is not { Speed: { } speed } time || timed.HasNote(Note.Median))
        {
            return joules;
        }

        var widened = joules.Widened(new UndisturbedTime(time.Launches, speed).ProcessMargin);
        var ifUndisturbed = joules.Value * time.NsPerOp.Value / Math.Min(meteredNs, time.MeanNs);
        var ifAsDisturbedAsTheLaunches = joules.Value * time.MeanNs / meteredNs;
        return widened with
        {
            Low = Math.Min(widened.Low, ifUndisturbed),
            High = Math.Max(widened.High, ifAsDisturbedAsTheLaunches),
        };
    }

    // A window holds only so many random searches, and their mean is uncertain however good the meter.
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
