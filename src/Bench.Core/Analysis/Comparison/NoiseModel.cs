using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Distributions;

namespace Bench.Core.Analysis.Comparison;

/// <summary>How far a figure may lie from its true value, on the logarithm.</summary>
/// <param name="Allowance">A bound on errors that its launches cannot show. No number of iterations shrinks it.</param>
internal sealed record Noise(double StandardError, double DegreesOfFreedom, double Allowance);

/// <summary>Whether two figures come from one run, and so share the machine's speed.</summary>
internal enum ComparedAcross
{
    Cases,
    Runs,
}

/// <summary>
/// The one answer to "is this difference real", for reports, comparisons, advice and studies. A figure's noise comes
/// from its launches; <see cref="LogRatio"/> tests the difference, and <see cref="Change"/> gives the verdict.
/// </summary>
internal static class NoiseModel
{
    /// <summary>What two processes of the same code can differ by on a shared machine.</summary>
    public const double OneLaunchPercent = 60;

    /// <summary>Launches that are few, or follow one another within seconds, miss slower drift.</summary>
    public const double SeveralLaunchesPercent = 25;

    /// <summary>A difference that is within an allowance is called unconfirmed only beyond this.</summary>
    public const double UnconfirmedPercent = 10;

    // An interval that is an error budget, or pools a typical spread, has somewhat longer tails than a normal one.
    private const int BudgetFreedom = 20;

    // One launch's interval was taken over at most this many batches of iterations.
    private const int MaxBatches = 20;

    /// <param name="figure">The case's time, or any figure in proportion to it or to its inverse.</param>
    public static Noise OfTime(Timing time, Estimate figure, ComparedAcross across)
    {
        if (!time.CoversNextRun)
        {
            var samples = time.Launches is [var only]
                ? Math.Min(only.Nanoseconds.Count, MaxBatches)
                : time.Launches.Count;
            return FromHalfWidth(HalfWidth(figure), Math.Max(1, samples - 1), AllowancePercent(time));
        }

        var shared = across == ComparedAcross.Cases ? time.Speed?.Drift ?? 0 : 0;
        var nextRun = Math.Sqrt(Math.Max(0, Math.Pow(HalfWidth(figure), 2) - (shared * shared)));

        // The interval is that of a difference between two runs, √2 times that of one.
        return FromHalfWidth(nextRun / Math.Sqrt(2), BudgetFreedom, allowancePercent: 0);
    }

    /// <summary>Joules come from one process, and their interval includes the spread of the case's launches.</summary>
    public static Noise OfEnergy(Timing time, Estimate figure) =>
        FromHalfWidth(HalfWidth(figure), BudgetFreedom, time.CoversNextRun ? 0 : OneLaunchPercent);

    /// <summary>For a figure that no process's speed affects, such as a power.</summary>
    public static Noise OfInterval(Estimate figure) =>
        FromHalfWidth(HalfWidth(figure), BudgetFreedom, allowancePercent: 0);

    /// <summary>0 where the launches show all the noise.</summary>
    public static double AllowancePercent(Timing time) =>
        time.CoversNextRun ? 0
        : time.Launches.Count > 1 ? SeveralLaunchesPercent
        : OneLaunchPercent;

    public static double Logarithm(double percent) => Math.Log(1 + (percent / 100));

    /// <summary>The verdict on one comparison that is not one of a family of tests.</summary>
    public static ChangeVerdict Judge(LogRatio ratio) => Change.Of(ratio, ratio.PValue).Verdict;

    private static double HalfWidth(Estimate figure) => (Math.Log(figure.High) - Math.Log(figure.Low)) / 2;

    private static Noise FromHalfWidth(double halfWidth, double freedom, double allowancePercent) =>
        new(halfWidth / StudentT.InvCDF(0, 1, freedom, 0.975), freedom, Logarithm(allowancePercent));
}
