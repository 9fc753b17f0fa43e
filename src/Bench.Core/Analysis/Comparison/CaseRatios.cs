using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Analysis.Comparison;

/// <summary>New against old for one case, by the strongest method that its samples bear.</summary>
/// <param name="areInterleaved">The two runs took turns on one machine, so their launches and iterations pair up.</param>
/// <param name="isSameMachine">Any difference in the reference loop is then drift, and no part of the change.</param>
/// <param name="allowancePercent">The user's own, in place of the noise model's.</param>
internal sealed class CaseRatios(bool areInterleaved, bool isSameMachine, double? allowancePercent)
{
    public const int MinPairs = 4;

    // What two runs on one machine differ by in all their cases, beyond what the reference loop shows.
    private const double ResidualSharedError = 0.01;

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

    public LogRatio Time(Timing old, Timing now)
    {
        if (ArePaired(old, now))
        {
            return LogRatio.OfPairs(old.Launches.Zip(now.Launches, MedianOfTurns));
        }

        // A drift that was measured need not be allowed for as noise.
        return MachineShift(old, now) is { } shift
            ? Between(old, now, ComparedAcross.Cases) with
            {
                MachineShift = shift,
            }
            : Between(old, now, ComparedAcross.Runs);
    }

    /// <summary>The standard error of the ratio that is due to the machine, and so common to all cases.</summary>
    public double SharedError(Timing old, Timing now)
    {
        var whole = Between(old, now, ComparedAcross.Runs).StandardError;
        var own = Between(old, now, ComparedAcross.Cases).StandardError;
        return ArePaired(old, now) ? 0
            : MachineShift(old, now) is not null ? ResidualSharedError
            : Math.Sqrt(Math.Max(0, (whole * whole) - (own * own)));
    }

    /// <summary>Null unless both sides measured joules at the same boundary.</summary>
    public LogRatio? Energy(CaseResult old, CaseResult now) =>
        old.Energy is { Basis: not EnergyBasis.Assumed, JoulesPerOp: var before }
        && now.Energy is { Basis: not EnergyBasis.Assumed, JoulesPerOp: var after }
        && old.Energy.Boundary == now.Energy.Boundary
            ? Between(before, NoiseModel.OfEnergy(old.Time!, before), after, NoiseModel.OfEnergy(now.Time!, after))
            : null;

    private double? MachineShift(Timing old, Timing now) =>
        isSameMachine && old.Speed is { } before && now.Speed is { } after
            ? Math.Log(after.ReferenceNs / before.ReferenceNs)
            : null;

    private LogRatio Between(Timing old, Timing now, ComparedAcross across) =>
        Between(
            old.NsPerOp,
            NoiseModel.OfTime(old, old.NsPerOp, across),
            now.NsPerOp,
            NoiseModel.OfTime(now, now.NsPerOp, across)
        );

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
