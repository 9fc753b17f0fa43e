using Bench.App.Output;
using Bench.Core.Primitives;

namespace Bench.App.Running.Scheduling;

/// <summary>
/// Launches every case once in each of several rounds, in a shuffled order. A case's launches are thereby spread over
/// the whole run, and a slow spell of the machine touches one launch of many cases, never all the launches of one.
/// </summary>
internal sealed class RoundScheduler(IReadOnlyList<BenchCase> cases, Effort effort, int seed, RunContext context)
{
    /// <summary>Further rounds for unsettled cases may take this share of the time that the planned ones took.</summary>
    public const double RepeatShare = 0.3;

    // The repeats of a disturbed case go on after the others' time and rounds are up.
    private const double DisturbedRepeatShare = 0.6;
    private const int DisturbedRoundsFactor = 8;
    private const int UnsettledRoundsFactor = 2;

    // Those that a study's verdicts wait for go on longest.
    private const double VerdictRepeatShare = 2.5;
    private const int VerdictRoundsFactor = 4;

    private const double MinRepeatSeconds = 5;

    // After this a launch is tried anyway, since the worker may find what the waiting thread cannot.
    private const double MaxWaitSeconds = 5;

    private readonly DurationForecast forecast = new(context.Catalogue, cases, effort);
    private double start;
    private double? repeatsEnd;
    private double disturbedRepeatsEnd;
    private double verdictRepeatsEnd;
    private IReadOnlySet<BenchCase> awaited = new HashSet<BenchCase>();
    private int done;

    /// <summary>Once the rounds have taken this long, a launch is repeated only for a verdict.</summary>
    public double LimitSeconds { get; init; } = double.PositiveInfinity;

    /// <summary>In a study, finds the cases whose further launches could still change a verdict.</summary>
    public Func<IReadOnlySet<BenchCase>>? FindAwaited { get; init; }

    /// <summary>What follows the rounds, for the time left.</summary>
    public double SecondsAfterwards { get; init; }

    private double Now => context.Timeline.Now;

    /// <summary>Equal for cases that may share a worker. A first call shares its process with nothing.</summary>
    public static object WorkerKey(BenchCase benchCase) =>
        benchCase.Calls == CallPattern.First ? benchCase : benchCase.Called(CallPattern.Hot).ImplementationId;

    public void Run(ILauncher launcher)
    {
        // Every round is shuffled, needed or not, so that a resumed run goes on in the same order.
        var random = new Random(seed);
        start = Now;
        try
        {
            for (var round = 0; round < DisturbedRoundsFactor * effort.Launches; round++)
            {
                if (round == effort.Launches)
                {
                    BeginRepeats(plannedSeconds: Now - start);
                }

                var doneBefore = done;
                RunRound(launcher, round, Shuffled(random));
                if (done > doneBefore)
                {
                    EndRound(launcher, round);
                }
            }
        }
        finally
        {
            launcher.EndWorkers();
        }
    }

    private void BeginRepeats(double plannedSeconds)
    {
        repeatsEnd = Now + RepeatSeconds(plannedSeconds, RepeatShare);
        disturbedRepeatsEnd = Now + RepeatSeconds(plannedSeconds, DisturbedRepeatShare);
        verdictRepeatsEnd = Now + Math.Max(MinRepeatSeconds, VerdictRepeatShare * plannedSeconds);
    }

    private void EndRound(ILauncher launcher, int round)
    {
        launcher.EndRound();
        if (FindAwaited is not null && round + 1 >= effort.Launches)
        {
            awaited = FindAwaited();
        }
    }

    /// <summary>Each group is the cases of one worker.</summary>
    private List<List<BenchCase>> Shuffled(Random random)
    {
        var shuffled = cases.OrderBy(_ => random.NextDouble()).ToList();
        var groups = effort.SharesWorkers
            ? shuffled.GroupBy(WorkerKey).Select(group => group.ToList())
            : shuffled.Select(one => new List<BenchCase> { one });
        return [.. groups.ToList().OrderBy(_ => random.NextDouble())];
    }

    private void RunRound(ILauncher launcher, int round, List<List<BenchCase>> groups)
    {
        foreach (var group in groups)
        {
            var isFirstInWorker = true;
            foreach (var benchCase in group.Where(one => IsDue(launcher, one, round)))
            {
                ShowProgress(launcher, benchCase);
                if (repeatsEnd is not null && launcher.IsDisturbed(benchCase))
                {
                    launcher.AwaitQuiet(benchCase, Math.Min(MaxWaitSeconds, RepeatsEnd(launcher, benchCase) - Now));
                }

                var launchStart = Now;
                launcher.Launch(benchCase);
                if (launcher.LaunchesOf(benchCase) is not null)
                {
                    forecast.Observe(benchCase, isFirstInWorker, Now - launchStart);
                }

                isFirstInWorker = false;
                done++;
            }

            launcher.EndWorkers();
        }
    }

    private bool IsDue(ILauncher launcher, BenchCase benchCase, int round) =>
        launcher.LaunchesOf(benchCase) <= round
        && (repeatsEnd is null || (done > 0 && MayRepeat(launcher, benchCase, round)));

    private bool MayRepeat(ILauncher launcher, BenchCase benchCase, int round) =>
        Now < RepeatsEnd(launcher, benchCase)
        && (
            launcher.IsDisturbed(benchCase)
            || (awaited.Contains(benchCase) && launcher.LaunchesOf(benchCase) < VerdictRoundsFactor * effort.Launches)
            || (Now < repeatsEnd && round < UnsettledRoundsFactor * effort.Launches && launcher.IsUnsettled(benchCase))
        );

    private double RepeatsEnd(ILauncher launcher, BenchCase benchCase) =>
        awaited.Contains(benchCase) ? verdictRepeatsEnd
        : launcher.IsDisturbed(benchCase) ? disturbedRepeatsEnd
        : repeatsEnd!.Value;

    private double RepeatSeconds(double plannedSeconds, double share) =>
        Math.Clamp(LimitSeconds - plannedSeconds, 0, Math.Max(MinRepeatSeconds, share * plannedSeconds));

    private void ShowProgress(ILauncher launcher, BenchCase benchCase)
    {
        var plannedSeconds = forecast.SecondsFor(LaunchesLeft);
        double? end = repeatsEnd is null ? null : cases.Max(one => RepeatsEnd(launcher, one));
        var mayRepeatFor = end - Now ?? RepeatSeconds(Now - start + plannedSeconds, RepeatShare);
        var repeatSeconds = Math.Min(mayRepeatFor, forecast.SecondsFor(RepeatsLeft));
        var left = Quantity.Duration(Math.Max(0, plannedSeconds + repeatSeconds) + SecondsAfterwards);
        var place = repeatsEnd is null ? $"{done + 1}/{done + cases.Sum(LaunchesLeft)}" : "again";
        context.Progress.Show($"[{place}, {left} left] {benchCase.Label}");

        int LaunchesLeft(BenchCase one) => Math.Max(0, effort.Launches - launcher.LaunchesOf(one) ?? 0);

        int RepeatsLeft(BenchCase one) => launcher.IsUnsettled(one) || awaited.Contains(one) ? 2 : 0;
    }
}
