using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running.Programs;

/// <summary>How long each run of a program took.</summary>
internal sealed class RunTimes
{
    public const int MinRuns = 5;

    // Neighbouring runs share the machine's speed, so the interval is taken over batches of them.
    private const int Batches = 10;

    private readonly List<double> seconds = [];

    public int Count => seconds.Count;

    public double TotalSeconds { get; private set; }

    public void Add(double runSeconds)
    {
        seconds.Add(runSeconds);
        TotalSeconds += runSeconds;
    }

    /// <summary>The mean of two runs or more, with a 95 % interval for the mean of as many again.</summary>
    public Estimate Mean()
    {
        var batchMeans = Enumerable
            .Range(0, Count)
            .GroupBy(run => (long)run * Batches / Count, run => seconds[run])
            .Select(batch => batch.Average());
        var scatter = TimingStatistics.MeanOfAll([new Launch(1, [.. batchMeans], 0)]);

        // The next mean is as uncertain as this one, which widens the logarithm's interval by √2.
        var factor = Math.Pow(scatter.High / scatter.Value, Math.Sqrt(2));
        return Estimate.Exact(TotalSeconds / Count).WidenedToFactor(factor);
    }
}
