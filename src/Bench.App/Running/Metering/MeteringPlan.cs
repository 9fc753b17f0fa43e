using Bench.Core.Analysis.Studies;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Metering;

/// <summary>How long metering takes on a source, with each rest shared between two cases.</summary>
/// <param name="CaseSeconds">For the precision that was asked for, with the device settled.</param>
/// <param name="ShortestSeconds">For any figure at all.</param>
/// <param name="RestSeconds">The rest before the first case, which has no neighbour to share it with.</param>
/// <param name="IsSlowGauge">The default run then has an hour, and otherwise a quarter.</param>
internal sealed record MeteringPace(double CaseSeconds, double ShortestSeconds, double RestSeconds, bool IsSlowGauge)
{
    public const double SlowCaseSeconds = 60;

    /// <param name="goal">One that shares its rest.</param>
    public static MeteringPace Of(SourceBehaviour behaviour, MeterGoal goal)
    {
        var plan = MeasurementPlanner.Plan(behaviour, goal);
        var sourceAlone = behaviour with { Device = null, HidesDevice = false };
        var shortest = MeasurementPlanner.Plan(sourceAlone, goal with { Precision = double.MaxValue });
        var isSlow =
            MeasurementPlanner.Plan(sourceAlone, goal with { SharesRest = false }).TotalSeconds >= SlowCaseSeconds;
        return new(
            plan.TotalSeconds,
            Math.Min(plan.TotalSeconds, shortest.TotalSeconds),
            plan.RestSeconds,
            behaviour.IsGauge && isSlow
        );
    }
}

/// <summary>Which cases get windows of their own, and how much time they have.</summary>
/// <param name="Metered">The default run's are in order of importance.</param>
/// <param name="Explanation">What was left out and how to ask for it; null when every case is metered.</param>
/// <param name="CaseSeconds">What a case is planned to take.</param>
/// <param name="AllowanceSeconds">What the default run's limit leaves for metering; unbounded in any other run.</param>
internal sealed record MeteringPlan(
    IReadOnlyList<BenchCase> Metered,
    string? Explanation,
    double CaseSeconds,
    double AllowanceSeconds
)
{
    /// <summary>The longest that the default run watches its source and the device.</summary>
    public const double DefaultObservingSeconds = 360;

    /// <summary>The longest that its timing takes at the default effort.</summary>
    public const double DefaultTimingSeconds = 215;

    /// <summary>Starting a case's worker and warming it up.</summary>
    public const double PreparingSeconds = 1.5;

    private const int TypicalSize = 16 << 10;

    // The promised quarter of an hour and hour, less room for the program's start and the report.
    private const double BudgetSeconds = 14.25 * 60;
    private const double SlowGaugeBudgetSeconds = 59 * 60;

    // Some cases need a further round.
    private const double RetryFactor = 1.1;

    // The default run meters these whatever the source, if need be less precisely: the ciphers that Hager et al.
    // (2005) compared, and one operation of each other kind.
    private static readonly (string Algorithm, string Operation)[] Essential =
    [
        ("aes-128-ecb", "encrypt"),
        ("sha256", "hash"),
        ("ecdsa-p256", "sign"),
        ("rsa-2048", "sign"),
        ("pairing-typea", "pairing"),
        ("des-ecb", "encrypt"),
        ("blowfish-448-ecb", "encrypt"),
        ("rc2-40-ecb", "encrypt"),
        ("xtea-ecb", "encrypt"),
    ];

    /// <param name="cases">Those that this device can run.</param>
    /// <param name="observingSeconds">What watching the source and the device takes.</param>
    /// <param name="timingSeconds">The forecast for timing them.</param>
    /// <param name="fullChargeJoules">Null without a battery.</param>
    public static MeteringPlan Choose(
        RunPlan plan,
        IReadOnlyList<BenchCase> cases,
        MeteringPace pace,
        double observingSeconds,
        double timingSeconds,
        double? fullChargeJoules = null
    )
    {
        cases = [.. cases.Where(one => one.Calls == CallPattern.Hot)];
        if (StudyMetering.Of(plan, cases) is { } study)
        {
            var seconds = StudyMetering.ChargeSeconds(fullChargeJoules) - observingSeconds - timingSeconds;
            var (metered, explanation) = study.Within(Room(seconds));
            return new(metered, explanation, pace.CaseSeconds, double.PositiveInfinity);
        }

        var allowance = plan.IsDefaultSelection
            ? Budget(pace) - observingSeconds - Math.Min(timingSeconds, DefaultTimingSeconds)
            : double.PositiveInfinity;
        var room = Room(allowance);
        var oneSizeEach = cases
            .GroupBy(WithoutSize)
            .Select(sizes => sizes.MinBy(one => Math.Abs(Math.Log((one.SizeBytes ?? 1) / (double)TypicalSize)))!)
            .ToList();
        var isSlow = pace.CaseSeconds >= MeteringPace.SlowCaseSeconds;
        if (plan.MetersAll || (cases.Count <= room && (!isSlow || oneSizeEach.Count == cases.Count)))
        {
            return new(cases, null, pace.CaseSeconds, allowance);
        }

        return oneSizeEach.Count <= room
            ? new(
                oneSizeEach,
                "One size of each operation is metered, and the others share its power; name a single --size to meter another.",
                pace.CaseSeconds,
                allowance
            )
            : ShortList(oneSizeEach, pace, allowance, (int)Math.Max(0, room));

        double Room(double seconds) =>
            (seconds - pace.RestSeconds) / ((RetryFactor * pace.CaseSeconds) + PreparingSeconds);
    }

    /// <summary>The default run's limit, from when it began to watch the source.</summary>
    public static double Budget(MeteringPace pace) => pace.IsSlowGauge ? SlowGaugeBudgetSeconds : BudgetSeconds;

    /// <summary>Equal for cases that differ in size alone, and so may share one power.</summary>
    public static BenchCase WithoutSize(BenchCase benchCase) => benchCase with { SizeBytes = null };

    private static MeteringPlan ShortList(List<BenchCase> cases, MeteringPace pace, double allowance, int room)
    {
        // One library for all that it has, so that the bars can be compared.
        var essential = Essential
            .Select(wanted =>
                cases
                    .Where(one => (one.Algorithm, one.Operation) == wanted)
                    .MinBy(one => one.Provider != Provider.BouncyCastle)
            )
            .OfType<BenchCase>()
            .ToList();

        // A hurried case has a shorter rest, and so has the first.
        var firstRest = Math.Min(pace.RestSeconds, allowance / (essential.Count + 1));
        var most = (int)((allowance - firstRest) / (pace.ShortestSeconds + PreparingSeconds));
        var count = Math.Max(1, Math.Max(room, Math.Min(essential.Count, most)));
        var seconds = Math.Clamp(
            ((allowance - firstRest) / count) - PreparingSeconds,
            pace.ShortestSeconds,
            pace.CaseSeconds
        );
        List<BenchCase> metered = [.. essential.Union(cases.OrderBy(DefaultSelection.MeteringRank)).Take(count)];
        var hurried = seconds < pace.CaseSeconds ? ", each for less time than it needs" : "";
        return new(
            metered,
            $"To end in time, the default run meters a short list of {metered.Count} cases{hurried}; "
                + "name algorithms to meter all of theirs in full, as in `cryptobench run sha3-256 ed25519`.",
            seconds,
            allowance
        );
    }
}
