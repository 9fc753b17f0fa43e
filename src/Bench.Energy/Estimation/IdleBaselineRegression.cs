using MathNet.Numerics.Distributions;
using MathNet.Numerics.LinearAlgebra;
using MathNet.Numerics.LinearAlgebra.Factorization;
using MathNet.Numerics.RootFinding;

namespace Bench.Energy.Estimation;

/// <summary>
/// What the device would have used without the load, predicted from its idle windows (Gaussian-process regression).
/// The noise is unknown, so each candidate of <see cref="NoisePrior"/> predicts, weighted by how well it explains those
/// windows.
/// </summary>
internal sealed class IdleBaselineRegression
{
    // Few and long increments, so that a burst of other work falls into one and is not mistaken for several small
    // accidents.
    private const int MaxIncrements = 18;
    private const int MaxPerStretch = 8;
    private const int MinPerStretch = 3;

    // The diagonal is raised by this share, and a variance by this many J², so that rounding cannot make them zero.
    private const double DiagonalJitter = 1e-11;
    private const double MinVariance = 1e-18;

    // A candidate with less posterior probability is dropped.
    private const double MinCandidateWeight = 1e-4;

    // The half-width is sought within this many deviations of every prediction, to this share of that range.
    private const double SearchDeviations = 3;
    private const double SearchAccuracy = 1e-5;

    private readonly EnergyIncrement[] idle;
    private readonly IdleCovarianceKernel process;
    private readonly double meanWatts;
    private readonly List<Candidate> candidates;

    /// <param name="windows">The settled points of each idle window, in time order, two or more in each.</param>
    public IdleBaselineRegression(
        IReadOnlyList<IReadOnlyList<EnergyPoint>> windows,
        SignalBehaviour signal,
        SourceBehaviour behaviour
    )
    {
        var perStretch = Math.Clamp(MaxIncrements / windows.Count, MinPerStretch, MaxPerStretch);
        idle =
        [
            .. windows.SelectMany(window =>
                EnergyIncrement.Consecutive(EnergyCurve.Downsample(window, perStretch + 1))
            ),
        ];
        meanWatts = idle.Sum(increment => increment.Joules) / idle.Sum(increment => increment.Seconds);
        var scale = Math.Max(NoisePrior.ScaleWatts(behaviour), meanWatts);
        process = new IdleCovarianceKernel(
            signal,
            Math.Abs(meanWatts),
            scale,
            new TimeRange(idle[0].From.Seconds, idle[^1].To.Seconds)
        );

        var deviations = Vector<double>.Build.Dense(idle.Length, index => Deviation(idle[index]));
        var parts = idle.Select(row => Array.ConvertAll(idle, column => process.CovarianceOf(row, column))).ToArray();
        var fitted = NoisePrior
            .Candidates(behaviour)
            .Select(prior => Fit(prior.Noise, prior.Weight, parts, deviations))
            .ToList();
        candidates = Normalise(fitted);
    }

    /// <summary>The noise to plan with.</summary>
    public IdleNoise Noise => new(Typical(noise => noise.White), Typical(noise => noise.RandomWalk));

    /// <summary>The joules above idle in a weighted sum of increments.</summary>
    /// <param name="otherVariance">What else is uncertain, in J², given the noise.</param>
    public ConfidenceInterval ExcessJoules(
        IReadOnlyList<(EnergyIncrement Increment, double Weight)> terms,
        Func<IdleNoise, double> otherVariance
    )
    {
        var withIdle = Array.ConvertAll(idle, WithTerms);
        var own = terms.Aggregate(default(Covariance), (sum, term) => sum.Plus(WithTerms(term.Increment), term.Weight));
        var seen = terms.Sum(term => term.Weight * Deviation(term.Increment));
        var predictions = candidates.ConvertAll(candidate =>
        {
            var shared = Vector<double>.Build.Dense(idle.Length, index => withIdle[index].Evaluate(candidate.Noise));

            // The Gaussian conditional: the mean is kᵀK⁻¹y, and the variance is k₀ − kᵀK⁻¹k.
            var predicted = shared * candidate.Solved;
            var unexplained = own.Evaluate(candidate.Noise) - (shared * candidate.Factor.Solve(shared));
            var variance = Math.Max(0, unexplained) + otherVariance(candidate.Noise);
            return (candidate.Weight, Joules: seen - predicted, Deviation: Math.Sqrt(variance + MinVariance));
        });

        var total = predictions.Sum(prediction => prediction.Weight);
        var joules = predictions.Sum(prediction => prediction.Weight * prediction.Joules) / total;
        var widest = predictions.Max(prediction =>
            Math.Abs(prediction.Joules - joules) + (SearchDeviations * prediction.Deviation)
        );

        // The half-width is that which holds 95 % of the mixture of the candidates' normal distributions.
        var share = Brent.FindRoot(
            share => Covered(share * widest) - (ConfidenceInterval.Level * total),
            0,
            1,
            SearchAccuracy
        );
        return new ConfidenceInterval(joules, widest * share);

        Covariance WithTerms(EnergyIncrement increment) =>
            terms.Aggregate(default(Covariance), (sum, term) =>
                sum.Plus(process.CovarianceOf(increment, term.Increment), term.Weight)
            );

        double Covered(double halfWidth) =>
            predictions.Sum(prediction =>
                prediction.Weight
                * (
                    Normal.CDF(prediction.Joules, prediction.Deviation, joules + halfWidth)
                    - Normal.CDF(prediction.Joules, prediction.Deviation, joules - halfWidth)
                )
            );
    }

    /// <returns>A candidate whose weight is the logarithm of its posterior, up to a constant.</returns>
    private static Candidate Fit(IdleNoise noise, double prior, Covariance[][] parts, Vector<double> deviations)
    {
        var covariance = Matrix<double>.Build.Dense(parts.Length, parts.Length, (row, column) =>
            parts[row][column].Evaluate(noise) * (row == column ? 1 + DiagonalJitter : 1)
        );
        var factor = covariance.Cholesky();
        var solved = factor.Solve(deviations);

        // The normal density's logarithm is −(ln|K| + yᵀK⁻¹y) / 2, plus a constant.
        var logLikelihood = -(factor.DeterminantLn + (deviations * solved)) / 2;
        return new Candidate(noise, factor, solved, Math.Log(prior) + logLikelihood);
    }

    /// <summary>Turns logarithms into probabilities. The largest is taken off first, so that none underflows.</summary>
    private static List<Candidate> Normalise(List<Candidate> fitted)
    {
        var best = fitted.Max(candidate => candidate.Weight);
        var total = fitted.Sum(candidate => Math.Exp(candidate.Weight - best));
        return
        [
            .. fitted
                .Select(candidate => candidate with { Weight = Math.Exp(candidate.Weight - best) / total })
                .Where(candidate => candidate.Weight > MinCandidateWeight),
        ];
    }

    private double Deviation(EnergyIncrement increment) => increment.Joules - (meanWatts * increment.Seconds);

    // The mean of the standard deviations: the mean of the variances would be ruled by the wildest candidate.
    private double Typical(Func<IdleNoise, double> variance) =>
        Math.Pow(candidates.Sum(candidate => candidate.Weight * Math.Sqrt(variance(candidate.Noise))), 2);

    private sealed record Candidate(IdleNoise Noise, Cholesky<double> Factor, Vector<double> Solved, double Weight);
}
