using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.App.Running.Scheduling;

/// <summary>How long launches will take: a rough model before the run, and then the pace of the launches so far.</summary>
internal sealed class DurationForecast
{
    // Starting the process, and compiling the implementation's code.
    private const double WorkerStartSeconds = 0.4;
    private const double WarmUpSeconds = 0.15;
    private const double FirstCallSeconds = 0.03;
    private const double SlowWarmUpShare = 0.7;

    // A software cipher's 100 MB/s, over the dozen calls that even the largest message gets.
    private const double SecondsPerByte = 12 / 100e6;

    // Managed code is compiled in three tiers, and needs those calls for each.
    private const int CompilerTiers = 3;

    // The model counts as this much experience, so that one odd launch does not swing the forecast.
    private const double PriorSeconds = 2;

    private readonly Dictionary<BenchCase, Pace> paces = [];
    private readonly int launches;
    private double modelledSoFar = PriorSeconds;
    private double actualSoFar = PriorSeconds;

    public DurationForecast(Catalogue catalogue, IEnumerable<BenchCase> cases, Effort effort)
    {
        launches = effort.Launches;
        foreach (var sharing in cases.GroupBy(RoundScheduler.WorkerKey))
        {
            var startSeconds = WorkerStartSeconds / (effort.SharesWorkers ? sharing.Count() : 1);
            foreach (var benchCase in sharing)
            {
                paces[benchCase] = new Pace(startSeconds, TimingSeconds(catalogue, benchCase, effort));
            }
        }
    }

    /// <summary>For all the planned rounds, and half the time that repeats may take.</summary>
    public double SecondsLeft => SecondsFor(_ => launches) * (1 + (RoundScheduler.RepeatShare / 2));

    private double Ratio => actualSoFar / modelledSoFar;

    public double SecondsFor(Func<BenchCase, int> launchesLeft) =>
        paces.Sum(pace => launchesLeft(pace.Key) * pace.Value.Seconds(Ratio));

    public void Observe(BenchCase benchCase, bool startedWorker, double seconds)
    {
        var pace = paces[benchCase];
        modelledSoFar += pace.ModelledTiming + (startedWorker ? WorkerStartSeconds : 0);
        actualSoFar += seconds;
        paces[benchCase] = pace with { Observed = pace.Observed + seconds, Launches = pace.Launches + 1 };
    }

    private static double TimingSeconds(Catalogue catalogue, BenchCase benchCase, Effort effort)
    {
        var (algorithm, _, operation) = catalogue.Resolve(benchCase);
        var timed = operation.HasVariableCost ? 2 * effort.SearchSeconds : effort.Iterations * effort.IterationSeconds;
        var isSlowToWarm = algorithm.Family is Family.Tls or Family.PasswordHash || operation.IsSlow;
        var warmUp = isSlowToWarm ? effort.LongestWarmUpSeconds * SlowWarmUpShare : WarmUpSeconds;
        var isManaged = benchCase.Provider is Provider.BouncyCastle or Provider.Builtin;
        var tiers = isManaged && benchCase.Calls != CallPattern.First ? CompilerTiers : 1;
        var forBytes = (benchCase.SizeBytes ?? 0) * SecondsPerByte * tiers;
        return benchCase.Calls switch
        {
            CallPattern.First => FirstCallSeconds + forBytes,
            CallPattern.AfterIdle => warmUp + (effort.CallsAfterIdle * CallPatterns.RestSeconds) + forBytes,
            _ => warmUp + timed + forBytes,
        };
    }

    /// <param name="ModelledStart">The case's share of its worker's start.</param>
    private sealed record Pace(double ModelledStart, double ModelledTiming, double Observed = 0, int Launches = 0)
    {
        public double Seconds(double ratio) =>
            Launches > 0 ? Observed / Launches : (ModelledStart + ModelledTiming) * ratio;
    }
}
