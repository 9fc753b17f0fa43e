using System.Runtime;
using Bench.Core.Primitives;
using Bench.Energy;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Programs;

/// <summary>Repeats a program until its time and its joules are known well enough.</summary>
/// <param name="runOnce">Returns the run's seconds.</param>
internal sealed class ProgramMeter(Func<double> runOnce, MeterGoal goal)
{
    // A machine's speed wanders, and a shorter series would miss that.
    private const double MinSeconds = 2;

    // Runs that have not agreed after this long are reported as they are.
    private const double MaxSeconds = 60;

    // The runtime compiles our code for starting a process during the first runs, and the meter sees that too.
    private const double MaxCompilingShare = 0.01;

    private readonly List<LoadEnergy> energies = [];
    private double compilingSeconds;

    public RunTimes Times { get; } = new();

    /// <summary>Why the last measurement gave no joules.</summary>
    public Rejection? Rejection { get; private set; }

    public IEnumerable<MeasurementWarning> Warnings => energies.SelectMany(energy => energy.Warnings).Distinct();

    /// <summary>Of one run, above idle. Null unless some runs were metered.</summary>
    public Estimate? Joules
    {
        get
        {
            if (energies.Count == 0)
            {
                return null;
            }

            // The measurements share the meter's own error, so pooling them does not narrow it.
            var pooled = new Estimate(PerRun(one => one.Value), PerRun(one => one.Low), PerRun(one => one.High));
            return pooled.Widened(Times.Mean().RelativeError);
        }
    }

    private bool MayGoOn => Times.TotalSeconds < MaxSeconds;

    public void Time()
    {
        while (Times.Count < RunTimes.MinRuns || Times.TotalSeconds < MinSeconds)
        {
            Times.Add(runOnce());
        }

        // A look after every run would stop whenever the interval was narrow by chance.
        while (MayGoOn && Scatters(goal.Precision))
        {
            var nextLook = 2 * Times.Count;
            while (MayGoOn && Times.Count < nextLook)
            {
                Times.Add(runOnce());
            }
        }
    }

    /// <param name="meter">Has observed its source.</param>
    public void Measure(LoadMeter meter, Timeline timeline, CancellationToken interrupted)
    {
        // A program's power varies as it runs, so all its energy is counted, from rest to rest.
        var wholeRuns = goal with { IsSteady = false };
        var load = new ActionLoad(RunMetered, timeline);
        do
        {
            var measurement = meter.Measure(load, wholeRuns, cancellation: interrupted);
            Rejection = measurement.Rejection;
            if (measurement.Energy is not { } energy)
            {
                Time();
                return;
            }

            energies.Add(energy);
        } while (Times.Count < RunTimes.MinRuns || (MayGoOn && MoreRunsWouldHelp()));
    }

    private void RunMetered()
    {
        var compiledBefore = JitInfo.GetCompilationTime();
        Times.Add(runOnce());
        compilingSeconds += (JitInfo.GetCompilationTime() - compiledBefore).TotalSeconds;
    }

    private bool MoreRunsWouldHelp()
    {
        var isTooWide = Joules!.RelativeError > goal.Precision && Scatters(goal.Precision / 2);
        var showsOurCompiling = compilingSeconds > MaxCompilingShare * Times.TotalSeconds;
        return goal.WindowSeconds is null && (isTooWide || showsOurCompiling);
    }

    private bool Scatters(double precision) => Times.Mean().RelativeError > precision;

    private double PerRun(Func<ConfidenceInterval, double> part) =>
        energies.Sum(energy => part(energy.JoulesPerOperation) * energy.Operations)
        / energies.Sum(energy => energy.Operations);
}
