using MathNet.Numerics.Distributions;
using MathNet.Numerics.LinearAlgebra;
using MathNet.Numerics.LinearAlgebra.Factorization;
using MathNet.Numerics.RootFinding;

namespace Bench.Energy.Estimation;

/// <summary>
/// What the device would have used without the load, predicted from its idle stretches (Gaussian-process regression).
/// The noise is unknown, so each candidate of <see cref="NoisePrior"/> predicts, weighted by how well it explains those stretches.
/// </summary>
internal sealed class Baseline
{
    // Few and long increments, so that a burst of other work falls into one and is not mistaken for several small accidents.
    private const int MostIncrements = 18;
    private const int MostPerStretch = 8;
    private const int LeastPerStretch = 3;

    private readonly Increment[] idle;
    private readonly IdleProcess process;
    private readonly double meanWatts;
    private readonly List<Candidate> candidates;

    /// <param name="stretches">The settled points of each idle stretch, in time order, two or more in each.</param>
    public Baseline(
        IReadOnlyList<IReadOnlyList<EnergyPoint>> stretches,
        SignalBehaviour signal,
        SourceBehaviour behaviour
    )
    {
        var perStretch = Math.Clamp(MostIncrements / stretches.Count, LeastPerStretch, MostPerStretch);
        idle = [.. stretches.SelectMany(stretch => Increment.Along(EnergyCurve.Thin(stretch, perStretch + 1)))];
        meanWatts = idle.Sum(increment => increment.Joules) / idle.Sum(increment => increment.Seconds);
        var scale = Math.Max(NoisePrior.ScaleWatts(behaviour), meanWatts);
        process = new IdleProcess(
            signal,
            Math.Abs(meanWatts),
            scale,
            new TimeRange(idle[0].From.Seconds, idle[^1].To.Seconds)
        );

        var deviations = Vector<double>.Build.Dense(idle.Length, index => Deviation(idle[index]));
        var parts = idle.Select(row => Array.ConvertAll(idle, column => process.Between(row, column))).ToArray();
        candidates =
        [
            .. NoisePrior
                .Candidates(behaviour)
                .Select(prior =>
                {
                    // The diagonal is raised a hair, so that rounding cannot make the matrix singular.
                    var factor = Matrix<double>
                        .Build.Dense(idle.Length, idle.Length, (row, column) =>
                            parts[row][column].Given(prior.Noise) * (row == column ? 1 + 1e-11 : 1)
                        )
                        .Cholesky();
                    var solved = factor.Solve(deviations);
                    return new Candidate(
                        prior.Noise,
                        factor,
                        solved,
                        Math.Log(prior.Weight) - ((factor.DeterminantLn + (deviations * solved)) / 2)
                    );
                }),
        ];

        var best = candidates.Max(candidate => candidate.Weight);
        var total = candidates.Sum(candidate => Math.Exp(candidate.Weight - best));
        candidates =
        [
            .. candidates
                .Select(candidate => candidate with { Weight = Math.Exp(candidate.Weight - best) / total })
                .Where(candidate => candidate.Weight > 1e-4),
        ];
    }

    /// <summary>The noise to plan with.</summary>
    public Noise Noise => new(Typical(noise => noise.White), Typical(noise => noise.Walk));

    /// <summary>The joules above idle in a weighted sum of increments.</summary>
    /// <param name="otherVariance">What else is uncertain, in J², given the noise.</param>
    public ConfidenceInterval Excess(
        IReadOnlyList<(Increment Increment, double Weight)> terms,
        Func<Noise, double> otherVariance
    )
    {
        var withIdle = Array.ConvertAll(idle, WithTerms);
        var own = terms.Aggregate(default(Covariance), (sum, term) => sum.Plus(WithTerms(term.Increment), term.Weight));
        var seen = terms.Sum(term => term.Weight * Deviation(term.Increment));
        var predictions = candidates.ConvertAll(candidate =>
        {
            var shared = Vector<double>.Build.Dense(idle.Length, index => withIdle[index].Given(candidate.Noise));
            var variance =
                Math.Max(0, own.Given(candidate.Noise) - (shared * candidate.Factor.Solve(shared)))
                + otherVariance(candidate.Noise);
            return (
                candidate.Weight,
                Joules: seen - (shared * candidate.Solved),
                Deviation: Math.Sqrt(variance + 1e-18)
            );
        });

        var total = predictions.Sum(prediction => prediction.Weight);
        var joules = predictions.Sum(prediction => prediction.Weight * prediction.Joules) / total;
        var widest = predictions.Max(prediction => Math.Abs(prediction.Joules - joules) + (3 * prediction.Deviation));
        return new ConfidenceInterval(
            joules,
            widest * Brent.FindRoot(share => Covered(share * widest) - (0.95 * total), 0, 1, 1e-5)
        );

        Covariance WithTerms(Increment increment) =>
            terms.Aggregate(default(Covariance), (sum, term) =>
                sum.Plus(process.Between(increment, term.Increment), term.Weight)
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

    private double Deviation(Increment increment) => increment.Joules - (meanWatts * increment.Seconds);

    // The mean of the standard deviations: the mean of the variances would be ruled by the wildest candidate.
    private double Typical(Func<Noise, double> variance) =>
        Math.Pow(candidates.Sum(candidate => candidate.Weight * Math.Sqrt(variance(candidate.Noise))), 2);

    private sealed record Candidate(Noise Noise, Cholesky<double> Factor, Vector<double> Solved, double Weight);
}
