using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.App.Running;

/// <summary>How long cases will take to time: a rough model before the run, corrected by the cases done so far.</summary>
internal sealed class DurationForecast
{
    private const double WorkerStartSeconds = 0.5;
    private const double WarmUpSeconds = 0.2;

    // A longer warm-up, and the timing of the parts.
    private const double TlsSeconds = 1;

    // A software cipher's 100 MB/s, over the dozen calls that even the largest message gets.
    private const double SecondsPerByte = 12 / 100e6;

    // The model counts as this much experience, so that one odd case does not swing the forecast.
    private const double PriorSeconds = 5;

    private readonly Dictionary<BenchCase, double> modelled = [];
    private double modelledLeft;
    private double modelledDone = PriorSeconds;
    private double actualDone = PriorSeconds;

    public DurationForecast(Catalogue catalogue, IEnumerable<BenchCase> cases, Effort effort)
    {
        var started = new HashSet<ImplementationId>();
        foreach (var benchCase in cases)
        {
            var needsWorker = started.Add(benchCase.ImplementationId) || effort.Launches > 1;
            var (algorithm, _, operation) = catalogue.Resolve(benchCase);
            var timing =
                (
                    operation.HasVariableCost
                        ? 1.5 * effort.SearchSeconds
                        : (effort.Iterations + 1) * effort.IterationSeconds
                ) + (algorithm.Family == Family.Tls ? TlsSeconds : 0);
            modelled[benchCase] =
                effort.Launches
                * (
                    (needsWorker ? WorkerStartSeconds : 0)
                    + WarmUpSeconds
                    + timing
                    + ((benchCase.SizeBytes ?? 0) * SecondsPerByte)
                );
        }

        modelledLeft = modelled.Values.Sum();
    }

    public double SecondsLeft => modelledLeft * actualDone / modelledDone;

    /// <param name="seconds">Null where metering hid how long the timing took.</param>
    public void Done(BenchCase benchCase, double? seconds)
    {
        modelledLeft -= modelled[benchCase];
        if (seconds is { } actual)
        {
            modelledDone += modelled[benchCase];
            actualDone += actual;
        }
    }
}
