using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Analysis.Comparison;

/// <summary>New against old for one case, by the strongest method that its samples bear.</summary>
/// <param name="areInterleaved">The two runs took turns on one machine, so their launches and iterations pair up.</param>
/// <param name="allowancePercent">The user's own, in place of the noise model's.</param>
internal sealed class CaseRatios(bool areInterleaved, double? allowancePercent)
{
    public const int MinPairs = 4;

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
        allowancePercent ?? Math.Max(NoiseModel.AllowancePercent(old), NoiseModel.AllowancePercent(now));

    public LogRatio Time(Timing old, Timing now) =>
        ArePaired(old, now)
            ? LogRatio.OfPairs(old.Launches.Zip(now.Launches, MedianOfTurns))
            : Between(
                old.NsPerOp,
                NoiseModel.OfTime(old, old.NsPerOp, ComparedAcross.Runs),
                now.NsPerOp,
                NoiseModel.OfTime(now, now.NsPerOp, ComparedAcross.Runs)
            );

    /// <summary>The standard error of the ratio that is due to the machine's speed, and so common to all cases.</summary>
    public double SharedError(Timing old, Timing now)
    {
        var withinRuns = LogRatio.Between(
            old.NsPerOp.Value,
            NoiseModel.OfTime(old, old.NsPerOp, ComparedAcross.Cases),
            now.NsPerOp.Value,
            NoiseModel.OfTime(now, now.NsPerOp, ComparedAcross.Cases)
        );
        var variance = Math.Pow(Time(old, now).StandardError, 2) - Math.Pow(withinRuns.StandardError, 2);
        return ArePaired(old, now) ? 0 : Math.Sqrt(Math.Max(0, variance));
    }

    /// <summary>Null unless both sides measured joules at the same boundary.</summary>
    public LogRatio? Energy(CaseResult old, CaseResult now) =>
        old.Energy is { Basis: not EnergyBasis.Assumed, JoulesPerOp: var before }
        && now.Energy is { Basis: not EnergyBasis.Assumed, JoulesPerOp: var after }
        && old.Energy.Boundary == now.Energy.Boundary
            ? Between(before, NoiseModel.OfEnergy(old.Time!, before), after, NoiseModel.OfEnergy(now.Time!, after))
            : null;

    private LogRatio Between(Estimate old, Noise oldNoise, Estimate now, Noise newNoise)
    {
        var ratio = LogRatio.Between(old.Value, oldNoise, now.Value, newNoise);
        return allowancePercent is { } percent ? ratio with { Allowance = NoiseModel.Logarithm(percent) } : ratio;
    }

    private static double MedianOfTurns(Launch old, Launch now) =>
        TimingStatistics
            .PerOperation(old)
            .Zip(TimingStatistics.PerOperation(now), (before, after) => Math.Log(after) - Math.Log(before))
            .Median();
}
