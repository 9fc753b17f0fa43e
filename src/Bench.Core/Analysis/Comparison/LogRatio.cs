using MathNet.Numerics.Distributions;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Analysis.Comparison;

/// <summary>The logarithm of new over old, with the error that the samples show and an allowance for what they cannot.</summary>
/// <param name="Allowance">A bound on a shift that all samples of a run share. It is added to the interval, and no number of samples shrinks it.</param>
internal sealed record LogRatio(double Value, double StandardError, double DegreesOfFreedom, double Allowance = 0)
{
    private const double TrimmedShare = 0.2;

    // Two runs see the same slow or fast spell of a machine in every case, so this much of the allowance never averages out.
    private const double CommonShare = 0.4;

    /// <summary>
    /// How much slower the machine itself was for the new figure, where that was measured. Anything from none to all
    /// of it may be in <see cref="Value"/>, since not all code follows the reference loop.
    /// </summary>
    public double MachineShift { get; init; }

    /// <summary>The lower end of the 95 % interval.</summary>
    public double Low => Value - Math.Max(0, MachineShift) - HalfWidth;

    public double High => Value - Math.Min(0, MachineShift) + HalfWidth;

    public double HalfWidth => (Quantile(DegreesOfFreedom) * StandardError) + Allowance;

    // The least change that the machine cannot account for.
    private double Unexplained =>
        Math.Abs(Value - Math.Clamp(Value, Math.Min(0, MachineShift), Math.Max(0, MachineShift)));

    /// <summary>Two-sided, against the hypothesis that the true change lies within the allowance.</summary>
    public double PValue =>
        (Unexplained - Allowance) switch
        {
            <= 0 => 1,
            var excess => StandardError > 0 ? 2 * StudentT.CDF(0, 1, DegreesOfFreedom, -excess / StandardError) : 0,
        };

    /// <summary>Welch's comparison of two independent figures.</summary>
    public static LogRatio Between(double old, Noise oldNoise, double now, Noise newNoise)
    {
        var (error, freedom) = Sum([
            (oldNoise.StandardError, oldNoise.DegreesOfFreedom),
            (newNoise.StandardError, newNoise.DegreesOfFreedom),
        ]);
        var allowance = Math.Max(oldNoise.Allowance, newNoise.Allowance);
        return new LogRatio(Math.Log(now) - Math.Log(old), error, freedom, allowance);
    }

    /// <summary>The trimmed mean of paired logarithms with Tukey and McLaughlin's error, so that one odd process neither hides a change nor makes one.</summary>
    public static LogRatio OfPairs(IEnumerable<double> logarithms)
    {
        var sorted = logarithms.Order().ToArray();
        var cut = (int)(sorted.Length * TrimmedShare);
        var kept = sorted[cut..^cut];
        var squares = sorted.Select(value => Math.Clamp(value, kept[0], kept[^1])).Variance() * (sorted.Length - 1);
        return new LogRatio(kept.Mean(), Math.Sqrt(squares / (kept.Length * (kept.Length - 1.0))), kept.Length - 1);
    }

    /// <summary>The mean of all, which is the logarithm of their geometric mean.</summary>
    /// <param name="workers">The cases of each implementation. They may have shared a process, so their errors add up in full.</param>
    /// <param name="sharedError">The standard error that all cases have in common, which never averages out.</param>
    public static LogRatio Mean(IReadOnlyList<IReadOnlyList<LogRatio>> workers, double sharedError = 0)
    {
        var count = workers.Sum(worker => worker.Count);
        var (error, freedom) = Sum([
            .. workers.Select(worker =>
                (worker.Sum(one => one.StandardError) / count, worker.Min(one => one.DegreesOfFreedom))
            ),
            (sharedError, workers.Min(worker => worker.Min(one => one.DegreesOfFreedom))),
        ]);
        var allowances = workers.Select(worker => worker.Sum(one => one.Allowance) / count).ToList();
        var allowance =
            (CommonShare * allowances.Sum()) + ((1 - CommonShare) * Math.Sqrt(allowances.Sum(part => part * part)));
        return new LogRatio(workers.Sum(worker => worker.Sum(one => one.Value)) / count, error, freedom, allowance)
        {
            MachineShift = workers.Sum(worker => worker.Sum(one => one.MachineShift)) / count,
        };
    }

    private static double Quantile(double freedom) => StudentT.InvCDF(0, 1, freedom, 0.975);

    // Welch and Satterthwaite's degrees of freedom.
    private static (double Error, double Freedom) Sum(IReadOnlyList<(double Error, double Freedom)> terms)
    {
        var variance = terms.Sum(term => term.Error * term.Error);
        return (
            Math.Sqrt(variance),
            variance > 0 ? 1 / terms.Sum(term => Math.Pow(term.Error * term.Error / variance, 2) / term.Freedom) : 1
        );
    }
}
