using Bench.Core.Results;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Analysis.Comparison;

/// <summary>New against old for one case, by the strongest method that its samples bear.</summary>
/// <param name="areInterleaved">The two runs took turns on one machine, so their launches and iterations pair up.</param>
/// <param name="allowancePercent">The user's own, in place of the two defaults.</param>
internal sealed class CaseRatios(bool areInterleaved, double? allowancePercent)
{
    /// <summary>What two processes of the same code can differ by on a shared machine.</summary>
    public const double OneLaunchPercent = 60;

    /// <summary>Several launches show how processes differ, but they follow one another within seconds and miss slower drift.</summary>
    public const double SeveralLaunchesPercent = 25;

    public const int MinPairs = 4;

    private const int MostBatches = 20;

    // An energy interval is an error budget rather than a sample's, and is read as close to normal.
    private const int EnergyFreedom = 30;

    public bool ArePaired(Timing old, Timing now) =>
        areInterleaved
        && old.Launches.Count == now.Launches.Count
        && old.Launches.Count >= MinPairs
        && old.Launches.Zip(now.Launches)
            .All(pair =>
                pair.First.Nanoseconds.Count == pair.Second.Nanoseconds.Count
                && pair.First.Nanoseconds.Concat(pair.Second.Nanoseconds).All(length => length > 0)
            );

    public double AllowancePercent(Timing old, Timing now) =>
        allowancePercent
        ?? (Math.Min(old.Launches.Count, now.Launches.Count) > 1 ? SeveralLaunchesPercent : OneLaunchPercent);

    public LogRatio Time(Timing old, Timing now) =>
        ArePaired(old, now)
            ? LogRatio.OfPairs(old.Launches.Zip(now.Launches, MedianOfTurns))
            : LogRatio.Between(
                old.NsPerOp,
                Freedom(old),
                now.NsPerOp,
                Freedom(now),
                Allowance(AllowancePercent(old, now))
            );

    /// <summary>Null unless both sides measured joules at the same boundary. They come from one process at any effort.</summary>
    public LogRatio? Energy(CaseEnergy? old, CaseEnergy? now) =>
        old is { Basis: not EnergyBasis.Assumed }
        && now is { Basis: not EnergyBasis.Assumed }
        && old.Boundary == now.Boundary
            ? LogRatio.Between(
                old.JoulesPerOp,
                EnergyFreedom,
                now.JoulesPerOp,
                EnergyFreedom,
                Allowance(allowancePercent ?? OneLaunchPercent)
            )
            : null;

    private static double Allowance(double percent) => Math.Log(1 + (percent / 100));

    private static int Freedom(Timing time) =>
        Math.Max(
            1,
            (time.Launches is [var only] ? Math.Min(only.Nanoseconds.Count, MostBatches) : time.Launches.Count) - 1
        );

    private static double MedianOfTurns(Launch old, Launch now) =>
        TimingStatistics
            .PerOperation(old)
            .Zip(TimingStatistics.PerOperation(now), (before, after) => Math.Log(after) - Math.Log(before))
            .Median();
}
