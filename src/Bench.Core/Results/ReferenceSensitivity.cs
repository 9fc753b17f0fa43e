using MathNet.Numerics.Statistics;

namespace Bench.Core.Results;

/// <summary>
/// Whether an operation slows down when the reference loop does. On some processors the loop runs up to a third slower
/// beside certain instructions, such as those for SHA, while the operation's own time stays as it is.
/// </summary>
internal static class ReferenceSensitivity
{
    // A shared core slows the loop by more, and may slow an operation alike at each of its levels.
    private const double MaxSlowdown = 1.4;

    // So may a lightly shared one, so it must be unlikely that the machine alone spoilt all the launches.
    private const double MaxChance = 0.01;

    // The tenth with the quickest reference times is held against the slowest tenth.
    private const int MinIterations = 10;
    private const int MinCompared = 3;

    // The loop's time must vary by this much, on the logarithm, and the operation's by under this share of that.
    private const double MinRange = 0.08;
    private const double MaxSlope = 0.25;

    /// <returns>The reference time up to which the operation was seen not to follow; null where it does, or may.</returns>
    public static double? IndifferentUpToNs(IReadOnlyList<Launch> launches, MachineSpeed usual)
    {
        var limit = Math.Round(MaxSlowdown * usual.ReferenceNs);
        var iterations = launches
            .SelectMany(launch => TimingStatistics.PerOperation(launch).Zip(launch.ReferenceNs ?? [], Iteration.Of))
            .Where(iteration => iteration.ReferenceNs <= limit)
            .OrderBy(iteration => iteration.ReferenceNs)
            .ToList();
        var chance = Math.Pow(1 - (usual.QuietShare ?? 1), launches.Count);
        if (iterations.Count < MinIterations || chance > MaxChance)
        {
            return null;
        }

        var tenth = Math.Max(MinCompared, iterations.Count / 10);
        var range = Rise(iteration => iteration.ReferenceNs);
        var change = Rise(iteration => iteration.Nanoseconds);
        return range >= MinRange && Math.Abs(change) <= MaxSlope * range ? limit : null;

        double Rise(Func<Iteration, double> time) =>
            Math.Log(iterations[^tenth..].Select(time).Median() / iterations[..tenth].Select(time).Median());
    }

    private readonly record struct Iteration(double Nanoseconds, double ReferenceNs)
    {
        public static Iteration Of(double nanoseconds, double referenceNs) => new(nanoseconds, referenceNs);
    }
}
