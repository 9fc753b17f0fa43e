using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Running;

/// <summary>
/// The launches of a run's unfinished cases. Each is saved as it comes, with the figure that it gives at the machine's
/// usual speed as far as that is known.
/// </summary>
internal sealed class LaunchBook
{
    // Finding the usual speed reads every iteration, so it is done again only when the launches have grown by this.
    private const double RefreshGrowth = 1.1;

    private readonly RunRecorder recorder;
    private readonly Catalogue catalogue;
    private readonly Dictionary<BenchCase, CaseResult> results;
    private readonly HashSet<BenchCase> unsettled = [];

    // By the number of threads, since a processor clocks lower with more cores busy.
    private readonly Dictionary<int, (MachineSpeed? Speed, int Launches)> speeds = [];
    private readonly Dictionary<int, List<Launch>> launchesByThreads = [];

    public LaunchBook(RunRecorder recorder, Catalogue catalogue)
    {
        (this.recorder, this.catalogue) = (recorder, catalogue);
        results = recorder.Run.Results.Where(result => result.IsUnfinished).ToDictionary(result => result.Case);
        foreach (var result in recorder.Run.Results)
        {
            AllLaunches(result.Case).AddRange(result.Time?.Launches ?? []);
        }
    }

    /// <summary>Adds the device's state, and the notes on it, to a timed case.</summary>
    public Func<CaseResult, CaseResult> Describe { get; init; } = result => result;

    /// <summary>Null for a case that has failed or is unavailable.</summary>
    public int? LaunchesOf(BenchCase benchCase) =>
        results.TryGetValue(benchCase, out var result) ? result.Time?.Launches.Count : 0;

    public bool IsUnsettled(BenchCase benchCase) => unsettled.Contains(benchCase);

    public bool IsDisturbed(BenchCase benchCase) =>
        results.GetValueOrDefault(benchCase)?.HasNote(Note.Disturbed, Note.OtherLoad) == true;

    public MachineSpeed? SpeedFor(BenchCase benchCase)
    {
        var launches = AllLaunches(benchCase);
        if (!speeds.TryGetValue(benchCase.Threads, out var known) || launches.Count > known.Launches * RefreshGrowth)
        {
            known = speeds[benchCase.Threads] = (MachineSpeed.Of(launches), launches.Count);
        }

        return known.Speed;
    }

    public void Add(BenchCase benchCase, VerificationResult verification, Launch launch, TlsFacts? tls = null)
    {
        var earlier = results.GetValueOrDefault(benchCase);
        AllLaunches(benchCase).Add(launch);
        var timed = Timed(benchCase, verification, [.. earlier?.Time!.Launches ?? [], launch]);
        results[benchCase] = Describe(timed.With(tls ?? earlier?.Facts.Tls));
        recorder.Add(results[benchCase]);
    }

    /// <summary>The case loses the launches that it had, since a figure must come from code that always works.</summary>
    public void Reject(BenchCase benchCase, VerificationResult verification)
    {
        unsettled.Remove(benchCase);
        results[benchCase] = CaseResults.WithoutFigures(catalogue, benchCase, verification);
        recorder.Add(results[benchCase]);
    }

    /// <summary>Works every figure out again, at the speed that all the launches so far show.</summary>
    /// <returns>The timed cases, which are still unfinished and not yet saved like this.</returns>
    public List<CaseResult> Reassess()
    {
        speeds.Clear();
        var timed = results.Values.Where(result => result.Time is not null).Select(Again).ToList();
        timed.ForEach(result => results[result.Case] = result);
        return timed;

        CaseResult Again(CaseResult result)
        {
            var reason = result.Notes.FirstOrDefault(note => note.Code == Note.Unverified)?.Text;
            var again = Timed(result.Case, new(result.Status, reason), result.Time!.Launches).With(result.Facts.Tls);
            return Describe(again with { Conditions = result.Conditions });
        }
    }

    private CaseResult Timed(BenchCase benchCase, VerificationResult verification, IReadOnlyList<Launch> launches)
    {
        var speed = SpeedFor(benchCase);
        var isSearch = catalogue.Resolve(benchCase).Operation.HasVariableCost;
        var occasional = benchCase.Calls == CallPattern.Hot ? null : new OccasionalTime(launches, benchCase.Calls);
        var undisturbed = isSearch || occasional is not null ? null : new UndisturbedTime(launches, speed);
        unsettled.Remove(benchCase);
        if ((occasional?.WantsMoreLaunches ?? undisturbed?.WantsMoreLaunches) == true)
        {
            unsettled.Add(benchCase);
        }

        var time = occasional?.ToTiming() ?? undisturbed?.ToTiming() ?? TimingStatistics.OfSearch(launches, speed);
        var timed = CaseResults.Timed(catalogue, benchCase, verification, time, undisturbed?.IsDisturbed == true);
        return timed with { IsUnfinished = true };
    }

    private List<Launch> AllLaunches(BenchCase benchCase)
    {
        launchesByThreads.TryAdd(benchCase.Threads, []);
        return launchesByThreads[benchCase.Threads];
    }
}
