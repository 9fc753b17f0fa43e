using MathNet.Numerics.Statistics;
using static System.FormattableString;

namespace Bench.Energy.Tests.Estimation.Simulated;

/// <summary>
/// The figures of many trials, in per cent. Those of the error are of the trials that gave a number.
/// </summary>
internal sealed class Score(IReadOnlyList<Trial> trials)
{
    private readonly List<Trial> answered = [.. trials.Where(trial => trial.Error is not null)];

    public double Coverage => 100.0 * answered.Count(trial => trial.IsCovered) / answered.Count;

    public double MedianError => 100 * MedianSize(trial => trial.Error);

    public double WorstError => 100 * answered.Max(trial => Math.Abs(trial.Error!.Value));

    public double Bias => 100 * answered.Average(trial => trial.Error!.Value);

    public double Refused => 100.0 * (trials.Count - answered.Count) / trials.Count;

    /// <summary>The interval misses the truth, with no warning and no refusal.</summary>
    public double SilentMisses =>
        100.0 * answered.Count(trial => !trial.IsCovered && trial.Warnings.Count == 0) / trials.Count;

    public double Warned => 100.0 * answered.Count(trial => trial.Warnings.Count > 0) / trials.Count;

    public override string ToString()
    {
        var naive =
            100 * MedianSize(trial => trial.NaiveError) is var error && double.IsNaN(error)
                ? "no rate"
                : Invariant($"{error:0.0} %");
        return Invariant(
                $"{trials.Count} runs, covered {Coverage:0.0} %, median error {MedianError:0.0} % (naive: {naive}), worst {WorstError:0.0} %, bias {Bias:+0.0;-0.0;0.0} %, "
            )
            + Invariant(
                $"median interval ±{100 * MedianSize(trial => trial.HalfWidth):0.0} %, refused {Refused:0.0} %, "
            )
            + Invariant($"silent {SilentMisses:0.0} %, with a note {Warned:0.0} %, ")
            + Invariant(
                $"{MedianSize(trial => trial.Seconds):0} s a case, {MedianSize(trial => trial.ObservingSeconds):0} s to observe"
            );
    }

    private double MedianSize(Func<Trial, double?> figure) =>
        answered.Select(figure).OfType<double>().Select(Math.Abs).Median();
}
